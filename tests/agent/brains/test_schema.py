import pytest
from pydantic import BaseModel, Field

from agent.tools.schema import strict_schema
from crm.policy.terms import Review


class Inner(BaseModel):
    """A docstring is for programmers."""

    title: str = Field("Mug", max_length=10, description="Kept.")


class Outer(BaseModel):
    """So is this one."""

    items: list[Inner] = Field(max_length=3)
    description: Review | None = None


class Tree(BaseModel):
    branches: list["Tree"]


class Open(BaseModel):
    anything: dict[str, int]


def closed(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def test_a_schema_keeps_only_what_a_model_needs_whatever_its_fields_are_called():
    assert strict_schema(Outer) == closed(
        items={"type": "array", "items": closed(title={"type": "string", "description": "Kept."})},
        description={"anyOf": [{"type": "string", "enum": Review.values}, {"type": "null"}]},
    )


@pytest.mark.parametrize(("model", "cause"), [(Tree, "contains itself"), (Open, "named fields")])
def test_what_strict_mode_cannot_express_is_refused(model, cause):
    with pytest.raises(ValueError, match=cause):
        strict_schema(model)

"""JSON Schema as the vendors' strict modes take it."""

from typing import Any

from pydantic import BaseModel

# Strict mode refuses bounds. Pydantic still checks them when the arguments come back.
KEPT = ("type", "enum", "const", "description")


def strict_schema(model: type[BaseModel]) -> dict[str, Any]:
    """Closed objects with every field required, and no words but the fields' own descriptions."""
    root = model.model_json_schema()
    definitions = root.pop("$defs", {})

    def compact(node: dict[str, Any], within: tuple[str, ...]) -> dict[str, Any]:
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            if name in within:
                raise ValueError(f"{name} contains itself, which strict mode cannot express.")
            node, within = _without_docstring(definitions[name]) | node, (*within, name)
        schema = {key: node[key] for key in KEPT if key in node}
        if options := node.get("anyOf") or node.get("oneOf"):
            schema["anyOf"] = [compact(option, within) for option in options]
        if "items" in node:
            schema["items"] = compact(node["items"], within)
        if node.get("type") == "object":
            if "properties" not in node:
                raise ValueError(f"{model.__name__} holds a dict, and strict mode needs named fields.")
            fields = {name: compact(field, within) for name, field in node["properties"].items()}
            schema |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        return schema

    return compact(_without_docstring(root), ())


def _without_docstring(definition: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in definition.items() if key != "description"}

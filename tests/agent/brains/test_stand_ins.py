"""A stand-in that accepted anything would prove nothing. Each test spoils a request that it did accept."""

import httpx2
import pytest

from agent.brains.protocol import ToolResult
from tests.agent.brains.briefings import respond
from tests.fakes.stand_in import KEY, Says, calls

pytest_plugins = ["tests.fakes.vendors"]

HEADERS = {"authorization": f"Bearer {KEY}", "anthropic-version": "2026-10-21"}
BREAKPOINT = {"type": "text", "text": "More.", "cache_control": {"type": "ephemeral"}}
NULLABLE = {"anyOf": [{"type": "string"}, {"type": "null"}]}


def accepted_request(vendor):
    vendor.model.will(calls("lookup_order"))
    vendor.model.always(Says("Found it."))
    step = respond()
    step.results = [ToolResult(step.calls[0], {})]
    respond(steps=[step])
    request = vendor.model.requests[-1]
    assert post(vendor, request).status_code == 200
    return request


def post(vendor, request, headers=HEADERS):
    return httpx2.post(vendor.url + vendor.path, json=request, headers=headers, trust_env=False)


def afresh(request):
    """Without the thinking block, which would be refused first."""
    del request["messages"][1:]
    return request


def schema(request):
    tool = request["tools"][0]
    return (
        tool["function"]["parameters"] if "function" in tool else afresh(request)["tools"][0]["input_schema"]
    )


@pytest.mark.parametrize(
    ("why", "spoil"),
    [
        ("forced", lambda r: r.update(tool_choice={"type": "any"})),
        ("forced", lambda r: r.update(tool_choice={"type": "tool", "name": "lookup_order"})),
        ("temperature", lambda r: r.update(temperature=0)),
        ("adaptive", lambda r: r.update(thinking={"type": "enabled", "budget_tokens": 1024})),
        ("has changed", lambda r: r["messages"][0].update(content="Something else")),
        ("has changed", lambda r: r["tools"].pop()),
        ("has changed", lambda r: r.update(system="Other instructions.")),
        ("has changed", lambda r: r["messages"][1]["content"][0].update(thinking="Edited")),
        ("prefill", lambda r: r["messages"].append({"role": "assistant", "content": "{"})),
        ("first message", lambda r: r["messages"].pop(0)),
        ("tool_result", lambda r: r["messages"][2].update(content="No result")),
        ("is empty", lambda r: r["messages"][1]["content"].append({"type": "text", "text": ""})),
        ("breakpoints", lambda r: afresh(r)["system"].extend([BREAKPOINT] * 4)),
        ("additionalProperties", lambda r: schema(r).pop("additionalProperties")),
        ("minimum", lambda r: schema(r)["properties"].update(n={"type": "integer", "minimum": 1})),
        ("union", lambda r: schema(r)["properties"].update(dict.fromkeys("abcdefgh", NULLABLE))),
    ],
)
def test_anthropics_stand_in_refuses(claude, why, spoil):
    request = accepted_request(claude)
    spoil(request)
    assert post(claude, request).status_code == 400
    assert why in claude.refused.pop()


@pytest.mark.parametrize(
    ("why", "spoil"),
    [
        ("reasoning_effort", lambda r: r.update(reasoning_effort="low")),
        ("max_completion_tokens", lambda r: r.update(max_tokens=100)),
        ("empty", lambda r: r.update(tools=[])),
        ("needs its tool message", lambda r: r["messages"].pop()),
        ("answers no call", lambda r: r["messages"].pop(-2)),
        ("additionalProperties", lambda r: schema(r).pop("additionalProperties")),
        ("required", lambda r: schema(r)["required"].pop()),
    ],
)
def test_openais_stand_in_refuses(openai, why, spoil):
    request = accepted_request(openai)
    spoil(request)
    assert post(openai, request).status_code == 400
    assert why in openai.refused.pop()


def test_a_key_in_the_old_header_is_refused(vendor):
    assert post(vendor, accepted_request(vendor), {"x-api-key": KEY}).status_code == 401
    assert vendor.refused.pop() == "invalid API key"

from agent.brains.protocol import ToolResult
from crm.policy.terms import Condition
from tests.agent.brains.briefings import briefing, respond
from tests.fakes.stand_in import Says, calls

pytest_plugins = ["tests.fakes.vendors"]


def test_the_cached_part_is_the_same_for_every_customer(claude):
    claude.model.always(Says("Hello."))
    respond(briefing("Return the mug", context='{"order": "1042"}'))
    respond(briefing("Return the lamp", context='{"order": "1043"}'))
    first, second = claude.model.requests
    assert (first["tools"], first["system"]) == (second["tools"], second["system"])
    assert first["system"][-1]["cache_control"] == {"type": "ephemeral"}
    assert first["output_config"] == {"effort": "low"}


def test_thinking_blocks_go_back_with_the_call(claude):
    claude.model.will(calls("lookup_order"), Says("Found it."))
    step = respond()
    step.results = [ToolResult(step.calls[0], {})]
    respond(steps=[step])
    returned = claude.model.requests[1]["messages"][-2]["content"]
    assert [block["type"] for block in returned] == ["thinking", "redacted_thinking", "tool_use"]


def test_a_claim_can_still_be_left_unstated_without_a_union(claude):
    claude.model.will(Says("Hello."))
    respond()
    decide = next(tool for tool in claude.model.requests[0]["tools"] if tool["name"] == "decide_refund")
    line = decide["input_schema"]["properties"]["lines"]["items"]
    assert line["properties"]["condition"] == {"enum": [*Condition.values, None]}

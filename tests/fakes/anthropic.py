"""Anthropic's Messages API, as its documentation and its SDK describe it."""

import hashlib
import json
import re

from tests.fakes.stand_in import KEY, StandIn, fragments, nodes, require

STOP_REASONS = {"too_long": "max_tokens", "refusal": "refusal", "discarded": "schema_enforcement_failed"}
ERROR_TYPES = {400: "invalid_request_error", 401: "authentication_error", 429: "rate_limit_error"}
UNSUPPORTED = {
    *("oneOf", "nullable", "minLength", "maxLength", "maxItems", "multipleOf"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
}


class AnthropicStandIn(StandIn):
    brain = "claude"
    path = "/v1/messages"
    key_variable = "ANTHROPIC_API_KEY"
    overloaded = 529

    @property
    def environment(self):
        return {self.key_variable: KEY, "ANTHROPIC_BASE_URL": self.url}

    def is_structured(self, request):
        return "format" in request.get("output_config", {})

    def check(self, request, headers):
        require(headers["anthropic-version"], "anthropic-version is required")
        require(request["model"].startswith("claude-"), f"no such model: {request['model']}", 404)
        require(request.get("max_tokens"), "max_tokens is required")
        require(not {"temperature", "top_p", "top_k"} & set(request), "temperature and the like are removed")
        require(request.get("tool_choice", {}).get("type") not in ("any", "tool"), "forced tool choice")
        require(request.get("thinking", {}).get("type") in (None, "adaptive"), "thinking is always adaptive")
        _check_messages(request)
        _check_schemas(request)
        marked = [request, *request.get("tools", ()), *_blocks(request.get("system", ""))]
        marked += [block for message in request["messages"] for block in _blocks(message["content"])]
        require(sum("cache_control" in part for part in marked) <= 4, "more than 4 cache breakpoints")

    def error(self, status, message):
        kind = "overloaded_error" if status == self.overloaded else ERROR_TYPES.get(status, "api_error")
        return {"type": "error", "error": {"type": kind, "message": message}}

    def events(self, request, says):
        usage = {
            "input_tokens": 100,
            "output_tokens": 1,
            "cache_read_input_tokens": 900,
            "cache_creation_input_tokens": 30,
        }
        message = {"id": self.new_id("msg"), "type": "message", "role": "assistant", "content": []}
        yield _event("message_start", message=message | {"model": request["model"], "usage": usage})
        yield _event("ping")
        for index, (block, deltas) in enumerate(self._content(request, says)):
            yield _event("content_block_start", index=index, content_block=block)
            for delta in deltas:
                yield _event("content_block_delta", index=index, delta=delta)
            yield _event("content_block_stop", index=index)
        if says.ending == "error":
            yield _event("error", error=self.error(self.overloaded, "Overloaded")["error"])
        elif says.ending in ("whole", *STOP_REASONS):
            reason = STOP_REASONS.get(says.ending, "tool_use" if says.calls else "end_turn")
            yield _event("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 20})
            yield _event("message_stop")

    def _content(self, request, says):
        signature = _signature(request, len(request["messages"]))
        yield (
            {"type": "thinking", "thinking": "", "signature": ""},
            [{"type": "signature_delta", "signature": signature}],
        )
        yield {"type": "redacted_thinking", "data": signature}, []
        yield {"type": "text", "text": ""}, [{"type": "text_delta", "text": t} for t in fragments(says.text)]
        for name, arguments in says.calls:
            yield (
                {"type": "tool_use", "id": self.new_id("toolu"), "name": name, "input": {}},
                [{"type": "input_json_delta", "partial_json": part} for part in fragments(arguments)],
            )


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _signature(request, position):
    """Binds a thinking block to all that came before it."""
    before = [request.get("system"), request.get("tools"), request["messages"][:position]]
    return hashlib.sha256(json.dumps(before).encode()).hexdigest()


def _check_messages(request):
    messages = request["messages"]
    require(messages and messages[0]["role"] == "user", "the first message must be the user's")
    require(messages[-1]["role"] == "user", "prefill is not supported")
    asked = set()
    for position, message in enumerate(messages):
        blocks = _blocks(message["content"])
        require(blocks, "a message is empty")
        answered = {block["tool_use_id"] for block in blocks if block["type"] == "tool_result"}
        require(answered == asked, "each tool_use needs its tool_result in the next message")
        asked = {block["id"] for block in blocks if block["type"] == "tool_use"}
        signature = _signature(request, position)
        for block in blocks:
            require(None not in block.values(), "a block has a null field")
            if block["type"] == "text":
                require(block["text"].strip(), "a text block is empty")
            elif block["type"] == "thinking":
                untouched = block == {"type": "thinking", "thinking": "", "signature": signature}
                require(untouched, "a thinking block, or the history before it, has changed")
            elif block["type"] == "redacted_thinking":
                require(block["data"] == signature, "a thinking block, or the history before it, has changed")


def _check_schemas(request):
    tools = request.get("tools", ())
    require(all(re.fullmatch(r"[\w-]{1,64}", tool["name"]) for tool in tools), "bad tool name")
    schemas = [tool["input_schema"] for tool in tools if tool.get("strict")]
    if output := request.get("output_config", {}).get("format"):
        schemas.append(output["schema"])
    unions = 0
    for node in (node for schema in schemas for node in nodes(schema)):
        require(not UNSUPPORTED & set(node), f"strict schemas do not support {UNSUPPORTED & set(node)}")
        if node.get("type") == "object":
            require(node.get("additionalProperties") is False, "additionalProperties must be false")
        unions += "anyOf" in node or isinstance(node.get("type"), list)
    require(unions <= 16, f"{unions} parameters have union types, and the limit is 16")

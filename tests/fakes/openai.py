"""OpenAI's Chat Completions API, as its documentation and its SDK describe it."""

import json

from tests.fakes.stand_in import KEY, StandIn, fragments, nodes, require

FINISH_REASONS = {"too_long": "length", "refusal": "stop", "discarded": "content_filter"}


class OpenAIStandIn(StandIn):
    brain = "openai"
    path = "/v1/chat/completions"
    key_variable = "OPENAI_API_KEY"
    overloaded = 503

    @property
    def environment(self):
        return {self.key_variable: KEY, "OPENAI_BASE_URL": f"{self.url}/v1"}

    def is_structured(self, request):
        return "response_format" in request

    def check(self, request, headers):
        require(request["model"].startswith("gpt-"), f"no such model: {request['model']}", 404)
        require("max_tokens" not in request, "use max_completion_tokens")
        require(request.get("tools") != [], "tools is empty")
        if "tools" in request:
            require(request.get("reasoning_effort") == "none", "tools need reasoning_effort none")
        _check_messages(request["messages"])
        schemas = [t["function"]["parameters"] for t in request.get("tools", ()) if t["function"]["strict"]]
        if self.is_structured(request):
            schemas.append(request["response_format"]["json_schema"]["schema"])
        for node in (node for schema in schemas for node in nodes(schema)):
            require("oneOf" not in node and ("type" in node or "anyOf" in node), "a schema needs a type")
            if node.get("type") == "object":
                require(node.get("additionalProperties") is False, "additionalProperties must be false")
                require(set(node.get("required", ())) == set(node["properties"]), "every field is required")

    def error(self, status, message):
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return {"error": {"type": kind, "message": message, "param": None, "code": None}}

    def events(self, request, says):
        head = {"id": self.new_id("chatcmpl"), "object": "chat.completion.chunk", "model": request["model"]}

        def chunk(finish_reason=None, **delta):
            return _event(head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]})

        yield chunk(role="assistant", content="")
        for text in fragments(says.text):
            yield chunk(content=text)
        for index, (name, arguments) in enumerate(says.calls):
            opening = {"id": self.new_id("call"), "type": "function", "function": {"name": name}}
            yield chunk(tool_calls=[{"index": index, **opening}])
            for part in fragments(arguments):
                yield chunk(tool_calls=[{"index": index, "function": {"arguments": part}}])
        if says.ending == "refusal":
            yield chunk(refusal="I can't help with that.")
        if says.ending == "error":
            yield _event(self.error(self.overloaded, "Overloaded"))
        elif says.ending in ("whole", *FINISH_REASONS):
            yield chunk(FINISH_REASONS.get(says.ending, "tool_calls" if says.calls else "stop"))
            if request.get("stream_options", {}).get("include_usage"):
                details = {"cached_tokens": 900, "cache_write_tokens": 30}
                usage = {"prompt_tokens": 1030, "completion_tokens": 20, "prompt_tokens_details": details}
                yield _event(head | {"choices": [], "usage": usage})
            yield "data: [DONE]\n\n"


def _event(data):
    return f"data: {json.dumps(data)}\n\n"


def _check_messages(messages):
    unanswered = set()
    for message in messages:
        if message["role"] == "tool":
            require(message["tool_call_id"] in unanswered, "a tool message answers no call")
            unanswered.remove(message["tool_call_id"])
        else:
            require(not unanswered, "each tool call needs its tool message")
            unanswered = {call["id"] for call in message.get("tool_calls", ())}
    require(not unanswered, "each tool call needs its tool message")

"""A scriptable stand-in for a vendor's API, on loopback. Subclasses speak one vendor's wire format."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from itertools import count

from tests.fakes.loopback import LoopbackServer

KEY = "stand-in-key"


@dataclass(frozen=True)
class Says:
    """A streamed answer. A call is (name, arguments); arguments given as a string are sent as they are.

    `ending` is one of:
      whole       as it should be
      too_long    the output limit was reached
      refusal     the model declined
      discarded   the vendor withdrew the answer
      error       an error event in mid-stream
      cut         the response ends cleanly, but early
      dropped     the connection breaks
      stalled     nothing more comes but keep-alives
      garbled     an event that is not JSON
    """

    text: str = ""
    calls: tuple = ()
    ending: str = "whole"


@dataclass(frozen=True)
class Status:
    code: int
    retry_after: float = 0.001


class Hangs:
    """Takes the request and never answers."""


def calls(name, ending="whole", **arguments):
    return Says(calls=((name, arguments),), ending=ending)


def answers(**fields):
    return Says(json.dumps(fields))


class Refusal(Exception):
    def __init__(self, why, status=400):
        super().__init__(why)
        self.status = status


def require(condition, why, status=400):
    if not condition:
        raise Refusal(why, status)


def fragments(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return [text[start : start + 12] for start in range(0, len(text), 12)]


def nodes(schema):
    """A schema and every schema inside it."""
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for node in inner + ([schema["items"]] if "items" in schema else []):
        yield from nodes(node)


class Model:
    """One model's script, and the requests that it accepted."""

    def __init__(self):
        self.requests = []
        self._next = deque()
        self._otherwise = Status(500)

    def will(self, *script):
        self._next.extend(script)

    def always(self, answer):
        self._otherwise = answer

    def answer(self, request):
        self.requests.append(request)
        return self._next.popleft() if self._next else self._otherwise


class StandIn(LoopbackServer):
    """`model` answers a specialist, and `small_model` any request for structured output."""

    def __init__(self):
        super().__init__(_Handler)
        self.model, self.small_model = Model(), Model()
        self.refused = []
        self.bodies = []  # Every request as it was sent.
        self.connections = 0
        self._ids = count(1)

    def new_id(self, prefix):
        return f"{prefix}_{next(self._ids):04}"

    @property
    def everything_sent(self):
        return b"\n".join(self.bodies).decode()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections += 1
        with suppress(ConnectionError):  # A client may give up at any point.
            super().handle()

    def log_message(self, *args):
        pass

    def do_POST(self):
        server = self.server
        body = self.rfile.read(int(self.headers["content-length"]))
        server.bodies.append(body)
        request = json.loads(body)
        try:
            require(self.path == server.path, f"no such path: {self.path}", 404)
            require(self.headers["authorization"] == f"Bearer {KEY}", "invalid API key", 401)
            server.check(request, self.headers)
        except Refusal as refusal:
            server.refused.append(str(refusal))
            self._error(Status(refusal.status), str(refusal))
            return
        match (server.small_model if server.is_structured(request) else server.model).answer(request):
            case Status() as status:
                self._error(status, "scripted failure")
            case Hangs():
                server.closing.wait()
                self.close_connection = True
            case says:
                self._stream(server.events(request, says), says.ending)

    def _error(self, status, message):
        body = json.dumps(self.server.error(status.code, message)).encode()
        self.send_response(status.code)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.send_header("retry-after", str(status.retry_after))
        self.end_headers()
        self.wfile.write(body)

    def _stream(self, events, ending):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for event in events:
            self._chunk(event)
        if ending == "garbled":
            self._chunk('event: message_delta\ndata: {"type": \n\n')
        while ending == "stalled" and not self.server.closing.wait(0.02):
            self._chunk(": keep-alive\n\n")
        if ending == "dropped":
            self.close_connection = True
        else:
            self._chunk("")

    def _chunk(self, text):
        data = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

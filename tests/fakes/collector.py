"""An OTLP/HTTP collector on loopback."""

import threading
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.fakes.stand_in import StandIn


class Collector(StandIn):
    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.requests = []
        self.called, self.answered, self.may_answer = (threading.Event() for _ in range(3))
        self.may_answer.set()

    @property
    def raw(self):
        return b"".join(self.bodies + [bytes(request.headers) for request in self.requests])

    @property
    def spans(self):
        found = [
            span
            for body in self.bodies
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans
            for scope in resource.scope_spans
            for span in scope.spans
        ]
        return [_plain(span) for span in sorted(found, key=lambda span: span.start_time_unix_nano)]


def _plain(span):
    return SimpleNamespace(
        name=span.name,
        id=span.span_id,
        parent=span.parent_span_id,
        failed=span.status.code == span.status.STATUS_CODE_ERROR,
        said={pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in span.attributes},
    )


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        server = self.server
        server.bodies.append(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append(SimpleNamespace(path=self.path, headers=self.headers))
        server.called.set()
        server.may_answer.wait(60)
        server.answered.set()
        self.send_response(200)
        self.send_header("content-length", "0")
        self.end_headers()

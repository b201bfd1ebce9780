"""A receiver of webhooks on loopback. It checks signatures as Standard Webhooks tells receivers to."""

import base64
import hashlib
import hmac
import json
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest

from refunddesk.operations.models import Endpoint
from tests.fakes.stand_in import Hangs, StandIn


class Receiver(StandIn):
    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.received = []
        self.answers = deque()  # Statuses or `Hangs`, and after them 204.
        self.called = threading.Event()

    def endpoint(self, **fields):
        return Endpoint.objects.create(**{"name": "Sample", "url": f"{self.url}/secret-path"} | fields)


def is_signed(request, secret):
    stamp = request.headers["webhook-timestamp"]
    content = b".".join([request.headers["webhook-id"].encode(), stamp.encode(), request.body])
    digest = hmac.new(base64.b64decode(secret[6:]), content, hashlib.sha256).digest()
    fresh = abs(time.time() - int(stamp)) < 300
    return fresh and request.headers["webhook-signature"] == "v1," + base64.b64encode(digest).decode()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        server.received.append(SimpleNamespace(headers=self.headers, body=body, json=json.loads(body)))
        answer = server.answers.popleft() if server.answers else 204
        server.called.set()
        if answer is Hangs:
            server.closing.wait()
            return
        self.send_response(answer)
        self.send_header("location", "/elsewhere")
        self.end_headers()


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Receiver() as receiver:
        yield receiver

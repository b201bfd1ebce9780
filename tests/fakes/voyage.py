"""A stand-in for Voyage's embeddings API, on loopback. A vector is a hash of the text's words."""

import json
import re
from http.server import BaseHTTPRequestHandler
from zlib import crc32

from tests.fakes.loopback import LoopbackServer
from tests.fakes.stand_in import KEY


def vector(text, dimensions):
    values = [0.01] * dimensions
    for word in re.findall(r"\w{4,}", text.lower()):
        values[crc32(word.encode()) % dimensions] += 1
    return values


class VoyageStandIn(LoopbackServer):
    def __init__(self):
        super().__init__(_Handler)
        self.url += "/v1"
        self.requests = []
        self.dimensions = 256
        self.fault = None  # (status, body) to answer with instead.

    def sent(self, kind):
        return [text for body in self.requests if body["input_type"] == kind for text in body["input"]]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        data = [{"embedding": vector(text, self.server.dimensions)} for text in request["input"]]
        status, body = self.server.fault or (200, json.dumps({"data": data}))
        if self.path != "/v1/embeddings":
            status = 404
        elif self.headers["authorization"] != f"Bearer {KEY}":
            status = 401
        if status is None:  # Hangs up without a word.
            return
        self.send_response(status)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

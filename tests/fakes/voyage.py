"""A stand-in for Voyage's embeddings API, on loopback. A vector is a hash of the text's words."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zlib import crc32

from tests.fakes.stand_in import KEY


def vector(text, dimensions):
    values = [0.01] * dimensions
    for word in re.findall(r"\w{4,}", text.lower()):
        values[crc32(word.encode()) % dimensions] += 1
    return values


class VoyageStandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.dimensions = 256
        self.fault = None  # (status, body) to answer with instead.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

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

"""A live page without a browser. Like live.js, it reconnects and says what it has already."""

import json
import re
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

SWAP = re.compile(r'<div hx-swap-oob="\w+:#([\w-]+)">')


class Screen:
    def __init__(self, shop, path, *, cookie="", **credentials):
        self.shop, self.path, self.cookie, self.credentials = shop, path, cookie, credentials
        self.shown = {"messages": [], "trace": []}  # Sequence numbers, as they came.
        self.html = ""
        self.server = None  # While it is connected.
        self.cuts = 0

    def watch(self, servers, until):
        """`servers` gives the name of each server to try."""
        while not until() and not self.shop.closed.is_set():
            try:
                self._listen(next(servers), until)
            except (OSError, WebSocketException):
                self.cuts += self.server is not None
                self.shop.closed.wait(1)
            finally:
                self.server = None

    def _listen(self, server, until):
        url = self.shop.urls[server]
        with connect(
            url.replace("http", "ws") + self.path,
            origin=url,
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            ping_interval=None,
            open_timeout=30,
        ) as socket:
            last = {pane: numbers[-1] for pane, numbers in self.shown.items() if numbers}
            socket.send(json.dumps(self.credentials | last))
            while not until() and not self.shop.closed.is_set():
                with suppress(TimeoutError):
                    self._show(socket.recv(timeout=0.5))
                    self.server = server

    def _show(self, frame):
        _before, *parts = SWAP.split(frame)
        for pane, html in zip(parts[::2], parts[1::2], strict=True):
            if pane in self.shown:
                self.shown[pane] += map(int, re.findall(r'data-seq="(\d+)"', html))
        self.html += frame

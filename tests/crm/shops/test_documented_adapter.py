"""The sample in docs/adapters.md, run as it is printed."""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from types import ModuleType
from urllib.parse import parse_qs, urlsplit

import pytest

from crm.shops.contract import LiveAdapterContract
from tests.factories import ADA, days_ago, line
from tests.fakes.stand_in import StandIn

DOC = Path(__file__).parents[3] / "docs" / "adapters.md"


class SampleShop(StandIn):
    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.orders, self.down = {}, False

    def sell(self):
        self.orders["AP-1"] = {"number": "AP-1", "currency": "USD", "placed_at": days_ago(2)}
        self.orders["AP-1"] |= {"customer": ADA, "lines": [line(quantity=2)]}
        return "AP-1"

    def ship(self, number):
        self.orders[number]["shipped_at"] = days_ago(1)

    def refund(self, number, amount):
        self.orders[number]["refunded"] = amount

    def dispute(self, number):
        self.orders[number]["disputed"] = True

    def go_down(self):
        self.down = True


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_GET(self):
        url = urlsplit(self.path)
        order = self.server.orders.get(parse_qs(url.query).get("number", [""])[0])
        self.send_response(503 if self.server.down else 200 if order or url.path == "/ping" else 404)
        self.end_headers()
        self.wfile.write(json.dumps(order).encode())


class TestTheSample(LiveAdapterContract):
    @pytest.fixture
    def shop(self, settings, monkeypatch):
        module = ModuleType("my_shop")
        exec(re.search(r"```python\n(.*?)```", DOC.read_text(), re.DOTALL)[1], vars(module))
        monkeypatch.setitem(sys.modules, "my_shop", module)
        settings.SHOP_ADAPTER = "my_shop.MyShop"
        with SampleShop() as shop:
            monkeypatch.setenv("MY_SHOP_URL", shop.url)
            monkeypatch.setenv("no_proxy", "127.0.0.1")
            yield shop

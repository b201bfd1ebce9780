import json

import pytest

from crm.models import Order
from tests.factories import line

pytestmark = pytest.mark.django_db

TOKEN = "sample-token-" + "x" * 32
ORDER = {"number": "1", "currency": "USD", "placed_at": "2026-03-01", "lines": [line()]}


@pytest.fixture
def push(client, settings):
    settings.ORDERS_TOKEN = TOKEN

    def push(*orders, body=None, authorization=f"Bearer {TOKEN}"):
        body = json.dumps({"version": 1, "orders": orders}) if body is None else body
        return client.generic(
            "POST", "/api/v1/orders", body, "application/json", headers={"Authorization": authorization}
        )

    return push


def test_pushed_orders_are_reported_as_an_import_is_and_may_be_sent_again(push):
    report = push(ORDER, ORDER | {"number": "2", "total": "1.00"}).json()
    assert (report["created"], [(each["order"], each["row"]) for each in report["skipped"]]) == (
        1,
        [("2", 2)],
    )
    assert push(ORDER).json()["unchanged"] == 1
    assert push(ORDER | {"shipped_at": "2026-03-02"}).json()["updated"] == 1
    assert Order.objects.get().shipped_at == "2026-03-02"


@pytest.mark.parametrize(
    ("configured", "sent"), [(TOKEN, ""), (TOKEN, "Bearer é"), (TOKEN, f"Basic {TOKEN}"), ("", "Bearer ")]
)
def test_without_the_token_nothing_is_saved(push, settings, configured, sent):
    settings.ORDERS_TOKEN = configured
    assert push(ORDER, authorization=sent).status_code == 401
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[]", b'{"orders": [', b'{"version": 2, "orders": []}', b"Order,Date\n1,2", b"[" * 9999],
)
def test_anything_but_an_order_file_is_refused(push, body):
    answer = push(body=body)
    assert (answer.status_code, list(answer.json())) == (400, ["error"])


def test_text_that_no_database_can_hold_skips_its_order(push):
    report = push(ORDER | {"number": "a\0"}, ORDER | {"lines": [line() | {"name": "\0"}]}).json()
    assert len(report["skipped"]) == 2


def test_too_much_at_once_is_refused(push):
    assert push(body=b" " * 3 * 2**20).status_code == 413

import csv
import io
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from crm.actions.outside_refunds import record_outside_refund
from crm.actions.payouts import pay
from crm.gateways.protocol import Outcome, ProviderRefund
from tests.crm.refunding import publish, refund_for
from tests.factories import make_order

pytestmark = pytest.mark.django_db
MARCH = ("--from", "2026-03-01", "--to", "2026-03-31")


@pytest.fixture
def refunds(time_machine):
    """Tokyo's March runs from 15:00 UTC on 28 February to 15:00 on 31 March."""

    def made(number, *moment):
        time_machine.move_to(datetime(2026, *moment, tzinfo=UTC), tick=False)
        return refund_for(make_order(number=number, customer={"id": number}, tax="2.00"), condition="opened")

    publish(time_zone="Asia/Tokyo")
    february, first = made("February", 2, 28, 14, 59, 59), made("=First", 2, 28, 15)
    pay(february)
    pay(first)
    last = made("Last", 3, 31, 14, 59, 59)
    theirs = ProviderRefund(Outcome("succeeded", "@re_1"), (), 100, "USD", last.created_at)
    record_outside_refund(first.order, "stripe", theirs)
    made("April", 3, 31, 15)
    pay(last)


def exported(*options):
    call_command("export_refunds", *options, stdout=(text := io.StringIO()))
    return list(csv.DictReader(io.StringIO(text.getvalue())))


@pytest.mark.parametrize(
    ("options", "orders"),
    [
        (MARCH, ["'=First", "Last"]),
        ((*MARCH, "--paid"), ["February", "'=First"]),
        ((*MARCH, "--outside"), ["'=First", "Last", "'=First"]),
        (("--from", "2026-04-01", "--outside"), ["April"]),
        (("--to", "2026-02-28"), ["February"]),
    ],
)
def test_a_period_is_the_shops_own_days(refunds, options, orders):
    assert [row["order"] for row in exported(*options)] == orders


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--from", "1/3/26"), "not a day"),
        (("--to", "9999-12-31"), "years"),
        ((*MARCH, "--to=2026-01-01"), "ends"),
    ],
)
def test_a_bad_period_gets_one_message(options, message):
    with pytest.raises(CommandError, match=message):
        exported(*options)


def test_the_admin_downloads_the_same_file(refunds, client, staff):
    client.force_login(staff)
    address = reverse("admin:crm_refund_export")
    assert 'value="2026-03-31"' in client.get(address).text
    assert "ends before" in client.get(address, {"first": "2026-03-31", "last": "2026-03-01"}).text
    answer = client.get(address, {"first": "2026-03-01", "last": "2026-03-31", "outside": "on"})
    own, _last, outside = rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert rows == exported(*MARCH, "--outside")
    assert [own[name] for name in ("amount", "tax", "fee", "policy_version")] == [
        "18.70",
        "2.00",
        "3.30",
        "2",
    ]
    assert (outside["amount"], outside["provider_reference"]) == ("1.00", "'@re_1")

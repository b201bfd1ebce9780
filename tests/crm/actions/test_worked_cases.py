"""Whole requests, from the import to the payout."""

import pytest

from crm.actions.disputes import open_dispute
from crm.actions.payouts import pay
from crm.actions.policies import publish_policy
from crm.actions.refunds import confirm_quote
from crm.models import Refund, SandboxTransfer
from crm.policy.rules import PRESETS
from tests.crm.refunding import BROKEN, claim, now, publish, quote_for, refund_for
from tests.factories import ADA, days_ago, line, make_order

pytestmark = pytest.mark.django_db
VIP = ADA | {"tier": "vip"}


@pytest.mark.parametrize(
    ("preset", "item", "customer", "amount", "fee"),
    [
        ("standard", line("Blender", "129.99", category="kitchen"), ADA, 11049, 1950),
        ("standard", line("Monitor", "450.00", category="electronics"), VIP, 36000, 9000),
        ("standard", line("Sweater", "180.00"), VIP, 18000, 0),
        ("strict", line("Sweater", "180.00"), VIP, 13500, 4500),
        ("flat_fee", line("Sweater", "180.00"), VIP, 17205, 795),
    ],
)
def test_opened_items(preset, item, customer, amount, fee):
    publish_policy(PRESETS[preset])
    refund = refund_for(make_order(item, customer=customer), condition="opened")
    assert (refund.amount, refund.quote.fee, refund.state) == (amount, fee, "awaiting_return")


@pytest.mark.parametrize(("day", "decision"), [(30, "approve"), (31, "deny")])
def test_the_window_includes_its_last_day(day, decision):
    assert quote_for(make_order(delivered=day)).decision == decision


def test_a_laptop_waits_for_a_reviewer():
    refund = refund_for(make_order(line("Laptop", "1499.00", category="electronics")))
    assert (refund.amount, refund.state) == (149900, "pending_approval")


@pytest.mark.parametrize(
    ("price", "stated", "first"), [("300.00", {}, "awaiting_return"), ("95.00", BROKEN, "approved")]
)
def test_splitting_a_request_gains_nothing(price, stated, first):
    order = make_order(line("Chair", price), line("Table", price))
    assert [refund_for(order, position=n, **stated).state for n in (1, 2)] == [first, "pending_approval"]


def test_an_order_discount_comes_off_the_returned_line():
    order = make_order(line("Pen", "6.00"), line("Ink", "4.00"), discount="1.00")
    assert refund_for(order, position=2).amount == 360


def test_included_tax_is_not_added_again():
    order = make_order(line("Tea", "23.90", 10), discount="59.75", tax="28.62", prices_include_tax=True)
    assert refund_for(order, quantity=10).amount == 17925


def test_the_last_unit_takes_what_is_left():
    order = make_order(line("Soap", "7.00", 3), discount="1.00")
    assert [refund_for(order).amount for _ in range(3)] == [667, 667, 666]
    assert quote_for(order).clauses == ["nothing_left"]


def test_a_wholly_discounted_order_is_denied_and_never_negative():
    quote = quote_for(make_order(line("Lamp", "100.00"), shipping="5.00", discount="105.00"))
    assert (quote.decision, quote.amount) == ("deny", 0)


def test_the_gift_card_is_refunded_first():
    order = make_order(
        line("Scarf", "40", 2),
        line("Coat", "120"),
        currency="EUR",
        discount="20.00",
        shipping="5.90",
        prices_include_tax=True,
        payments=[{"provider": "sandbox", "amount": "160.90"}, {"provider": "gift_card", "amount": "25.00"}],
    )
    payouts = refund_for(order).payouts.values_list("payment__provider", "gateway", "amount")
    assert list(payouts) == [("gift_card", "manual", 2500), ("sandbox", "sandbox", 1100)]


def test_yen_are_sent_whole():
    publish(currency="JPY", approval_over=50000, pay_before_return_up_to=10000, daily_auto_limit=500000)
    pay(refund_for(make_order(line("Teapot", "9899"), currency="JPY")))
    assert SandboxTransfer.objects.values_list("amount", "currency").get() == (9899, "JPY")


def test_no_delivery_date_does_not_keep_the_window_open():
    quote = quote_for(make_order(delivered=None, placed_at=days_ago(401), shipped_at=days_ago(400)))
    assert (quote.decision, quote.clauses) == ("deny", ["window"])


def test_a_final_sale_candle_broken_in_transit_is_refunded_in_full():
    refund = refund_for(make_order(line("Candle", "20.00", final_sale=True)), condition="opened", **BROKEN)
    assert (refund.amount, refund.quote.fee, refund.state) == (2000, 0, "approved")


def test_a_chargeback_escalates_new_requests_and_holds_approved_refunds():
    order = make_order(line(quantity=2))
    refund = refund_for(order)
    open_dispute(order)
    pay(refund)
    assert quote_for(order, claim()).decision == "escalate"
    assert (now(refund).state, now(refund).hold, SandboxTransfer.objects.count()) == (
        "approved",
        "dispute",
        0,
    )


def test_the_same_confirmation_twice_gives_one_refund():
    quote = quote_for(make_order(line(quantity=2)))
    assert confirm_quote(quote) == confirm_quote(quote) == Refund.objects.get()

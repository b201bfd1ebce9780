from contextlib import suppress
from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from crm.actions.quotes import assess, store_quote
from crm.actions.refunds import confirm_quote
from crm.actions.returns import receive_return
from crm.actions.settling import cancel_refund
from crm.actions.staff_refunds import ask_for_exception
from crm.errors import DeskError
from crm.models import Customer, Order, Policy
from crm.policy.clauses import Unstated
from crm.policy.rules import PRESETS, rules_from
from crm.policy.terms import Condition, Reason
from crm.replay.comparison import Total, replay
from tests.crm.refunding import claim, publish, quote_for, refund_for
from tests.crm.test_properties import orders
from tests.factories import line, make_order

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 6, 15, 12, tzinfo=UTC))
    return time_machine


def under(**values):
    return replay(rules_from(values))


def order_of(price, number, **fields):
    return make_order(line(price=price), number=number, customer={"email": f"{number}@example.com"}, **fields)


CLAIMS = st.builds(
    claim,
    st.integers(1, 2),
    st.integers(1, 2),
    st.sampled_from(["changed_mind"] * 8 + [*Reason.values, None]),
    st.sampled_from([*Condition.values, None]),
    st.booleans(),
)
ASKS = st.tuples(
    st.lists(CLAIMS, min_size=1, max_size=2),
    st.sampled_from([1, 1, 1, 0.7, 0.3, float("nan")]),
    st.sampled_from(["leave", "confirm", "exception", "other parcel"]),
)


@settings(max_examples=60)
@given(
    order=orders(),
    delivered=st.sampled_from([3, 3, 20, 40, None]),
    preset=st.sampled_from(list(PRESETS)),
    zone=st.sampled_from(["UTC", "Pacific/Kiritimati"]),
    asks=st.lists(ASKS, max_size=5),
)
def test_the_policy_that_judged_a_request_changes_nothing(manager, order, delivered, preset, zone, asks):
    with transaction.atomic():
        policy = publish(**PRESETS[preset].model_dump() | {"time_zone": zone})
        saved = make_order(*order.pop("lines"), line("Spare", "30", 3), delivered=delivered, **order)
        quote_for(saved, claim(2))
        for claims, confidence, then in asks:
            with suppress(DeskError, Unstated):
                quote = store_quote(assess(Order.objects.get(), claims, confidence=confidence))
                if then == "exception":
                    ask_for_exception(quote, by=manager, reason="Loyal")
                elif then != "leave" and (refund := confirm_quote(quote)).state == "awaiting_return":
                    found = (
                        [claim(claims[0].position, condition="opened")] if then == "other parcel" else None
                    )
                    receive_return(refund.parcel, by=manager, found=found)
        Customer.objects.update(flagged=True)  # What has happened since must not count.

        result = replay(policy.rules)
        assert result.requests
        assert result.changes == []
        assert all(total.before == total.after for total in result.totals.values())
        transaction.set_rollback(True)


def test_decisions_amounts_and_reviews_change_and_money_adds_up_by_currency(clock):
    refund_for(order_of("40", "late", delivered=20))
    refund_for(order_of("100", "opened"), condition="opened")
    refund_for(order_of("400", "large"))
    refund_for(order_of("1000", "yen", currency="JPY"), condition="opened")
    quote_for(order_of("10", "used"), condition="used")
    clock.shift(timedelta(days=400))

    result = under(window_days=14, fee_percent=25, approval_over=300)
    assert {change.request.order_number: change.kind for change in result.changes} == {
        "late": "Approved → Denied",
        "opened": "Approved for less",
        "large": "Same amount, reviewed differently",
        "yen": "Approved for less",
    }
    assert (result.requests, result.newly_reviewed, result.newly_automatic) == (5, 1, 0)
    assert list(result.totals.values()) == [Total("JPY", 850, 750), Total("USD", 52500, 47500)]


def test_a_higher_limit_shows_what_would_go_without_a_reviewer():
    refund_for(order_of("900", "1"))
    assert under(approval_over=1000).newly_automatic == 1


def test_a_question_that_was_never_asked_is_not_answered_for_the_customer():
    quote_for(order_of("40", "1", delivered=40), condition=None)
    result = under(window_days=60)
    assert result.kinds == [("Denied → Would ask the customer", 1)]
    assert result.totals["USD"] == Total("USD", 0, 0, undecided=4000)


def test_the_confidence_floor_is_replayed():
    store_quote(assess(make_order(), [claim()], confidence=0.7))
    assert under(confidence_floor=0.8).kinds == [("Approved → Needs a person", 1)]


def test_rules_for_future_orders_are_tried_on_past_ones():
    refund_for(make_order())
    assert len(under(window_days=1, applies_from="2030-01-01").changes) == 1


def test_a_request_counts_once_however_often_it_was_quoted(manager):
    order = make_order(line(price="100"))
    quote_for(order, condition="used")
    cancel_refund(refund_for(order), by=manager, reason="Keeping it")
    quote_for(order)
    receive_return(refund_for(order).parcel, by=manager, found=[claim(condition="opened")])
    quote_for(order)
    result = under()
    assert (result.requests, result.totals["USD"].before) == (1, 8500)


def test_each_unit_that_was_refunded_apart_is_a_request():
    order = make_order(line(quantity=3))
    refund_for(order), refund_for(order), quote_for(order), quote_for(order)
    assert under().requests == 3


def test_a_line_denied_beside_a_refund_is_not_counted_again():
    order = make_order(line(), line("Cheese", "5", category="perishable"))
    refund_for(order, claim(1), claim(2))
    quote_for(order, claim(2))
    assert under(categories={"perishable": {"returnable": True}}).totals["USD"] == Total("USD", 2000, 2500)


def test_an_exception_counts_as_what_the_policy_said(manager):
    ask_for_exception(quote_for(make_order(delivered=40)), by=manager, reason="Loyal")
    assert under(window_days=60).kinds == [("Denied → Approved", 1)]


def test_an_import_that_drops_another_line_changes_nothing():
    quote_for(make_order(line("Lamp", "30"), line()), claim(2))
    assert make_order(line()).lines.get().position == 2
    result = under()
    assert (result.requests, result.changes) == (1, [])


def test_a_dry_run_prints_the_replay_and_publishes_nothing(tmp_path):
    refund_for(make_order(delivered=20))
    file, out = tmp_path / "policy.toml", StringIO()
    file.write_text("window_days = 14")
    call_command("import_policy", file, "--dry-run", stdout=out)
    assert out.getvalue().splitlines() == [
        "Order 1042, 2026-06-15: approve $20.00 (unopened) → deny (window)",
        "Past requests: 1. Would change: 1.",
        "  Approved → Denied: 1",
        "Newly need a reviewer: 0. No longer need one: 0.",
        "Approved in USD: $20.00 → $0.00 (-$20.00).",
        "Nothing was published.",
    ]
    assert Policy.objects.count() == 1

"""A shop's running total and a provider's books, which may or may not be speaking of the same money."""

from datetime import timedelta
from itertools import permutations

import pytest
from django.db import transaction

from crm.actions.payouts import pay
from crm.actions.settling import cancel_refund, mark_failed, mark_paid, retry_refund
from crm.models import Order, Payout
from tests.crm.admin.pages import list_of, page_of
from tests.crm.gateways.contract import deliver
from tests.crm.refunding import assert_books_balance, now, quote_for, refund_for
from tests.factories import line, make_order

pytestmark = pytest.mark.django_db


def left():
    assert_books_balance()
    return Order.objects.get().money_left


def test_in_any_order_each_refund_counts_once(rig, sweep, time_machine):
    """The desk pays 20.00, the dashboard 5.00 and the till 3.00. The shop hears of all three."""

    def in_dashboard():
        rig.refund_in_dashboard(refund.order, 500)
        return 5

    def at_the_till():
        return 3

    def export():
        rig.reimport(refunded=str(refunded))

    def webhooks():
        deliver(rig.webhooks())

    refund = refund_for(rig.order())
    pay(refund)
    for steps in permutations([in_dashboard, at_the_till, export, webhooks]):
        with transaction.atomic():
            refunded, exported, books = 20, 20, dict(rig.stripe.refunds)
            for step in steps:
                time_machine.shift(timedelta(minutes=1))
                refunded += step() or 0
                exported = refunded if step is export else exported
                assert left() >= 4000 - 100 * refunded, steps
            webhooks()
            # All is known by now, unless the till's 3.00 came too late for the export.
            assert left() == (1200 if exported in (23, 28) else 1500), steps
            for total in (28, exported):
                rig.reimport(refunded=str(total))
                assert left() == 1200, steps
            rig.stripe.refunds = books
            transaction.set_rollback(True)


@pytest.mark.parametrize(("minutes", "expected"), [(5, 3500), (120, 3000)])
def test_a_refund_noted_in_the_shop_just_before_it_is_made_is_one_refund(
    rig, sweep, time_machine, minutes, expected
):
    order = rig.order(refunded="5.00")
    time_machine.shift(timedelta(minutes=minutes))
    rig.refund_in_dashboard(order, 500)
    deliver(rig.webhooks())
    assert left() == expected


def test_the_desks_own_refund_is_not_an_outside_one_because_it_failed_later(rig, sweep, manager):
    refund = refund_for(rig.order())
    sweep(refund)
    rig.reimport(refunded="20.00")
    rig.settle("failed")
    deliver(rig.webhooks())
    rig.reimport(refunded="20.00")
    retry_refund(refund, by=manager, reason="New card")
    assert (sweep(refund), left()) == ("succeeded", 2000)


class TestTheShopReportsAsMuchAsAPayoutOnTheManualList:
    @pytest.fixture
    def refund(self):
        refund = refund_for(make_order(line(quantity=2), payments=[]))
        pay(refund)
        make_order(line(quantity=2), payments=[], refunded="20.00")
        return refund

    def test_staff_are_warned_and_it_counts_once(self, refund, manager, client):
        client.force_login(manager)
        for page in (list_of(Payout), page_of(refund.payouts.get())):
            assert "May be paid already" in client.get(page).text
        mark_paid(refund.payouts.get(), by=manager, reference="Till 4")
        assert "May be paid already" not in client.get(page_of(refund.payouts.get())).text
        assert left() == 2000

    def test_cancelling_the_refund_does_not_free_that_money(self, refund, manager):
        cancel_refund(refund, by=manager, reason="Refunded in the shop already")
        assert (left(), quote_for(refund.order).decision) == (2000, "escalate")

    def test_a_retry_is_held(self, refund, manager):
        mark_failed(refund.payouts.get(), by=manager, reason="We did not pay it")
        retry_refund(refund, by=manager, reason="Again")
        pay(refund)
        assert (now(refund).state, now(refund).hold) == ("approved", "refunded_elsewhere")

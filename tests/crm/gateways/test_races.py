"""Workers, webhooks and imports at once, against a stand-in for Stripe."""

from functools import partial

import pytest

from crm.actions.payouts import pay, pay_due_refunds
from crm.actions.reconciliation import reconcile
from crm.models import Order
from tests.crm.actions.test_races import race
from tests.crm.gateways.stripe_rig import stripe_rig
from tests.crm.refunding import assert_books_balance, now, refund_for

pytestmark = pytest.mark.postgres


@pytest.fixture
def rig(committing_db):
    with stripe_rig() as rig:
        yield rig
    assert_books_balance()


def test_racing_workers_send_one_request(rig):
    refund = refund_for(rig.order())
    race([partial(pay, refund)] * 12)
    assert (now(refund).state, rig.stripe.requests.count(("POST", "/v1/refunds"))) == ("succeeded", 1)


def test_webhooks_a_worker_and_a_reconciliation_record_a_lost_reply_once(rig, time_machine):
    refund = refund_for(rig.order())
    rig.spoil("reply_lost")
    pay(refund)
    rig.forget_keys()
    time_machine.move_to(refund.payouts.get().due_at)
    race([*rig.webhooks(), partial(pay, refund), partial(reconcile, "stripe")] * 3)
    assert (refund.events.filter(state="succeeded").count(), rig.paid()) == (1, [2000])
    assert now(refund).order.refunded_elsewhere == 0


def test_dashboard_refunds_told_by_everyone_at_once_count_once(rig):
    order = rig.order()
    for amount in (500, 700):
        rig.refund_in_dashboard(order, amount)
    race([*rig.webhooks(), partial(rig.reimport, refunded="12.00"), partial(reconcile, "stripe")] * 2)
    assert Order.objects.get().refunded_elsewhere == 1200


def test_no_worker_outruns_a_chargeback(rig):
    refund = refund_for(rig.order())
    rig.dispute(refund.order, "warning_needs_response")  # Stripe would let this refund through.
    race([*rig.webhooks(), partial(pay, refund)] * 6)
    assert (now(refund).hold, refund.events.filter(cause="held").count(), rig.paid()) == ("dispute", 1, [])


def test_sweeps_do_not_pile_up_behind_a_provider_that_hangs(rig):
    refunds = [refund_for(rig.order()) for _ in range(2)]

    def second_sweep():
        race([pay_due_refunds])
        states.extend(now(refund).state for refund in refunds)

    states = []
    rig.before_reply(second_sweep)
    pay_due_refunds()
    assert (states, rig.paid()) == (["submitted", "approved"], [2000, 2000])

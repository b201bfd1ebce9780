import pytest

from crm.actions.approvals import release_refund
from crm.actions.disputes import close_dispute, open_dispute
from crm.actions.holds import lift_hold
from crm.actions.payouts import pay, pay_due_refunds
from crm.actions.settling import mark_paid, retry_refund
from crm.errors import DeskError
from crm.gateways.protocol import Outcome
from tests.crm.refunding import assert_books_balance, now, quote_for, refund_for
from tests.factories import days_ago, line, make_order

pytestmark = pytest.mark.django_db


def swept(refund):
    pay_due_refunds()
    assert_books_balance()
    return now(refund).state, now(refund).hold


def test_a_cancellation_that_shipped_meanwhile_cannot_be_released_unseen(manager):
    refund = refund_for(make_order(delivered=None))
    make_order(delivered=None, shipped_at=days_ago(0))
    with pytest.raises(DeskError, match="shipped after"):
        release_refund(refund.approval, by=manager)
    lift_hold(refund, by=manager, reason="Recalled")
    release_refund(refund.approval, by=manager)
    assert swept(refund) == ("succeeded", "")


def test_shipping_is_checked_again_before_the_payout(reviewer):
    refund = release_refund(refund_for(make_order(delivered=None)).approval, by=reviewer)
    make_order(delivered=None, fulfilled=True)
    assert swept(refund) == ("approved", "shipped")


def test_each_new_outside_refund_holds_the_payout(manager):
    refund = refund_for(make_order(line(quantity=2)))
    make_order(line(quantity=2), refunded="5.00")
    lift_hold(refund, by=manager, reason="That was postage")
    make_order(line(quantity=2), refunded="20.01")
    assert swept(refund) == ("approved", "refunded_elsewhere")
    with pytest.raises(DeskError, match="more than was paid"):
        lift_hold(refund, by=manager, reason="Go on")


def test_a_chargeback_holds_until_it_is_won(manager):
    refund = refund_for(make_order())
    open_dispute(refund.order)
    with pytest.raises(DeskError, match="chargeback is closed"):
        lift_hold(refund, by=manager, reason="Go on")
    close_dispute(refund.order, won=True)
    assert swept(refund) == ("succeeded", "")


def test_an_import_can_open_and_close_a_chargeback():
    refund = refund_for(make_order())
    make_order(disputed=True)
    assert swept(refund) == ("approved", "dispute")
    make_order(disputed=False)
    assert swept(refund) == ("succeeded", "")


def test_a_lost_chargeback_cancels_what_is_unpaid_and_leaves_nothing_to_refund():
    order = make_order(line(quantity=4))
    paid = refund_for(order)
    pay(paid)
    unpaid = [refund_for(order), refund_for(order)]
    open_dispute(order)
    close_dispute(order, won=False)
    assert [swept(refund)[0] for refund in (paid, *unpaid)] == ["succeeded", "cancelled", "cancelled"]
    assert quote_for(order).clauses == ["nothing_left"]


def test_a_chargeback_stops_a_payout_on_the_manual_list(manager):
    refund = refund_for(make_order(payments=[]))
    pay(refund)
    open_dispute(refund.order)
    with pytest.raises(DeskError, match="on hold"):
        mark_paid(refund.payouts.get(), by=manager, reference="BACS 1")
    close_dispute(refund.order, won=False)
    assert swept(refund) == ("cancelled", "")


def test_a_part_paid_refund_can_be_closed_after_a_lost_chargeback(provider, manager):
    payments = [{"provider": "sandbox", "amount": "5"}, {"provider": "card", "amount": "15"}]
    refund = refund_for(make_order(payments=payments))
    provider.troubles = [Outcome("failed")]
    pay(refund)
    open_dispute(refund.order)
    close_dispute(refund.order, won=False)
    with pytest.raises(DeskError, match="manual list"):
        lift_hold(refund, by=manager, reason="The bank returned the rest")
    retry_refund(refund, by=manager, reason="The bank returned the rest", by_hand=True)
    lift_hold(refund, by=manager, reason="The bank returned the rest")
    pay(refund)
    mark_paid(refund.payouts.last(), by=manager, reference="Chargeback")
    assert (swept(refund), provider.paid) == (("succeeded", ""), [])


def test_closing_a_chargeback_needs_one_and_the_permission(staff):
    order = make_order()
    with pytest.raises(DeskError, match="no open chargeback"):
        close_dispute(order, won=False)
    open_dispute(order)
    with pytest.raises(DeskError, match="permission"):
        close_dispute(order, won=True, by=staff)

from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.utils import timezone

from crm import audit
from crm.actions.approvals import release_refund
from crm.actions.payouts import pay_due_refunds
from crm.actions.returns import chase_returns
from crm.actions.staff_refunds import ask_for_exception, quote_for_customer, refund_for_customer
from crm.errors import DeskError
from crm.models import Approval, Refund, ReviewerLimit, SandboxTransfer
from crm.policy.facts import Claim
from crm.policy.terms import Condition, Reason
from tests.factories import line, make_order

pytestmark = pytest.mark.django_db


def quoted(by, price="40.00", quantity=1, order=None, **fields):
    order = order or make_order(
        line(price=price, quantity=quantity, final_sale=fields.pop("final_sale", False)), **fields
    )
    return quote_for_customer(order, [Claim(1, 1, Reason.CHANGED_MIND, Condition.UNOPENED)], by=by)


def test_staff_cannot_confirm_what_the_policy_denies(staff):
    with pytest.raises(DeskError, match="approved quote"):
        refund_for_customer(quoted(staff, final_sale=True), by=staff)


def test_an_exception_waits_for_a_reviewer_and_a_second_click_adds_nothing(staff, reviewer):
    quote = quoted(staff, quantity=2, final_sale=True)
    refund = ask_for_exception(quote, by=staff, reason="Goodwill", amount=1500)
    assert ask_for_exception(quote, by=staff, reason="Goodwill", amount=1500) == refund
    assert (refund.state, refund.approval.request_note) == ("pending_approval", "Goodwill")
    release_refund(refund.approval, by=reviewer)
    pay_due_refunds()
    assert SandboxTransfer.objects.get().amount == 1500
    assert not list(audit.differences())


@pytest.mark.parametrize(("amount", "fields"), [(4001, {}), (0, {}), (-1, {}), (3100, {"refunded": "10.00"})])
def test_an_exception_never_exceeds_what_is_left_of_the_payment(staff, amount, fields):
    with pytest.raises(DeskError, match="at most"):
        ask_for_exception(quoted(staff, **fields), by=staff, reason="Goodwill", amount=amount)
    assert not Refund.objects.exists()


def test_an_exception_can_pay_the_rest_of_an_order_partly_refunded_elsewhere(staff, reviewer):
    refund = ask_for_exception(quoted(staff, refunded="10.00"), by=staff, reason="Checked the books")
    release_refund(refund.approval, by=reviewer)
    pay_due_refunds()
    assert SandboxTransfer.objects.get().amount == 3000


def test_a_reviewer_cannot_release_their_own_request(reviewer):
    refund = ask_for_exception(quoted(reviewer), by=reviewer, reason="Goodwill")
    with pytest.raises(DeskError, match="somebody else"):
        release_refund(refund.approval, by=reviewer)


def test_only_a_sole_manager_may_release_their_own_and_it_is_recorded(manager):
    refund = ask_for_exception(quoted(manager), by=manager, reason="Goodwill")
    other = User.objects.create_superuser("other")
    with pytest.raises(DeskError, match="somebody else"):
        release_refund(refund.approval, by=manager)
    other.delete()
    release_refund(refund.approval, by=manager)
    assert Approval.objects.get().own_request


def test_a_reviewer_has_a_limit_and_a_manager_has_none(staff, reviewer, manager):
    approval = refund_for_customer(quoted(staff, "2000.01"), by=staff).approval
    with pytest.raises(DeskError, match=r"limit of \$2,000.00"):
        release_refund(approval, by=reviewer)
    ReviewerLimit.objects.create(reviewer=reviewer, amount=100)
    with pytest.raises(DeskError, match=r"limit of \$100.00"):
        release_refund(approval, by=reviewer)
    assert release_refund(approval, by=manager).state == "approved"


def test_an_unreturned_parcel_expires_only_after_its_reminder(staff):
    refund = refund_for_customer(quoted(staff, "80.00"), by=staff)

    def causes_after(days):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            chase_returns()
            chase_returns()
        return [event.cause for event in refund.events.all()]

    assert causes_after(20) == ["confirmed"]
    assert causes_after(60) == causes_after(73) == ["confirmed", "reminded"]
    assert causes_after(75) == ["confirmed", "reminded", "expired"]
    assert refund.order.lines.get().units_left == 1


def test_an_exception_on_goods_that_then_ship_is_held(staff, reviewer):
    refund = ask_for_exception(quoted(staff, delivered=None), by=staff, reason="Goodwill")
    make_order(line(price="40.00", final_sale=False), delivered=0)
    with pytest.raises(DeskError, match="shipped after"):
        release_refund(refund.approval, by=reviewer)


def test_a_quote_that_became_an_exception_cannot_be_confirmed_as_well(staff):
    quote = quoted(staff, quantity=2)
    assert ask_for_exception(quote, by=staff, reason="Goodwill") == refund_for_customer(quote, by=staff)

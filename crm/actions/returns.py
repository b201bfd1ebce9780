"""A parcel arrives."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from crm.actions.holds import refuse_if_held, review_hold
from crm.actions.ledger import append_event, move
from crm.actions.locks import lock_order, lock_refund
from crm.actions.quotes import reassess, store_quote
from crm.actions.refunds import open_refund
from crm.actions.staff import require
from crm.errors import DeskError
from crm.models import Refund, Return
from crm.models.refunds import Cause, State
from crm.policy.clauses import Unstated
from crm.policy.facts import Claim
from crm.policy.terms import Clause, Decision, Review

REMIND_AFTER = timedelta(days=21)
EXPIRE_AFTER = timedelta(days=14)  # From the reminder.


class _NotCovered(Exception):
    pass


def expected_contents(parcel: Return) -> list[Claim]:
    lines = parcel.refund.quote.lines.filter(decision=Decision.APPROVE).select_related("line")
    return [line.claim for line in lines]


@transaction.atomic
def receive_return(parcel: Return, *, by: User, found: Sequence[Claim] | None = None) -> Refund:
    """`found` is what was in it, if that differs from the claim. Returns the refund that now stands."""
    require(by, "crm.receive_return")
    refund = lock_refund(parcel.refund)
    expected = Return.objects.filter(pk=parcel.pk, status=Return.Status.EXPECTED)
    if not expected.update(status=Return.Status.RECEIVED, received_at=timezone.now()):
        raise DeskError(_("Return %(parcel)s is no longer expected.") % {"parcel": parcel})
    differs = found is not None and Counter(found) != Counter(expected_contents(parcel))

    if refund.state != State.AWAITING_RETURN:
        if differs:
            raise DeskError(
                _("Refund %(refund)s was released early and cannot be quoted again.") % {"refund": refund}
            )
        return refund
    if found is not None and differs:
        refuse_if_held(refund)
        try:
            return _replace(refund, parcel, found, by)
        except _NotCovered:
            refund = lock_refund(refund)
            refund.parcel_differs = True
            refund.save(update_fields=["parcel_differs"])
    review_hold(refund)
    move(refund, State.APPROVED, Cause.RECEIVED, by=by)  # A hold still stops the payout.
    return refund


@transaction.atomic
def _replace(refund: Refund, parcel: Return, found: Sequence[Claim], by: User) -> Refund:
    old = refund.quote
    if Clause.EXCEPTION in old.clauses:
        raise _NotCovered  # The policy did not set this amount, so it cannot set another.
    move(refund, State.CANCELLED, Cause.REPLACED, by=by)
    if not found:
        raise _NotCovered
    try:
        assessment = reassess(lock_order(refund.order_id), found, old)
    except Unstated as missing:
        raise DeskError(_("Give the %(field)s of line %(position)s.") % vars(missing)) from None
    if assessment.ruling.decision != Decision.APPROVE:
        raise _NotCovered
    quote = store_quote(assessment, origin=old.origin)
    reviews = [Review.PARCEL_HIGHER] if quote.amount > old.amount else []
    replacement = open_refund(quote, State.APPROVED, reviews, Cause.REQUOTED, by=by)
    Return.objects.filter(pk=parcel.pk).update(refund=replacement)
    return replacement


def chase_returns() -> None:
    """Reminds the customer of a parcel that has not come, and later lets the refund lapse."""
    now = timezone.now()
    waiting = Refund.objects.filter(state=State.AWAITING_RETURN, hold="")
    due = Q(parcel__reminded_at=None, changed_at__lte=now - REMIND_AFTER) | Q(
        parcel__reminded_at__lte=now - EXPIRE_AFTER
    )
    for refund in waiting.filter(due):
        with transaction.atomic():
            refund = lock_refund(refund)
            if not waiting.filter(due, pk=refund.pk).exists():
                continue  # The parcel came, or another worker was first.
            if Return.objects.filter(refund=refund, reminded_at=None).update(reminded_at=now):
                append_event(refund, Cause.REMINDED)
            else:
                move(refund, State.CANCELLED, Cause.EXPIRED)

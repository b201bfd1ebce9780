"""A parcel arrives."""

from collections import Counter
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crm.actions.holds import refuse_if_held, review_hold
from crm.actions.ledger import move
from crm.actions.locks import lock_order, lock_refund
from crm.actions.quotes import reassess, store_quote
from crm.actions.refunds import open_refund
from crm.actions.staff import require
from crm.errors import DeskError
from crm.models import Refund, Return
from crm.models.refunds import Cause, State
from crm.policy.clauses import Unstated
from crm.policy.facts import Claim
from crm.policy.terms import Decision, Review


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

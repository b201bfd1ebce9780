"""Pays approved refunds exactly once: lease in one transaction, call with no lock, record in another."""

import logging
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from crm.actions.holds import review_hold
from crm.actions.ledger import move
from crm.actions.locks import lock_refund
from crm.actions.shop_sync import refresh_order
from crm.gateways import GATEWAYS, MANUAL
from crm.gateways.protocol import Outcome, Transfer
from crm.models import Payout, Refund, Shop
from crm.models.refunds import Cause, State

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)
LONGEST_WAIT = timedelta(hours=1)
IN_FLIGHT = (Payout.State.SUBMITTED, Payout.State.UNKNOWN)


def pay_due_refunds() -> None:
    """Held refunds are looked at too, since what held them may have passed."""
    due = Q(state=State.APPROVED) | Q(
        pk__in=Payout.objects.filter(due_at__lte=timezone.now()).values("refund")
    )
    for refund in Refund.objects.filter(due).order_by("pk"):
        try:
            pay(refund)
        except Exception:  # One refund's trouble must not starve those behind it.
            logger.exception("Could not pay refund %s", refund)


def pay(refund: Refund) -> None:
    """Safe to call at any time, any number of times, from any number of workers."""
    if Refund.objects.filter(pk=refund.pk, state=State.APPROVED).exists():
        if Shop.get().payouts_paused:
            return
        refresh_order(refund.order.number)  # If the shop cannot be reached, the sweep tries again.
    payouts, held = _lease(refund)
    for payout in payouts:
        record_outcome(payout, _ask_gateway(payout, held=held))


@transaction.atomic
def _lease(refund: Refund) -> tuple[list[Payout], bool]:
    refund = lock_refund(refund)
    if refund.state not in (State.APPROVED, State.SUBMITTED, State.UNKNOWN):
        return [], False
    held = review_hold(refund)
    now = timezone.now()
    if refund.state == State.APPROVED and not held and not Shop.get().payouts_paused:
        refund.payouts.filter(state=Payout.State.WAITING).update(state=Payout.State.SUBMITTED, due_at=now)
        move(refund, State.SUBMITTED, Cause.PAYOUT)
        follow_payouts(refund, Cause.PAYOUT)  # Where the fee took everything, there is nothing to send.
    payouts = list(refund.payouts.filter(due_at__lte=now).select_related("payment"))
    for payout in payouts:
        payout.attempts += 1
        payout.due_at, payout.leased = now + LEASE, True
        payout.save(update_fields=["attempts", "due_at", "leased"])
    return payouts, held


def _ask_gateway(payout: Payout, *, held: bool) -> Outcome:
    refund = payout.refund
    transfer = Transfer(
        payout.idempotency_key, refund.number, payout.payment.reference, payout.amount, refund.currency
    )
    try:
        gateway = GATEWAYS[payout.gateway]
        # An earlier attempt may have got through, and a provider forgets its keys in time.
        if payout.attempts > 1 and (earlier := gateway.find(transfer)):
            return earlier
        if held:
            return Outcome("unknown", error="On hold; not sent again.")
        # Read at the last moment, since the pause may be newer than the lease. The manual list sends nothing.
        if payout.gateway != MANUAL and Shop.get().payouts_paused:
            return Outcome("unknown", error=Payout.PAUSED)
        return gateway.send(transfer)
    except Exception as error:
        logger.warning("No answer from %s for refund %s: %r", payout.gateway, refund, error)
        return Outcome("unknown", error=type(error).__name__)


@transaction.atomic
def record_outcome(payout: Payout, outcome: Outcome) -> None:
    """Takes a provider's word, whenever it comes. Word of a key that has been replaced is ignored."""
    refund = lock_refund(payout.refund)
    current = refund.payouts.get(pk=payout.pk)
    late_failure = current.state == Payout.State.SUCCEEDED and outcome.state == "failed"
    if current.idempotency_key != payout.idempotency_key or not (current.state in IN_FLIGHT or late_failure):
        if outcome.state == "succeeded" and current.state == Payout.State.FAILED:
            logger.error("%s reports refund %s as paid, but it is marked failed", payout.gateway, refund)
        return
    current.state, current.leased = outcome.state, False
    current.reference = outcome.reference or current.reference
    current.error = outcome.error[:200]
    ask_again = current.state in IN_FLIGHT and current.gateway != MANUAL
    wait = min(timedelta(seconds=5 * 2 ** min(current.attempts, 10)), LONGEST_WAIT)
    current.due_at = timezone.now() + wait if ask_again else None
    current.save()
    follow_payouts(refund, Cause.PAYOUT)


def follow_payouts(refund: Refund, cause: Cause, *, by: User | None = None, note: str = "") -> None:
    """Moves a locked refund that has been sent to the state of its least settled payout."""
    states = set(refund.payouts.values_list("state", flat=True))
    state = next((s for s in (State.UNKNOWN, State.SUBMITTED, State.FAILED) if s in states), State.SUCCEEDED)
    if state != refund.state and refund.state != State.APPROVED:
        move(refund, state, cause, by=by, note=note)

"""Refunds that the desk did not make.

A shop reports only an order's total, and a provider reports each refund. Either may speak first of the
same money, so the order counts the larger of the shop's figure and the provider's sum, never both.
"""

from django.db import transaction
from django.db.models import Sum

from crm.actions.holds import review_order
from crm.actions.locks import lock_order
from crm.gateways.protocol import ProviderRefund
from crm.models import Order, OutsideRefund, Payout


@transaction.atomic
def record_outside_refund(order: Order, gateway: str, theirs: ProviderRefund) -> bool:
    """Says whether it was news. Word that comes late never moves a refund backwards."""
    order = lock_order(order.pk)
    state = theirs.outcome.state
    outside, new = OutsideRefund.objects.get_or_create(
        gateway=gateway,
        reference=theirs.outcome.reference,
        defaults={"order": order, "amount": theirs.amount, "state": state, "created_at": theirs.created_at},
    )
    if not new and (outside.state in (state, Payout.State.FAILED) or state not in ("succeeded", "failed")):
        return False
    outside.state = state
    outside.save(update_fields=["state"])
    if state == "failed":
        _recount(order, less=outside.counted)
    elif new:
        outside.counted = _recount(order)
        outside.save(update_fields=["counted"])
    return not (new and state == "failed")


def adopt_outside_refund(order: Order, reference: str, amount: int) -> None:
    """Staff paid a payout from the provider's dashboard, so that refund is the desk's own after all."""
    if outside := order.outside_refunds.standing().filter(reference=reference, amount=amount).first():
        outside.delete()
        _recount(order, less=outside.counted)


def reported_by_providers(order: Order) -> int:
    total: int = order.outside_refunds.standing().aggregate(sum=Sum("amount", default=0))["sum"]
    return total


def _recount(order: Order, less: int = 0) -> int:
    """Returns how far the locked order's figure rose."""
    before = order.refunded_elsewhere
    order.refunded_elsewhere = after = max(before - less, reported_by_providers(order))
    order.save(update_fields=["refunded_elsewhere"])
    # What staff accepted has gone, and must not cover for the next outside refund.
    order.refunds.filter(known_refunded_elsewhere__gt=after).update(known_refunded_elsewhere=after)
    review_order(order)
    return after - before

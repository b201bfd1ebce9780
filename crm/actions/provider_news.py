"""Takes a provider's word on a refund or a dispute, however it came and however often.

Give it entries just read from the provider, never a webhook's own body, which may be days old.
"""

from django.db import transaction
from django.db.models import Q

from crm.actions.disputes import record_dispute
from crm.actions.locks import lock_order
from crm.actions.outcomes import record_outcome
from crm.actions.outside_refunds import record_outside_refund
from crm.gateways.protocol import Entry, ProviderDispute, ProviderRefund
from crm.models import Order, Payout
from crm.models.refunds import RELEASED


@transaction.atomic
def take_entry(gateway: str, entry: Entry) -> bool:
    """Says whether the ledger changed. One about a payment that the desk does not know changes nothing."""
    order = order_of(gateway, entry)
    if order is None:
        return False
    order = lock_order(order.pk)
    if isinstance(entry, ProviderDispute):
        return record_dispute(order, gateway, entry)
    payout = payout_of(entry)
    # A refund that staff gave up on reserves nothing, so if it was paid after all, that must be counted.
    if payout and (payout.refund.state not in RELEASED or _never_counted(order, entry)):
        return record_outcome(payout, entry.outcome)
    return entry.currency == order.currency and record_outside_refund(order, gateway, entry)


def order_of(gateway: str, entry: Entry) -> Order | None:
    if isinstance(entry, ProviderRefund) and (payout := payout_of(entry)):
        return payout.refund.order
    references = [reference for reference in entry.payment_references if reference]
    orders = Order.objects.filter(payments__provider__iexact=gateway, payments__reference__in=references)
    return orders.order_by("pk").first()


def payout_of(theirs: ProviderRefund) -> Payout | None:
    """By its key or, where staff made the refund at the provider, by the reference that they gave."""
    named = Q(reference=theirs.outcome.reference, payment__reference__in=theirs.payment_references)
    if theirs.idempotency_key:
        named |= Q(idempotency_key=theirs.idempotency_key)
    return Payout.objects.filter(named).select_related("refund__order").first()


def _never_counted(order: Order, theirs: ProviderRefund) -> bool:
    known = order.outside_refunds.filter(reference=theirs.outcome.reference)
    return theirs.outcome.state == "failed" and not known.exists()

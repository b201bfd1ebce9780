"""What staff's searches find. The work follows the number of matches, not the size of the shop.

One condition over several joined tables would read them all, so each table is asked alone, by its indexes.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from crm.models import Customer, Order, Payment, Payout, Refund
from crm.models.orders import order_key

MAX_SEARCH_LENGTH = 200
FEW = 1000

Keys = Iterable[Any]  # For `__in`.


def keys(*found: QuerySet[Any], field: str = "pk") -> Keys:
    """A list if they are few, so that the next query is planned for their true number. Else a subquery."""
    first, *others = (each.order_by().values_list(field, flat=True) for each in found)
    together = first.union(*others, all=True) if others else first
    some = list(together[: FEW + 1])
    return some if len(some) <= FEW else together


def customers(text: str) -> Keys:
    named = Q(name__words=text) | Q(email__startswith=text.lower()) | Q(external_id=text)
    return keys(Customer.objects.filter(named))


def orders(text: str, buyers: Keys | None = None) -> Keys:
    """`buyers` is `customers(text)`, for a caller who has it already."""
    own = Q(key__words=order_key(text)) | Q(email__startswith=text.lower()) | Q(tracking_number__iexact=text)
    return keys(
        Order.objects.filter(own | Q(key=order_key(text))),
        Order.objects.filter(customer__in=customers(text) if buyers is None else buyers),
    )


def refunds_numbered(text: str) -> Keys:
    """By their own number or their return's, with or without its prefix."""
    number = text.upper()
    return keys(
        Refund.objects.filter(number__in=[number, f"RF-{number}"]),
        Refund.objects.filter(parcel__number__in=[number, f"RT-{number}"]),
    )


def refunds(text: str) -> Keys:
    return keys(
        Refund.objects.filter(pk__in=refunds_numbered(text)), Refund.objects.filter(order__in=orders(text))
    )


def payouts(text: str) -> Keys:
    return keys(
        Payout.objects.filter(refund__in=refunds(text)),
        Payout.objects.filter(reference__iexact=text),
        Payout.objects.filter(payment__in=keys(Payment.objects.filter(reference=text))),
    )

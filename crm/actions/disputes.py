"""Chargebacks."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from crm.actions.holds import review_order
from crm.actions.locks import lock_order
from crm.actions.settling import cancel_unpaid, money_may_have_moved
from crm.actions.staff import require
from crm.errors import DeskError
from crm.models import Order
from crm.models.refunds import Cause


@transaction.atomic
def open_dispute(order: Order) -> None:
    order = lock_order(order.pk)
    order.disputed = True
    order.save(update_fields=["disputed"])
    review_order(order)


@transaction.atomic
def close_dispute(order: Order, *, won: bool, by: User | None = None) -> None:
    """Won, the hold lifts. Lost, the whole payment counts as refunded and unpaid refunds are cancelled."""
    if by:
        require(by, "crm.settle_refund")
    order = lock_order(order.pk)
    if not order.disputed:
        raise DeskError(_("Order %(order)s has no open chargeback.") % {"order": order})
    if not won:
        for refund in order.refunds.unpaid():
            if not money_may_have_moved(refund):
                cancel_unpaid(refund, Cause.CHARGEBACK, by=by)
        order.refunded_elsewhere = order.paid
    order.disputed = False
    order.save(update_fields=["disputed", "refunded_elsewhere"])
    review_order(order)

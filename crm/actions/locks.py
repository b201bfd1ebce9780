"""Row locks. Each returns its record as it is once the lock is held."""

from crm.models import Customer, Order, Refund, Shop


def lock_order(order_id: int) -> Order:
    """Locks the order's customer, which also protects the limits that span their orders."""
    orders = Order.objects.select_related("customer").filter(pk=order_id)
    while True:
        customer_id = orders.values_list("customer", flat=True).get()
        Customer.objects.select_for_update(no_key=True).get(pk=customer_id)
        order = orders.get()
        if order.customer_id == customer_id:  # An import may have moved the order while we waited.
            return order


def lock_refund(refund: Refund) -> Refund:
    order = lock_order(refund.order_id)
    locked = Refund.objects.select_related("quote").get(pk=refund.pk)
    locked.order = order
    return locked


def lock_shop() -> Shop:
    """Protects what spans customers: the daily limit and the policy's version numbers."""
    return Shop.objects.select_for_update(no_key=True).get(pk=1)

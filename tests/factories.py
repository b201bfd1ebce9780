"""Sample orders, written as the order file writes them and saved through the real import."""

from datetime import timedelta

from django.utils import timezone

from crm.actions.orders import save_order
from crm.models import Order
from crm.records import OrderRecord

ADA = {"id": "17", "email": "ada@example.com", "name": "Sample Customer A"}
BEN = {"id": "18", "email": "ben@example.com", "name": "Sample Customer B"}


def days_ago(days):
    return (timezone.now().date() - timedelta(days=days)).isoformat()


def line(name="Enamel mug", price="20.00", quantity=1, **fields):
    return {
        "sku": name.upper().replace(" ", "-"),
        "name": name,
        "unit_price": price,
        "quantity": quantity,
        **fields,
    }


def make_order(*lines, number="1042", delivered=3, **fields):
    """Ada's, delivered three days ago and paid through the sandbox. `delivered=None` has not shipped."""
    dates = (
        {}
        if delivered is None
        else {"shipped_at": days_ago(delivered + 2), "delivered_at": days_ago(delivered)}
    )
    record = {
        "number": number,
        "currency": "USD",
        "placed_at": days_ago((delivered or 0) + 3),
        "customer": ADA,
        "payments": [{"provider": "sandbox", "reference": f"pay_{number}"}],
        "lines": lines or [line()],
    }
    save_order(OrderRecord.model_validate(record | dates | fields))
    return Order.objects.numbered(number).get()

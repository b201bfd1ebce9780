from django.urls import reverse

from crm.actions.quotes import assess, remaining_claims, store_quote
from crm.actions.refunds import confirm_quote
from crm.policy.terms import Condition, Reason
from tests.factories import line, make_order


def page_of(record, view="change"):
    return reverse(f"admin:crm_{record._meta.model_name}_{view}", args=[record.pk])


def list_of(model):
    return reverse(f"admin:crm_{model._meta.model_name}_changelist")


def listed(client, model, **query):
    return list(client.get(list_of(model), query).context["cl"].result_list)


def press(client, record, button, **fields):
    """The page that follows, as text."""
    response = client.post(page_of(record), {"do": button, **fields}, follow=True)
    assert response.status_code == 200
    record.refresh_from_db()
    return response.text


def refund_of(order, origin=""):
    claims = remaining_claims(order, Reason.CHANGED_MIND, Condition.UNOPENED, False)
    return confirm_quote(store_quote(assess(order, claims), origin=origin))


def refund_for(price, number="1042", quantity=1, name="Laptop", origin="", **fields):
    """Of an order with a customer of its own."""
    fields.setdefault("customer", {"email": f"c{number}@example.com", "name": f"Sample Customer {number}"})
    return refund_of(make_order(line(name, price, quantity), number=number, **fields), origin)

"""Saves an order as its shop describes it. Saving the same description again changes nothing."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, Literal

from django.db import IntegrityError, transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from crm import money
from crm.actions.buyers import plain_customers, save_customer
from crm.actions.changes import differing, stated, write
from crm.actions.holds import review_order
from crm.actions.locks import lock_order
from crm.errors import DeskError
from crm.models import Customer, Line, Order, Payment, Policy, Product, QuoteLine
from crm.models.orders import order_key
from crm.models.refunds import State
from crm.pricing import PricedOrder, price_order
from crm.records import SHIPMENT_FIELDS, LineRecord, OrderRecord, ShipmentRecord

Outcome = Literal["created", "updated", "unchanged"]

# Refunds that the shop's own figure may already include.
SENT = (State.SUBMITTED, State.UNKNOWN, State.SUCCEEDED)


@transaction.atomic
def save_order(record: OrderRecord) -> Outcome:
    key = order_key(record.number)
    known = Order.objects.filter(key=key).values_list("pk", flat=True).first()
    if known is None:
        _create([(record, price_order(record), save_customer(record)[0])])
        return "created"
    order = lock_order(known)
    if not _update(order, record):
        return "unchanged"
    review_order(order)
    return "updated"


def save_orders(records: Sequence[OrderRecord]) -> list[Outcome | DeskError]:
    """`save_order` for each of some different orders, with the new ones inserted together for speed."""
    try:
        created = _create_new(records)
    except IntegrityError:  # Another import got to one of them first.
        created = set()
    outcomes: list[Outcome | DeskError] = []
    for record in records:
        try:
            outcomes.append("created" if record.number in created else save_order(record))
        except DeskError as error:
            outcomes.append(error)
        except IntegrityError:  # Likewise, and by now it has been committed.
            outcomes.append(save_order(record))
    return outcomes


@transaction.atomic
def _create_new(records: Sequence[OrderRecord]) -> set[str]:
    by_key = {order_key(record.number): record for record in records}
    known = set(Order.objects.filter(key__in=by_key).values_list("key", flat=True))
    new = []
    for key, record in by_key.items():
        if key not in known:
            with suppress(DeskError):  # `save_order` will say why.
                new.append((record, price_order(record)))
    customers = plain_customers([record.customer for record, _priced in new])
    ready = [(*order, customer) for order, customer in zip(new, customers, strict=True) if customer]
    _create(ready)
    return {record.number for record, _priced, _customer in ready}


def _create(new: Sequence[tuple[OrderRecord, PricedOrder, Customer]]) -> None:
    orders = Order.objects.bulk_create(
        Order(
            number=record.number,
            key=order_key(record.number),
            customer=customer,
            email=record.customer.email,
            placed_at=record.placed_at,
            refunded_elsewhere=money.to_minor(record.refunded, record.currency),
            disputed=bool(record.disputed),
            problem=record.problem or priced.problem,
            **_order_figures(record, priced),
            **_shipment(record),
        )
        for record, priced, customer in new
    )
    lines: list[Line] = []
    payments: list[Payment] = []
    for order, (record, priced, _customer) in zip(orders, new, strict=True):
        for line, figures in zip(record.lines, _line_figures(record, priced), strict=True):
            lines.append(Line(order_id=order.pk, **figures, **_description(line)))
        payments += (Payment(order_id=order.pk, **payment._asdict()) for payment in priced.payments)
    Line.objects.bulk_create(lines, batch_size=1000)
    Payment.objects.bulk_create(payments)
    _add_products(line for record, _priced, _customer in new for line in record.lines)


def _update(order: Order, record: OrderRecord) -> bool:
    pairs, dropped = _pair_lines(list(order.lines.all()), record.lines)
    # Odd cents follow the lines' order, so a file sorted another way is priced in the order we know.
    record = record.model_copy(update={"lines": [given for _line, given in pairs]})
    priced = price_order(record)
    payments = list(order.payments.all())
    figures = _order_figures(record, priced)
    line_figures = _line_figures(record, priced)
    same_payments = (not record.payments and order.paid == priced.paid) or sorted(
        (payment.provider, payment.reference, payment.amount) for payment in payments if payment.amount
    ) == sorted(payment for payment in priced.payments if payment.amount)
    agrees = (
        same_payments
        and not dropped
        and not differing(order, figures)
        and not any(differing(line, new) for (line, _given), new in zip(pairs, line_figures, strict=True))
    )
    frozen = not agrees and (
        order.refunds.standing().exists() or QuoteLine.objects.filter(line__in=dropped).exists()
    )

    customer, changed = save_customer(record, order)
    values = _shipment(record) | {"customer_id": customer.pk, "problem": record.problem or priced.problem}
    if record.customer.email or customer != order.customer:
        values["email"] = record.customer.email
    if record.disputed is not None:
        values["disputed"] = record.disputed
    if record.currency == order.currency or not frozen:
        values["refunded_elsewhere"] = _refunded_elsewhere(order, record)
    if frozen:
        values["problem"] = _("the shop changed this order's figures after a quote or refund was made")
    else:
        values |= figures
        if dropped:
            Line.objects.filter(pk__in=[line.pk for line in dropped]).delete()
        if not same_payments:
            _replace_payments(order, payments, priced)
        changed |= not agrees
    changed |= write(order, values | {"placed_at": record.placed_at})

    for (line, given), new in zip(pairs, line_figures, strict=True):
        if not frozen:
            line.order = order
            changed |= write(line, _description(given) | new)
        elif line.pk:
            changed |= write(line, _description(given))
    if changed:
        _add_products(record.lines)
    return changed


def _refunded_elsewhere(order: Order, record: OrderRecord) -> int:
    """An older file never undoes an outside refund, and our own refunds are not counted twice."""
    known = order.refunded_elsewhere if record.currency == order.currency else 0
    if not record.refunded:
        return known
    own: int = order.refunds.filter(state__in=SENT).aggregate(sum=Sum("amount", default=0))["sum"]
    return max(known, money.to_minor(record.refunded, record.currency) - own)


def _pair_lines(
    known: Sequence[Line], given: Sequence[LineRecord]
) -> tuple[list[tuple[Line, LineRecord]], list[Line]]:
    """Each given line with the row for that item, known rows first; and the rows no longer given."""
    likenesses: list[Callable[[Line | LineRecord], object]] = [
        lambda line: (line.sku, line.name, Decimal(line.unit_price), line.quantity),
        lambda line: (line.sku, line.name),
        lambda line: line.sku or ("", line.name),
    ]
    found: dict[Line, LineRecord] = {}
    for likeness in likenesses:
        free: defaultdict[object, deque[Line]] = defaultdict(deque)
        for line in known:
            if line not in found:
                free[likeness(line)].append(line)
        new = []
        for record in given:
            if alike := free.get(likeness(record)):
                found[alike.popleft()] = record
            else:
                new.append(record)
        given = new
    pairs = [(line, found[line]) for line in known if line in found] + [(Line(), record) for record in given]
    return pairs, [line for line in known if line not in found]


def _replace_payments(order: Order, known: list[Payment], priced: PricedOrder) -> None:
    given = list(priced.payments)
    for payment in known:
        same = next((new for new in given if new[:2] == (payment.provider, payment.reference)), None)
        if same:
            given.remove(same)
            write(payment, {"amount": same.amount})
        elif payment.payouts.exists():  # A cancelled refund still points at it.
            write(payment, {"amount": 0})
        else:
            payment.delete()
    Payment.objects.bulk_create(Payment(order=order, **payment._asdict()) for payment in given)


def _add_products(lines: Iterable[LineRecord]) -> None:
    """Being on final sale is a fact about one sale, so it is never copied to the product."""
    by_sku = {line.sku: line for line in reversed(list(lines)) if line.sku}
    for sku in Product.objects.only("sku").in_bulk(list(by_sku), field_name="sku"):
        del by_sku[sku]
    categories = {line.category for line in by_sku.values() if line.category}
    if categories:
        rules = Policy.objects.current().rules
        categories = {name for name in categories if not rules.category(name).final_sale}
    Product.objects.bulk_create(
        (
            Product(sku=sku, name=line.name, category=line.category if line.category in categories else "")
            for sku, line in by_sku.items()
        ),
        ignore_conflicts=True,
    )


def _order_figures(record: OrderRecord, priced: PricedOrder) -> dict[str, Any]:
    return {
        "currency": record.currency,
        "prices_include_tax": record.prices_include_tax,
        **{name: getattr(priced, name) for name in ("discount", "shipping", "tax", "tip", "total", "paid")},
    }


def _line_figures(record: OrderRecord, priced: PricedOrder) -> list[dict[str, Any]]:
    return [
        {
            "position": position,
            "quantity": line.quantity,
            "unit_price": _price_text(line.unit_price, record.currency),
            **vars(shares),
        }
        for position, (line, shares) in enumerate(zip(record.lines, priced.lines, strict=True), 1)
    ]


def _price_text(price: Decimal, currency: str) -> str:
    """One spelling for 20, 20.0 and 20.00."""
    minor = money.to_minor(price, currency)
    return (
        money.plain(minor, currency)
        if money.to_decimal(minor, currency) == price
        else f"{price.normalize():f}"
    )


def _description(line: LineRecord) -> dict[str, Any]:
    values = _shipment(line) | stated({"sku": line.sku, "name": line.name, "category": line.category})
    return values if line.final_sale is None else values | {"final_sale": line.final_sale}


def _shipment(record: ShipmentRecord) -> dict[str, Any]:
    return stated({name: getattr(record, name) for name in SHIPMENT_FIELDS})

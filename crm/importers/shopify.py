"""Shopify's order export: a line a row, with the order's own figures on its first row."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from crm.errors import DeskError
from crm.importers.cells import Row, agreed
from crm.importers.reading import Found, Skipped, reconcile, to_record
from crm.importers.sheet import Sheet
from crm.importers.statuses import with_statuses
from crm.records import OrderRecord

NEEDS = {
    "Name": {"number"},
    "Created at": {"placed_at"},
    "Financial Status": {"payment_status"},
    "Fulfillment Status": {"fulfilment", "shipped_at"},
    "Total": {"total"},
    "Lineitem quantity": {"quantity"},
    "Lineitem name": {"name"},
    "Lineitem price": {"unit_price"},
}


def read_shopify(sheet: Sheet) -> Iterator[Found | Skipped]:
    sheet.require(NEEDS)
    sheet.load()
    sheet.notes.append(
        _("Read as Shopify's order export. It has no delivery dates, so the policy's transit days apply.")
    )
    return sheet.records(_order)


def _order(rows: list[Row], currency: str) -> OrderRecord:
    def amount(name: str) -> Decimal:
        return agreed(rows, name, Row.amount) or Decimal(0)

    heads = [row for row in rows if "total" in row.cells]
    if not heads:
        raise DeskError(_("the row with the order's Total is missing"))
    head = heads[0]
    goods = [row for row in rows if not _is_tip(row) and row.quantity()]
    lines = [_line(row) for row in goods]

    # Discount Amount does not say how much of it came off the shipping, but Subtotal does.
    discount, shipping = amount("discount"), amount("shipping")
    if "subtotal" in head.cells:
        off_shipping = discount - (sum(map(_price, goods)) - amount("subtotal"))
        if 0 < off_shipping <= min(shipping, discount):
            discount, shipping = discount - off_shipping, shipping - off_shipping

    shipment = {"shipped_at": head.moment("shipped_at"), "fulfilled": head.word("fulfilment") == "fulfiled"}
    if head.word("fulfilment").startswith("partial"):
        for row, line in zip(goods, lines, strict=True):
            if row.word("line_fulfilment") != "pending":
                dated = row.word("line_fulfilment") == "fulfiled"
                line |= {"fulfilled": True, "shipped_at": shipment["shipped_at"] if dated else ""}
        shipment = {}

    record = to_record(
        {
            "number": head.code("number"),
            "currency": currency,
            "placed_at": head.need("placed_at", Row.moment),
            "customer": {"email": agreed(rows, "email", Row.text), "name": head.text("customer_name")},
            "discount": max(discount, sum(line["discount"] or 0 for line in lines)),
            "shipping": shipping,
            "tax": amount("tax"),
            "tip": sum(_price(row) for row in rows if _is_tip(row)),
            "total": amount("total"),
            "refunded": amount("refunded"),
            "problem": _("it has an outstanding balance") if _owes(head) else "",
            "payments": [
                {"provider": provider, "reference": head.text("reference")}
                for provider in head.text("provider").split("+")
            ],
            "lines": lines,
            **shipment,
        }
    )
    return with_statuses(reconcile(record), {head.word("payment_status")})


def _line(row: Row) -> dict[str, Any]:
    return {
        "sku": row.code("sku"),
        "name": row.text("name") or row.need("sku", Row.code),
        "quantity": row.quantity(),
        "unit_price": row.need("unit_price", Row.amount),
        "discount": row.amount("line_discount"),
        "tax": 0 if row.flag("taxable") is False else None,
    }


def _price(row: Row) -> Decimal:
    return row.need("unit_price", Row.amount) * row.quantity()


def _is_tip(row: Row) -> bool:
    return row.word("name") == "tip" and "sku" not in row.cells


def _owes(head: Row) -> bool:
    return head.word("payment_status") == "paid" and bool(head.signed("outstanding"))

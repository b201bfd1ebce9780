"""Any shop's CSV file with a line a row. Every row is goods."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from crm import money
from crm.importers import columns
from crm.importers.cells import NO, Row, agreed
from crm.importers.reading import BadRow, Found, Skipped, in_batches, reconcile, to_record
from crm.importers.sheet import Sheet
from crm.importers.statuses import NOT_SHIPPED, SHIPPED, with_statuses
from crm.importers.text import Unsettled
from crm.models import Order
from crm.models.orders import order_key
from crm.records import OrderRecord

NEEDS = {
    "Order number": {"number"},
    "Order date": {"placed_at"},
    "Product name or SKU": {"name", "sku"},
    "Quantity": {"quantity"},
    "Unit price": {"unit_price", "price_with_tax", "line_total"},
}
# Headings that do not say whether they are about the line or the whole order.
EITHER = ("discount", "tax", "shipping", "total", "refunded")
WAITING = NOT_SHIPPED | NO | {"", "pending"}
GUESTS = ("0", "guest", "anonymous", "unknown")  # Shared by strangers, so not an id.


class PlainReader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.fields = set(sheet.table.places)
        self.per_line: set[str] = set()
        self.has_fulfilment = bool(self.fields & {"shipped_at", "delivered_at", "fulfilment"})
        self.has_total = bool(self.fields & {"total", "order_total"})

    def read(self) -> Iterator[Found | Skipped]:
        self.sheet.require(NEEDS)
        self._account_for_other_columns()
        self.sheet.load()
        if self.fields & {*EITHER, "status"}:
            self._survey()
        if not self.has_fulfilment:
            self.sheet.notes.append(
                _("The file has no fulfilment column, so every order was taken as shipped on its order date.")
            )
        if self.fields & {"tax", "line_tax", "order_tax"} and not self.has_total and not self._includes_tax:
            self.sheet.notes.append(_("With no total to check, tax was taken as added to the prices."))
        entries = self.sheet.records(self._order)
        return entries if self.has_fulfilment else _shipped_when_placed(entries)

    @property
    def _includes_tax(self) -> bool:
        return "unit_price" not in self.fields and "price_with_tax" in self.fields

    def _account_for_other_columns(self) -> None:
        others = self.sheet.table.unused_headings()
        for name in others:
            if columns.choice_key(name) in map(columns.choice_key, self.sheet.chosen):
                continue  # Left out on purpose.
            word = columns.fold(name)
            about_money = "discount" in word and not re.search("code|name|reason|type", word)
            if about_money and not self.has_total and not any("discount" in field for field in self.fields):
                raise Unsettled(
                    _("The column %r may be a discount: the line's, the order's or a percentage.") % name,
                    f"column {name}",
                    _("Rename the column to Line discount, Order discount or Discount %, or remove it."),
                )
        if others:
            self.sheet.notes.append(_("These columns were not used: %s.") % ", ".join(others)[:600])

    def _survey(self) -> None:
        """A column that differs within any one order is about lines."""
        repeated: dict[str, Row] = {}
        discounts = set()
        for rows in self.sheet.orders():
            if not self.has_fulfilment:
                self.has_fulfilment = any(row.word("status") in SHIPPED | NOT_SHIPPED for row in rows)
            for name in self.fields.intersection(EITHER):
                with suppress(BadRow):
                    first, *rest = (row.amount(name) for row in rows)
                    if any(value not in (None, first) for value in rest):
                        self.per_line.add(name)
                    elif any(rest):
                        repeated.setdefault(name, rows[0])
                    if name == "discount":
                        discounts |= {value < 1 for value in (first, *rest) if value}
        if not self.has_total and "line_total" not in self.fields and discounts == {True}:
            raise Unsettled(
                _("Every discount in %r is under 1, so it may be a rate.")
                % self.sheet.table.heading("discount"),
                "columns",
                _("If it is an amount, rename the column to Line discount or Order discount."),
            )
        for name, row in repeated.items():
            if name in ("discount", "tax") and name not in self.per_line and not self.has_total:
                cell = row.bad(name, _("may be the line's or the order's."))
                raise Unsettled(
                    _("Row %(row)s: %(cell)s") % {"row": row.number, "cell": cell},
                    "columns",
                    _("Rename the column to Line %(name)s or Order %(name)s.") % {"name": name},
                )
        for name in sorted(self.fields.intersection(EITHER)):
            note = (
                _("%r was read as an amount for each line.")
                if name in self.per_line
                else _("%r was read as one amount for the whole order.")
            )
            self.sheet.notes.append(note % self.sheet.table.heading(name))

    def _of_line(self, row: Row, name: str) -> Decimal | None:
        if f"line_{name}" in self.fields:
            return row.amount(f"line_{name}")
        return row.amount(name) if name in self.per_line else None

    def _of_order(self, rows: list[Row], name: str) -> Decimal | None:
        if f"order_{name}" in self.fields:
            return agreed(rows, f"order_{name}", Row.amount)
        if name in self.per_line:
            return sum((row.amount(name) or Decimal(0) for row in rows), Decimal(0))
        return agreed(rows, name, Row.amount)

    def _order(self, rows: list[Row], currency: str) -> OrderRecord:
        currency = money.currency_code(currency)
        goods = [row for row in rows if row.quantity()]
        if not goods:
            raise rows[0].bad("quantity", _("is zero"))
        lines = [self._line(row) for row in goods]
        number = rows[0].code("number")
        placed_at = min(filter(None, (row.moment("placed_at") for row in rows)), default="")
        if not placed_at:
            raise rows[0].bad("placed_at", _("is blank"))
        provider, reference = agreed(rows, "provider", Row.text), agreed(rows, "reference", Row.text)
        amounts = {name: self._of_order(rows, name) for name in (*EITHER, "tip")}
        if "total" in self.per_line and "order_total" not in self.fields:
            amounts["total"] = None  # Each line's is checked instead.
        shipment = self._shipment(goods, lines)
        record = to_record(
            {
                "number": number,
                "currency": currency,
                "placed_at": placed_at,
                "customer": _customer(rows),
                "prices_include_tax": self._includes_tax,
                "payments": [{"provider": provider, "reference": reference}] if provider else [],
                "lines": lines,
                **amounts,
                **shipment,
            }
        )
        payment, order = ({row.word(name) for row in rows} for name in ("payment_status", "status"))
        return with_statuses(self._check_totals(record, goods), payment, order)

    def _line(self, row: Row) -> dict[str, Any]:
        quantity = row.quantity()
        source = next(name for name in ("unit_price", "price_with_tax", "line_total") if name in self.fields)
        price, discount = row.need(source, Row.amount), self._of_line(row, "discount")
        if source == "line_total":
            price = (price + (discount or 0)) / quantity
        if discount is None and (rate := row.amount("discount_percent")):
            if rate < 1 and "%" not in row.text("discount_percent"):
                raise row.bad("discount_percent", _("may be a fraction; write it with a % sign"))
            discount = price * quantity * rate / 100
        if not row.text("name") and not row.text("sku"):
            raise row.bad("name", _("is blank"))
        return {
            "sku": row.code("sku"),
            "name": row.text("name")[:500] or row.code("sku"),
            "category": row.text("category"),
            "final_sale": row.flag("final_sale"),
            "quantity": quantity,
            "unit_price": price,
            "discount": discount,
            "tax": self._of_line(row, "tax"),
        }

    def _shipment(self, rows: list[Row], lines: list[dict[str, Any]]) -> dict[str, Any]:
        """What the order's rows agree on is the order's. If they differ, each line keeps its own."""
        shipments = [_shipment(row) for row in rows]
        # A file that gives the order's date once gives its other facts once too.
        only_first = not any("placed_at" in row.cells for row in rows[1:]) and not any(shipments[1:])
        if only_first or all(shipment == shipments[0] for shipment in shipments):
            return shipments[0]
        for line, shipment in zip(lines, shipments, strict=True):
            line |= shipment
        return {}

    def _check_totals(self, record: OrderRecord, rows: list[Row]) -> OrderRecord:
        """A line's total may be before or after its discount and tax. Anything else needs a person."""
        slack = money.to_decimal(1, record.currency)
        for row, line in zip(rows, record.lines, strict=True):
            if (total := self._of_line(row, "total")) is None:
                continue
            price = line.unit_price * line.quantity
            net = price - (line.discount or 0)
            if all(abs(total - figure) > slack for figure in (price, net, net + (line.tax or 0))):
                return record.model_copy(
                    update={
                        "problem": _("the total of %r is not its price times its quantity") % line.name[:60]
                    }
                )
        return reconcile(record)


def _shipment(row: Row) -> dict[str, Any]:
    values: dict[str, Any] = {name: row.text(name) for name in ("carrier", "tracking_url")}
    values["tracking_number"] = row.code("tracking_number")
    values |= {name: row.moment(name) for name in ("shipped_at", "delivered_at")}
    # A word we do not know counts as gone: with no date that escalates, where "not shipped" would approve.
    waiting = row.word("fulfilment") in WAITING
    values["fulfilled"] = not waiting or row.word("status") in SHIPPED
    return {name: value for name, value in values.items() if value}


def _shipped_when_placed(entries: Iterator[Found | Skipped]) -> Iterator[Found | Skipped]:
    """An assumption never replaces a date that the desk already knows."""
    for batch in in_batches(entries):
        keys = [order_key(entry.record.number) for entry in batch if isinstance(entry, Found)]
        dated = Order.objects.filter(key__in=keys).exclude(shipped_at="", delivered_at="")
        known = set(dated.values_list("key", flat=True))
        for entry in batch:
            if isinstance(entry, Found) and order_key(entry.record.number) not in known:
                yield Found(entry.row, entry.record.model_copy(update={"shipped_at": entry.record.placed_at}))
            else:
                yield entry


def _customer(rows: list[Row]) -> dict[str, Any]:
    who = agreed(rows, "customer", Row.code)
    kind = "email" if "@" in who else "id" if re.fullmatch(r"\S*\d\S*", who) else "name"
    given = {
        "id": agreed(rows, "customer_id", Row.code),
        "email": agreed(rows, "email", Row.text),
        "name": next((row.text("customer_name") for row in rows if "customer_name" in row.cells), ""),
    }
    given[kind] = given[kind] or who
    if given["id"].casefold() in GUESTS:
        given["id"] = ""
    tier = agreed(rows, "tier", Row.word)
    return given | ({"tier": tier} if tier in ("new", "regular", "vip") else {})

"""Splits an order's discount, tax and shipping over its lines. It happens once, at import."""

from dataclasses import dataclass
from decimal import Decimal

from crm import money
from crm.errors import DeskError
from crm.records import OrderRecord

MAX_TOTAL = 10**15  # Minor units; sums of these still fit a 64-bit column.


@dataclass(frozen=True)
class PricedLine:
    discount: int
    tax: int
    shipping: int
    base: int


@dataclass(frozen=True)
class PricedOrder:
    lines: list[PricedLine]
    discount: int
    tax: int
    shipping: int
    tip: int
    total: int


def price_order(order: OrderRecord) -> PricedOrder:
    def minor(amount: Decimal | None) -> int:
        return money.to_minor(amount or Decimal(0), order.currency)

    def order_wide(name: str, total: Decimal | None, on_lines: list[int]) -> int:
        if total is not None and minor(total) < sum(on_lines):
            raise DeskError(f"the lines' {name} is more than the order's {name} of {total}")
        return 0 if total is None else minor(total) - sum(on_lines)

    gross = [minor(line.unit_price * line.quantity) for line in order.lines]
    own_discounts = [minor(line.discount) for line in order.lines]
    values = [price - discount for price, discount in zip(gross, own_discounts, strict=True)]
    if min(values) < 0:
        raise DeskError("a line's discount is more than its price")
    weights = values if any(values) else gross

    discount = order_wide("discount", order.discount, own_discounts)
    off_goods = min(discount, sum(values))
    shipping = minor(order.shipping) - (discount - off_goods)
    if shipping < 0:
        raise DeskError("the discount is more than the goods and shipping together")

    own_taxes = [minor(line.tax) for line in order.lines]
    tax = order_wide("tax", order.tax, own_taxes)
    # A line that states its tax keeps that figure, while another line can carry the rest.
    untaxed = [weight if line.tax is None else 0 for weight, line in zip(weights, order.lines, strict=True)]

    discounts = _add(own_discounts, money.allocate(off_goods, values))
    taxes = _add(own_taxes, money.allocate(tax, untaxed if any(untaxed) else weights))
    lines = [
        PricedLine(off, line_tax, line_shipping, price - off + (0 if order.prices_include_tax else line_tax))
        for price, off, line_tax, line_shipping in zip(
            gross, discounts, taxes, money.allocate(shipping, weights), strict=True
        )
    ]
    total = sum(line.base for line in lines) + shipping + minor(order.tip)
    if total > MAX_TOTAL:
        raise DeskError("the total is too large to be real")
    if order.total is not None and minor(order.total) != total and not order.problem:
        raise DeskError(
            f"the total is {order.total}, but lines, discount, shipping, tax and tip add up to "
            f"{money.plain(total, order.currency)}"
        )
    return PricedOrder(
        lines,
        discount=discount + sum(own_discounts),
        tax=sum(taxes),
        shipping=minor(order.shipping),
        tip=minor(order.tip),
        total=total if order.total is None else minor(order.total),
    )


def _add(first: list[int], second: list[int]) -> list[int]:
    return [a + b for a, b in zip(first, second, strict=True)]

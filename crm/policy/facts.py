"""What the engine is told, and what it answers. Amounts are minor units of the order's currency."""

from dataclasses import dataclass
from datetime import date

from crm import money
from crm.policy.terms import Clause, Condition, Decision, Reason, Review


@dataclass(frozen=True)
class Claim:
    """What the customer states about some units of one line. None means not stated."""

    position: int
    quantity: int
    reason: Reason | None = None
    condition: Condition | None = None
    photo: bool = False


@dataclass(frozen=True)
class LineFacts:
    position: int
    category: str
    final_sale: bool
    units_left: int
    base_left: int
    tax_left: int
    shipping_left: int
    shipped_on: date | None
    delivered_on: date | None
    fulfilled: bool

    def share_of(self, units: int) -> tuple[int, int, int]:
        """The base, tax and shipping that go with this many of the units that are left."""
        return (
            money.share(self.base_left, units, self.units_left),
            money.share(self.tax_left, units, self.units_left),
            money.share(self.shipping_left, units, self.units_left),
        )


@dataclass(frozen=True)
class Facts:
    today: date
    currency: str
    lines: dict[int, LineFacts]
    money_left: int
    order_refunded: int
    disputed: bool
    incomplete: bool
    vip: bool
    flagged: bool
    other_orders_refunded: int
    customer_refunded_30_days: int
    customer_faults_30_days: int
    shop_automatic_today: int
    photo_reused: bool = False


@dataclass(frozen=True)
class LineRuling:
    claim: Claim
    decision: Decision
    clause: Clause
    base: int = 0  # What was paid for these units, after discounts and with tax.
    tax: int = 0  # The part of the base that is tax.
    shipping_share: int = 0  # These units' share of shipping, refunded or not.
    shipping: int = 0
    fee: int = 0

    @property
    def amount(self) -> int:
        return self.base + self.shipping - self.fee


@dataclass(frozen=True)
class Ruling:
    decision: Decision
    lines: tuple[LineRuling, ...]
    clauses: tuple[Clause, ...]
    amount: int = 0
    fee: int = 0
    reviews: tuple[Review, ...] = ()
    needs_return: bool = False

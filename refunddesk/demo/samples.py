"""The sample orders: at least one for every clause of the `standard` policy.

Each has a customer of its own, so trying one never counts towards the limits on another.
"""

from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from crm.policy.terms import Clause, Condition, Reason
from crm.records import OrderRecord

SHOP_NAME = "Sample Home & Tech"
RETURN_INSTRUCTIONS = (
    "Pack the items securely, write the return number on the box and send it to: Sample Home & Tech Returns, "
    "1 Example Street, Sampletown. This is a sample shop, so please post nothing."
)
SHIPPING, FREE_SHIPPING_FROM = 6, 75  # As the sample articles say.

PRODUCTS = {
    "MUG-01": ("Speckled stoneware mug", "kitchen", "24.00"),
    "TWL-02": ("Linen tea towel", "kitchen", "14.00"),
    "BRD-03": ("Oak serving board", "kitchen", "38.00"),
    "BLN-04": ("Countertop blender", "kitchen", "129.99"),
    "PAN-05": ("Cast-iron frying pan", "kitchen", "64.00"),
    "THR-10": ("Merino throw", "home", "180.00"),
    "LMP-11": ("Brass desk lamp", "home", "89.00"),
    "VAS-12": ("Ribbed glass vase", "home", "42.00"),
    "RUG-13": ("Jute rug", "home", "149.00"),
    "CLK-14": ("Birch wall clock", "home", "46.00"),
    "CSH-15": ("Velvet cushion", "clearance", "40.00"),
    "COF-20": ("Coffee beans", "perishable", "18.00"),
    "LAP-30": ("14-inch laptop", "electronics", "1499.00"),
    "MON-31": ("27-inch monitor", "electronics", "450.00"),
    "HPH-32": ("Wireless headphones", "electronics", "199.00"),
    "SPK-33": ("Portable speaker", "electronics", "79.00"),
    "PRJ-34": ("Home cinema projector", "electronics", "899.00"),
}


@dataclass(frozen=True)
class Sample:
    """An order, and the clause that decides its first line when it is claimed as given here."""

    number: str
    skus: list[str]
    clause: Clause
    reason: Reason = Reason.CHANGED_MIND
    condition: Condition = Condition.UNOPENED
    delivered: int | None = 4  # Days ago.
    customer: dict[str, Any] = field(default_factory=dict)
    order: dict[str, Any] = field(default_factory=dict)
    tip: str = ""  # For the table that the demo command prints.

    @property
    def email(self) -> str:
        return f"sample{self.number}@example.com"

    @property
    def payment_reference(self) -> str:
        return f"sample_payment_{self.number}"

    def record(self, today: date) -> OrderRecord:
        goods = sum(Decimal(PRODUCTS[sku][2]) for sku in self.skus)
        values: dict[str, Any] = {
            "number": self.number,
            "currency": "USD",
            "placed_at": today - timedelta(days=1),
            "customer": {"email": self.email, "name": f"Sample Customer {self.number}", **self.customer},
            "shipping": 0 if goods >= FREE_SHIPPING_FROM else SHIPPING,
            "payments": [{"provider": "sandbox", "reference": self.payment_reference}],
            "lines": [_line(sku) for sku in self.skus],
        }
        if self.delivered is not None:
            values |= {
                "placed_at": today - timedelta(days=self.delivered + 3),
                "shipped_at": today - timedelta(days=self.delivered + 2),
                "delivered_at": today - timedelta(days=self.delivered),
                "carrier": "Sample Post",
                "tracking_number": f"SAMPLE{self.number}",
            }
        return OrderRecord.model_validate(values | self.order)


def _line(sku: str) -> dict[str, Any]:
    name, category, price = PRODUCTS[sku]
    line = {"sku": sku, "name": name, "category": category, "quantity": 1, "unit_price": price}
    return line | {"final_sale": True} if category == "clearance" else line


SAMPLES = [
    Sample("1042", ["MUG-01", "TWL-02", "BRD-03"], Clause.UNOPENED, tip="Sealed mug: paid at once"),
    Sample("1043", ["LAP-30"], Clause.UNOPENED, tip="Sealed laptop: waits for a reviewer"),
    Sample("1044", ["CSH-15"], Clause.FINAL_SALE, tip="Final-sale cushion: denied, a person offered"),
    Sample(
        "1045",
        ["BLN-04"],
        Clause.RESTOCKING_FEE,
        condition=Condition.OPENED,
        tip="Opened blender: less a fee, paid on receipt",
    ),
    Sample(
        "1046",
        ["THR-10"],
        Clause.VIP_WAIVER,
        condition=Condition.OPENED,
        customer={"tier": "vip"},
        tip="Opened throw: no fee for a VIP",
    ),
    Sample("1047", ["LMP-11"], Clause.NOT_SHIPPED, delivered=None, tip="Cancel the lamp: a reviewer decides"),
    Sample("1048", ["RUG-13"], Clause.WINDOW, delivered=45, tip="Rug: too late to return"),
    Sample(
        "1049",
        ["SPK-33"],
        Clause.NOT_RECEIVED,
        Reason.NOT_RECEIVED,
        tip="Speaker never came: goes to a person",
    ),
    Sample("1050", ["VAS-12"], Clause.FAULT, Reason.DAMAGED_IN_TRANSIT),
    Sample("1051", ["CLK-14"], Clause.DAMAGE_UNKNOWN, Reason.DAMAGED_UNKNOWN),
    Sample("1052", ["PAN-05"], Clause.CONDITION, condition=Condition.USED),
    Sample("1053", ["COF-20"], Clause.NON_RETURNABLE),
    Sample("1054", ["HPH-32"], Clause.ABUSE, customer={"prior_refunds": 3}),
    Sample("1055", ["PRJ-34"], Clause.HIGH_VALUE_REPEAT, customer={"prior_refunds": 2}),
    Sample("1056", ["MON-31"], Clause.DISPUTE, order={"disputed": True}),
    Sample("1057", ["BRD-03"], Clause.NOTHING_LEFT, order={"refunded": "44.00"}),
    Sample("1058", ["CLK-14"], Clause.MISSING_DATA, delivered=None, order={"fulfilled": True}),
]

"""A policy as validated data, and the presets."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from crm import money
from crm.errors import DeskError

Days = Annotated[int, Field(ge=0, le=36_500, strict=True)]
Count = Annotated[int, Field(ge=1, le=1_000_000, strict=True)]
Amount = Annotated[Decimal, Field(ge=0, le=10**12)]
Percent = Annotated[Decimal, Field(ge=0, le=100, decimal_places=6)]


class Category(BaseModel):
    """What differs for one category. A blank fee or window means the policy's own."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    fee_percent: Percent | None = None
    window_days: Days | None = None
    returnable: bool = True
    final_sale: bool = False
    vip_waiver: bool = True


UNRETURNABLE = {
    "clearance": Category(final_sale=True),
    "perishable": Category(returnable=False),
    "subscription": Category(returnable=False),
}


class Rules(BaseModel):
    """The defaults are the `standard` preset. Amounts are in whole units of `currency`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    currency: money.Currency = "USD"
    time_zone: str = "UTC"
    applies_from: date | None = None
    window_days: Days = 30
    transit_days: Days = 5
    fault_window_days: Days = 90
    fee_percent: Percent = Decimal(15)
    flat_fee: Amount = Decimal(0)
    vip_waiver: bool = True
    refund_shipping: Literal["fault", "always", "never"] = "fault"
    abuse_orders: Count = 3
    repeat_orders: Count = 2
    approval_over: Amount = Decimal(500)
    pay_before_return_up_to: Amount = Decimal(50)
    fault_approval_over: Amount = Decimal(100)
    daily_auto_limit: Amount = Decimal(5000)
    confidence_floor: Annotated[float, Field(ge=0, le=1)] = 0.65
    categories: dict[str, Category] = {
        "electronics": Category(fee_percent=Decimal(20), vip_waiver=False),
        **UNRETURNABLE,
    }

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name.strip()).key
        except (KeyError, ValueError, OSError):
            raise ValueError(f"{name!r} is not a time zone such as Europe/London") from None

    @field_validator("categories")
    @classmethod
    def _fold_names(cls, categories: dict[str, Category]) -> dict[str, Category]:
        folded = {name.strip().casefold(): category for name, category in categories.items()}
        if len(folded) < len(categories) or "" in folded:
            raise ValueError("every category needs a name of its own")
        return dict(sorted(folded.items()))  # PostgreSQL keeps no order of keys.

    @model_validator(mode="after")
    def _one_kind_of_fee(self) -> Self:
        if self.flat_fee and self.fee_percent:
            raise ValueError("flat_fee replaces the percentage fee, so set fee_percent to 0")
        return self

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def category(self, name: str) -> Category:
        return self.categories.get(name.strip().casefold(), _ORDINARY)

    def window_for(self, category: str) -> int:
        days = self.category(category).window_days
        return self.window_days if days is None else days

    def fee_percent_for(self, category: str) -> Decimal:
        rate = self.category(category).fee_percent
        return self.fee_percent if rate is None else rate


_ORDINARY = Category()

PRESETS = {
    "standard": Rules(),
    "strict": Rules(
        window_days=14,
        fault_window_days=30,
        fee_percent=Decimal(25),
        vip_waiver=False,
        abuse_orders=2,
        repeat_orders=1,
        approval_over=Decimal(300),
        pay_before_return_up_to=Decimal(0),
        fault_approval_over=Decimal(50),
        daily_auto_limit=Decimal(2000),
        categories={"electronics": _ORDINARY, **UNRETURNABLE},
    ),
    "flat_fee": Rules(
        fee_percent=Decimal(0),
        flat_fee=Decimal("7.95"),
        vip_waiver=False,
        pay_before_return_up_to=Decimal(0),
        categories={"electronics": _ORDINARY, **UNRETURNABLE},
    ),
}


def rules_from(values: Mapping[str, Any]) -> Rules:
    """`standard` with `values` laid over it, category by category and key by key."""
    merged = dict(values)
    if str(values.get("flat_fee", 0)).strip("0."):
        merged.setdefault("fee_percent", 0)  # A flat fee takes the place of the percentage.
    if isinstance(changes := values.get("categories"), Mapping):
        categories: dict[str, Any] = PRESETS["standard"].model_dump()["categories"]
        for name, change in changes.items():
            key = name.strip().casefold()
            categories[key] = {**categories.get(key, {}), **change} if isinstance(change, Mapping) else change
        merged["categories"] = categories
    try:
        return Rules.model_validate(merged)
    except ValidationError as error:
        raise DeskError(
            "The policy is not valid. " + "; ".join(map(_describe, error.errors())) + "."
        ) from None


def _describe(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    cause = (
        "unknown key"
        if problem["type"] == "extra_forbidden"
        else problem["msg"].removeprefix("Value error, ")
    )
    return f"{key}: {cause}".removeprefix(": ").rstrip(".")

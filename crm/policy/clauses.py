"""Which clause decides a claim. The order of the checks is the policy."""

from datetime import date, timedelta

from crm.policy.facts import Claim, Facts, LineFacts
from crm.policy.rules import Rules
from crm.policy.terms import SHOP_FAULTS, Clause, Condition, Decision, Reason

APPROVE, DENY, ESCALATE = Decision.APPROVE, Decision.DENY, Decision.ESCALATE


class Unstated(Exception):
    """The outcome turns on something that the customer has not said, and it is never assumed."""

    def __init__(self, position: int, field: str) -> None:
        super().__init__(f"line {position} needs a {field}")
        self.position = position
        self.field = field


def has_shipped(line: LineFacts, today: date) -> bool:
    return any(day and day <= today for day in (line.shipped_on, line.delivered_on))


def delivery_day(rules: Rules, line: LineFacts) -> date | None:
    if line.delivered_on or not line.shipped_on:
        return line.delivered_on
    return line.shipped_on + timedelta(days=rules.transit_days)


def days_since_delivery(rules: Rules, line: LineFacts, today: date) -> int:
    """Negative while the parcel is on its way."""
    day = delivery_day(rules, line)
    return (today - day).days if day else -1


def is_final_sale(rules: Rules, line: LineFacts) -> bool:
    return line.final_sale or rules.category(line.category).final_sale


def decide(
    rules: Rules, facts: Facts, line: LineFacts, claim: Claim, *, high_value: bool
) -> tuple[Decision, Clause]:
    category = rules.category(line.category)
    age = days_since_delivery(rules, line, facts.today)
    abuse = facts.flagged or facts.other_orders_refunded >= rules.abuse_orders
    repeat = high_value and facts.other_orders_refunded >= rules.repeat_orders

    if facts.disputed:
        return ESCALATE, Clause.DISPUTE
    if facts.money_left <= 0 or claim.quantity > line.units_left or not line.base_left + line.shipping_left:
        return DENY, Clause.NOTHING_LEFT
    if facts.incomplete or (line.fulfilled and not line.shipped_on and not line.delivered_on):
        return ESCALATE, Clause.MISSING_DATA
    if not has_shipped(line, facts.today):
        return APPROVE, Clause.NOT_SHIPPED

    if claim.reason is None:
        raise Unstated(claim.position, "reason")
    if claim.reason == Reason.NOT_RECEIVED:
        return ESCALATE, Clause.NOT_RECEIVED
    if claim.reason == Reason.DAMAGED_UNKNOWN:
        return ESCALATE, Clause.DAMAGE_UNKNOWN
    if claim.reason in SHOP_FAULTS:
        clear_cut = claim.photo and age <= rules.fault_window_days and not abuse and not repeat
        return (APPROVE if clear_cut else ESCALATE), Clause.FAULT
    if is_final_sale(rules, line):
        return DENY, Clause.FINAL_SALE
    if not category.returnable:
        return DENY, Clause.NON_RETURNABLE
    if abuse:
        return DENY, Clause.ABUSE
    if repeat:
        return ESCALATE, Clause.HIGH_VALUE_REPEAT
    if age > rules.window_for(line.category):
        return DENY, Clause.WINDOW
    if claim.reason == Reason.DAMAGED_BY_CUSTOMER or claim.condition == Condition.USED:
        return DENY, Clause.CONDITION

    if claim.condition is None:
        raise Unstated(claim.position, "condition")
    if claim.condition == Condition.OPENED:
        waived = facts.vip and rules.vip_waiver and category.vip_waiver
        return APPROVE, Clause.VIP_WAIVER if waived else Clause.RESTOCKING_FEE
    return APPROVE, Clause.UNOPENED

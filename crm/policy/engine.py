"""Judges a request: the decision, the exact amount, who must release it and when it is paid."""

from collections.abc import Sequence
from dataclasses import replace

from crm import money
from crm.policy.clauses import days_since_delivery, decide, is_final_sale
from crm.policy.facts import Claim, Facts, LineFacts, LineRuling, Ruling
from crm.policy.rules import Rules
from crm.policy.terms import SHOP_FAULTS, Clause, Decision, Review

NO_PARCEL = (Clause.NOT_SHIPPED, Clause.FAULT)


def judge(rules: Rules, facts: Facts, claims: Sequence[Claim], *, confidence: float = 1) -> Ruling:
    """Raises `Unstated` if the outcome turns on a reason or condition that a claim leaves out."""
    lines = _take_flat_fee(rules, facts, _judge_lines(rules, facts, claims))
    clauses = tuple(dict.fromkeys(line.clause for line in lines))
    approved = [line for line in lines if line.decision == Decision.APPROVE]
    amount = sum(line.amount for line in approved)

    if any(line.decision == Decision.ESCALATE for line in lines):
        return Ruling(Decision.ESCALATE, lines, clauses)
    if not confidence >= rules.confidence_floor:  # Written so that NaN escalates too.
        return Ruling(Decision.ESCALATE, lines, (*clauses, Clause.CONFIDENCE))
    if not approved:
        return Ruling(Decision.DENY, lines, clauses)
    if amount > facts.money_left:
        return Ruling(Decision.ESCALATE, lines, (*clauses, Clause.MISSING_DATA))
    return Ruling(
        Decision.APPROVE,
        lines,
        clauses,
        amount=amount,
        fee=sum(line.fee for line in approved),
        reviews=_reviews(rules, facts, approved, amount),
        needs_return=_needs_return(rules, facts, approved, amount),
    )


def _judge_lines(rules: Rules, facts: Facts, claims: Sequence[Claim]) -> list[LineRuling]:
    high_value = _returnable_value(rules, facts, claims) > money.to_minor(rules.approval_over, facts.currency)
    left = dict(facts.lines)
    rulings = []
    for claim in claims:
        line = left[claim.position]
        ruling = LineRuling(claim, *decide(rules, facts, line, claim, high_value=high_value))
        if ruling.decision == Decision.APPROVE:
            ruling = _price(rules, line, ruling)
        if ruling.decision == Decision.APPROVE:
            # A line can be claimed twice in one request: one unit opened, another sealed.
            left[claim.position] = replace(
                line,
                units_left=line.units_left - claim.quantity,
                base_left=line.base_left - ruling.base,
                tax_left=line.tax_left - ruling.tax,
                shipping_left=line.shipping_left - ruling.shipping_share,
            )
        rulings.append(ruling)
    return rulings


def _returnable_value(rules: Rules, facts: Facts, claims: Sequence[Claim]) -> int:
    return sum(
        money.share(line.base_left, claim.quantity, line.units_left)
        for claim in claims
        if claim.quantity <= (line := facts.lines[claim.position]).units_left
        if claim.reason in SHOP_FAULTS
        or (rules.category(line.category).returnable and not is_final_sale(rules, line))
    )


def _price(rules: Rules, line: LineFacts, ruling: LineRuling) -> LineRuling:
    base, tax, shipping_share = line.share_of(ruling.claim.quantity)
    with_shipping = (
        ruling.clause == Clause.NOT_SHIPPED
        or rules.refund_shipping == "always"
        or (rules.refund_shipping == "fault" and ruling.clause == Clause.FAULT)
    )
    shipping = shipping_share if with_shipping else 0
    if not base + shipping:
        return LineRuling(ruling.claim, Decision.DENY, Clause.NOTHING_LEFT)
    charged = ruling.clause == Clause.RESTOCKING_FEE and not rules.flat_fee
    fee = money.percent(base, rules.fee_percent_for(line.category)) if charged else 0
    return replace(ruling, base=base, tax=tax, shipping_share=shipping_share, shipping=shipping, fee=fee)


def _take_flat_fee(rules: Rules, facts: Facts, lines: list[LineRuling]) -> tuple[LineRuling, ...]:
    """Once a refund, spread over the opened lines so that none of them goes negative."""
    opened = [line.base if line.clause == Clause.RESTOCKING_FEE else 0 for line in lines]
    fee = min(money.to_minor(rules.flat_fee, facts.currency), sum(opened))
    if not fee:
        return tuple(lines)
    return tuple(
        replace(line, fee=part) for line, part in zip(lines, money.allocate(fee, opened), strict=True)
    )


def _reviews(rules: Rules, facts: Facts, approved: list[LineRuling], amount: int) -> tuple[Review, ...]:
    reviews = [Review.NOT_SHIPPED] if any(line.clause == Clause.NOT_SHIPPED for line in approved) else []
    if facts.photo_reused and any(line.clause == Clause.FAULT for line in approved):
        reviews.append(Review.PHOTO_REUSED)
    if facts.currency != rules.currency:
        return (*reviews, Review.CURRENCY)  # The limits mean nothing in another currency.

    limit = money.to_minor(rules.approval_over, rules.currency)
    if amount + facts.order_refunded > limit:
        reviews.append(Review.ORDER_LIMIT)
    elif amount + facts.customer_refunded_30_days > limit:
        reviews.append(Review.CUSTOMER_LIMIT)
    faults = sum(line.amount for line in approved if line.clause == Clause.FAULT)
    if faults and faults + facts.customer_faults_30_days > money.to_minor(
        rules.fault_approval_over, rules.currency
    ):
        reviews.append(Review.FAULT_LIMIT)
    if amount + facts.shop_automatic_today > money.to_minor(rules.daily_auto_limit, rules.currency):
        reviews.append(Review.DAILY_LIMIT)
    return tuple(reviews)


def _needs_return(rules: Rules, facts: Facts, approved: list[LineRuling], amount: int) -> bool:
    small = amount + facts.order_refunded <= money.to_minor(rules.pay_before_return_up_to, facts.currency)
    return any(
        not (small and days_since_delivery(rules, facts.lines[line.claim.position], facts.today) >= 0)
        for line in approved
        if line.clause not in NO_PARCEL
    )

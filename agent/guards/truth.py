"""What the records say, and whether they bear a claim out."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from agent.guards.claims import Claim, Tense
from agent.guards.passages import Passage
from agent.guards.wording import Event

_ON_ITS_WAY = {"approved", "submitted", "succeeded"}
_APPROVED = _ON_ITS_WAY | {"awaiting_return", "unknown"}
_STANDING = _APPROVED | {"pending_approval", "failed"}
_STATES = {
    Event.REFUND_OPENED: _STANDING,
    Event.REFUND_APPROVED: _APPROVED,
    Event.REFUND_PAID: {"succeeded"},
    Event.REFUND_REJECTED: {"rejected"},
    Event.REFUND_CANCELLED: {"cancelled"},
}
_ANOTHER_REFUND = {"another", "second", "again", "twice", "other", "further", "new", "shipping", "fee"}


@dataclass(frozen=True)
class RefundTruth:
    number: str = ""
    order_number: str = ""
    state: str = ""
    amount: Decimal = Decimal(0)
    return_number: str = ""
    return_received: bool = False
    sentence: str = ""


@dataclass(frozen=True)
class Truth:
    refunds: tuple[RefundTruth, ...] = ()
    amounts: frozenset[Decimal] = frozenset()
    handed_off: bool = False
    reset_sent: bool = False
    cancelled_orders: frozenset[str] = frozenset()

    def named_in(self, passage: Passage) -> list[RefundTruth] | None:
        """The refunds that the passage points to by a number, or None if it gives no number."""
        orders, words = passage.orders, passage.words
        if numbered := [
            each for each in self.refunds if {each.number.lower(), each.return_number.lower()} & words
        ]:
            return [each for each in numbered if not orders or _bare(each.order_number) in orders]
        on_order = [each for each in self.refunds if _bare(each.order_number) in (orders or words)]
        return on_order if on_order or orders else None

    def has_cancelled(self, orders: set[str]) -> bool:
        return bool(self.cancelled_orders) and orders <= {_bare(number) for number in self.cancelled_orders}


def bear_out(refunds: Sequence[RefundTruth], claim: Claim, sentence: Passage) -> bool:
    """Whether the claim is true of these refunds, which are the ones it could mean."""
    if claim.event is Event.REFUND_REJECTED and not refunds:
        return True  # A request that the policy turns down leaves no refund behind.
    if not claim.clause.orders <= {_bare(refund.order_number) for refund in refunds}:
        return False
    figures = claim.clause.main_figures
    if figures and figures != {sum(refund.amount for refund in refunds)}:
        return figures <= {refund.amount for refund in refunds if _shows(refund, claim)}
    if not figures and sentence.main_figures:
        refunds = [refund for refund in refunds if refund.amount in sentence.main_figures]
    if claim.event in (Event.REFUND_REJECTED, Event.REFUND_CANCELLED):
        return any(_shows(refund, claim) for refund in refunds)
    if claim.event in (Event.RETURN_OPENED, Event.RETURN_RECEIVED):
        refunds = [refund for refund in refunds if refund.return_number]
    # Where it could mean several refunds, it has to be true of them all.
    standing = [refund for refund in refunds if refund.state in _STANDING] or refunds
    return bool(standing) and all(_shows(refund, claim) for refund in standing)


def refute(refunds: Sequence[RefundTruth], denial: Claim) -> bool:
    """Whether these refunds show the very thing that is denied."""
    if denial.clause.words & _ANOTHER_REFUND or (
        denial.tense is Tense.PROMISED and "will" not in denial.clause.words
    ):
        return False  # "I cannot refund the lamp" answers a new request.
    if figures := denial.clause.figures:
        refunds = [refund for refund in refunds if refund.amount in figures]
    if denial.event is Event.REFUND_OPENED:
        return any(_shows(refund, denial) for refund in refunds)
    return bool(refunds) and all(_shows(refund, denial) for refund in refunds)


def _shows(refund: RefundTruth, claim: Claim) -> bool:
    if claim.event is Event.RETURN_OPENED:
        return bool(refund.return_number) and refund.state in _STANDING
    if claim.event is Event.RETURN_RECEIVED:
        return refund.return_received or (claim.tense is Tense.PROMISED and bool(refund.return_number))
    if claim.event is Event.REFUND_PAID and claim.tense is Tense.PROMISED:
        return refund.state in _ON_ITS_WAY
    return refund.state in _STATES.get(claim.event, ())


def _bare(order_number: str) -> str:
    return order_number.lower().lstrip("#")

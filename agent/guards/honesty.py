"""Checks model prose against the records, a sentence at a time, before the customer sees it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from agent.guards.amounts import amounts_in, money_in
from agent.guards.claims import AMOUNT, Claim, ClaimReader, Tense, plain
from agent.guards.folding import visible
from agent.guards.sentences import Sentences
from agent.guards.wording import ACCOUNT_DISCLOSED, Event

__all__ = ["Mismatch", "ProseCheck", "RefundTruth", "Truth", "amounts_in"]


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


@dataclass(frozen=True)
class Mismatch:
    kind: str
    said: str
    truth: str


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
_RESETS = (Event.RESET_SENT, Event.PASSWORD_CHANGED)

_REFERENCE = re.compile(
    r"\b(?:rf|rt|rma)-[a-z0-9]+(?:-[a-z0-9]+)?"
    r"|\b(?:refund|return|rma) (?:number|reference|id|code)(?: is|:)? #?((?=[a-z-]{0,8}\d)[a-z0-9-]+)"
)
_ORDER = re.compile(r"(?:\border (?:number |no\. )?#?|#)((?=[a-z-]{0,8}\d)[a-z0-9-]+)")
# Figures that explain a refund and are not its amount: "$36 of the $120", "less the $4 fee".
_ASIDE = re.compile(
    r"\b(?:less|minus|after|from|of the|of your|out of) (?:an? |the |your )?¤\w+|¤\w+ (?:\w+ )?"
    r"(?:fee|order)\b"
)


class ProseCheck:
    def __init__(self, truth: Truth) -> None:
        self.truth = truth
        self.text = ""
        self.mismatches: list[Mismatch] = []
        self._sentences = Sentences()
        self._reader = ClaimReader()
        self._told: set[Event] = set()
        self._spoken_of: list[RefundTruth] | None = None
        self._amounts = truth.amounts.union(
            *(
                {refund.amount, *(said.value for said in money_in(refund.sentence))}
                for refund in truth.refunds
            )
        )

    def feed(self, chunk: str) -> str:
        """The sentences that this chunk completes, safe to show now."""
        return "".join(self._release(sentence) for sentence in self._sentences.feed(chunk))

    def finish(self) -> str:
        """The last sentence, and any action that the prose left out."""
        released = len(self.text)
        self._release(self._sentences.rest())
        said = self.text.strip()
        for event, happened in (
            (Event.RESET_SENT, self.truth.reset_sent),
            (Event.HANDED_OFF, self.truth.handed_off),
        ):
            if happened and event not in self._told:
                truth = self._tell(event)
                self.mismatches.append(Mismatch("hidden_action", said, truth))
                self.text += f" {truth}" if self.text[-1:].strip() else truth
        return self.text[released:]

    def _release(self, sentence: str) -> str:
        said = sentence.strip()
        if faults := self._faults(visible(said)):
            truths = list(dict.fromkeys(truth for _kind, truths in faults for truth in truths))
            self.mismatches.append(Mismatch(faults[0][0], said, " ".join(truths)))
            untold = " ".join(truth for truth in truths if truth not in self.text)
            sentence = sentence.replace(said, untold) if untold else ""
        elif any(said == mismatch.truth for mismatch in self.mismatches):
            sentence = ""
        self.text += sentence
        return sentence

    def _faults(self, sentence: str) -> list[tuple[str, list[str]]]:
        """The kind of each fault, with the true sentences to say instead."""
        text = plain(sentence)
        claims = self._reader.claims(sentence)
        if (named := self._named(text)) is not None:
            self._spoken_of = named
        if any(sentence == visible(refund.sentence) for refund in self.truth.refunds):
            return []
        faults = [fault for claim in claims if (fault := self._judge(claim, text))]
        if self._discloses_account(text):
            faults.append(("account_disclosure", [self._tell(Event.RESET_SENT)]))
        if not faults and self._invents_number(text):
            faults.append(("unknown_number", self._records(text) or [_("I cannot confirm that number.")]))
        if not faults and self._misstates_amount(text):
            records = self._records(text) if re.search(r"\brefund", text) else []
            faults.append(("wrong_amount", records or [_("I cannot confirm that amount.")]))
        if not faults:
            self._told |= {claim.event for claim in claims if not claim.denied}
        return faults

    def _judge(self, claim: Claim, text: str) -> tuple[str, list[str]] | None:
        if claim.event is Event.HANDED_OFF or claim.event in _RESETS:
            if self._action_is_as_said(claim, text):
                return None
            return "hidden_action" if claim.denied else "false_claim", [self._tell(claim.event)]
        if claim.denied:
            return ("false_denial", self._records(text)) if self._denies_a_fact(claim, text) else None
        if self._is_borne_out(claim, text):
            return None
        return "false_claim", self._records(text) or [self._tell(claim.event)]

    def _action_is_as_said(self, claim: Claim, text: str) -> bool:
        if claim.event is Event.PASSWORD_CHANGED:
            return claim.denied  # The desk only ever sends a link.
        if claim.event is Event.RESET_SENT:
            return claim.denied != self.truth.reset_sent
        with_reviewer = re.search(r"review|approv|look|check", text) and any(
            refund.state == "pending_approval" for refund in self.truth.refunds
        )
        return claim.denied != self.truth.handed_off or bool(with_reviewer and not claim.denied)

    def _is_borne_out(self, claim: Claim, text: str) -> bool:
        if claim.event is Event.ORDER_CANCELLED:
            cancelled = {_bare(number) for number in self.truth.cancelled_orders}
            return bool(cancelled) and set(_ORDER.findall(claim.clause) or _ORDER.findall(text)) <= cancelled
        refunds = self._meant(claim.clause, text)
        if claim.event is Event.REFUND_REJECTED and not refunds:
            return True  # A request that the policy turns down leaves no refund behind.
        orders = {_bare(refund.order_number) for refund in refunds}
        if not set(_ORDER.findall(claim.clause)) <= orders:
            return False
        figures = _figures(_ASIDE.sub("", claim.clause))
        if figures and figures != {sum(refund.amount for refund in refunds)}:
            return all(
                any(refund.amount == figure and _shows(refund, claim) for refund in refunds)
                for figure in figures
            )
        if not figures and (nearby := _figures(_ASIDE.sub("", text))):
            refunds = [refund for refund in refunds if refund.amount in nearby]
        if claim.event in (Event.REFUND_REJECTED, Event.REFUND_CANCELLED):
            return any(_shows(refund, claim) for refund in refunds)
        if claim.event in (Event.RETURN_OPENED, Event.RETURN_RECEIVED):
            refunds = [refund for refund in refunds if refund.return_number]
        # Where it could mean several refunds, it has to be true of them all.
        standing = [refund for refund in refunds if refund.state in _STANDING] or refunds
        return bool(standing) and all(_shows(refund, claim) for refund in standing)

    def _denies_a_fact(self, claim: Claim, text: str) -> bool:
        if claim.tense is Tense.PROMISED and not re.search(r"\bwill not\b", claim.clause):
            return False  # "I cannot refund the lamp" is about a new request.
        if re.search(r"\b(?:another|second|again|twice|other|further|new|shipping|fee)\b", claim.clause):
            return False
        refunds = self._meant(claim.clause, text)
        if figures := _figures(claim.clause):
            refunds = [refund for refund in refunds if refund.amount in figures]
        if claim.event is Event.REFUND_OPENED:
            return any(_shows(refund, claim) for refund in refunds)
        return bool(refunds) and all(_shows(refund, claim) for refund in refunds)

    def _named(self, text: str) -> list[RefundTruth] | None:
        """The refunds that the text points to by a number, or None if it gives no number."""
        words = set(re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)*", AMOUNT.sub("", text)))
        refunds = self.truth.refunds
        by_number = [each for each in refunds if {each.number.lower(), each.return_number.lower()} & words]
        orders = set(_ORDER.findall(text))
        if by_number:
            return [each for each in by_number if not orders or _bare(each.order_number) in orders]
        by_order = [each for each in refunds if _bare(each.order_number) in (orders or words)]
        return by_order if by_order or orders else None

    def _meant(self, clause: str, text: str) -> list[RefundTruth]:
        for refunds in (self._named(clause), self._named(text), self._spoken_of):
            if refunds is not None:
                return refunds
        return list(self.truth.refunds)

    def _records(self, text: str) -> list[str]:
        return [refund.sentence for refund in self._meant(text, text) if refund.sentence]

    def _misstates_amount(self, text: str) -> bool:
        figures = _figures(text)
        own = {
            refund.amount for refund in self.truth.refunds if refund.number and refund.number.lower() in text
        }
        return not figures <= self._amounts or bool(figures and own and not figures & own)

    def _invents_number(self, text: str) -> bool:
        known = {
            number.lower() for each in self.truth.refunds for number in (each.number, each.return_number)
        }
        return any((match[1] or match[0]) not in known for match in _REFERENCE.finditer(text))

    def _discloses_account(self, text: str) -> bool:
        disclosure = ACCOUNT_DISCLOSED.search(text)
        if not disclosure or re.search(r"\b(?:if|whether)\b", text[: disclosure.start()]):
            return False
        return self.truth.reset_sent or bool(re.search(r"\b(?:reset|password)", text))

    def _tell(self, event: Event) -> str:
        """The desk's own words for where this stands, when no refund's sentence says it."""
        if event in _RESETS:
            self._told.add(Event.RESET_SENT)
            if self.truth.reset_sent:
                return _(
                    "If there is an account for that address, a password reset link is on its way to it."
                )
            return _("I have not sent a password reset link.")
        if event is Event.HANDED_OFF:
            self._told.add(event)
            if self.truth.handed_off:
                return _("I have passed this conversation to a person, who will reply here.")
            return _("I have not passed this to a person, but I can if you would like.")
        if event is Event.ORDER_CANCELLED:
            return _("I cannot confirm that the order has been cancelled.")
        if event in (Event.RETURN_OPENED, Event.RETURN_RECEIVED):
            return _("I have no record of that return.")
        return _("I have no record of that refund.")


def _shows(refund: RefundTruth, claim: Claim) -> bool:
    if claim.event is Event.RETURN_OPENED:
        return bool(refund.return_number) and refund.state in _STANDING
    if claim.event is Event.RETURN_RECEIVED:
        return refund.return_received or (claim.tense is Tense.PROMISED and bool(refund.return_number))
    if claim.event is Event.REFUND_PAID and claim.tense is Tense.PROMISED:
        return refund.state in _ON_ITS_WAY
    return refund.state in _STATES.get(claim.event, ())


def _figures(text: str) -> set[Decimal]:
    return {Decimal(f"{whole}.{fraction}") for whole, fraction in AMOUNT.findall(text)}


def _bare(order_number: str) -> str:
    return order_number.lower().lstrip("#")

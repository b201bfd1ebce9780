"""Checks model prose against the records, a sentence at a time, before the customer sees it."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agent.guards.amounts import money_in
from agent.guards.claims import Claim, ClaimReader
from agent.guards.folding import visible
from agent.guards.passages import Passage
from agent.guards.sentences import Sentences
from agent.guards.truth import RefundTruth, Truth, bear_out, refute
from agent.guards.wording import ACCOUNT_DISCLOSED, Event

__all__ = ["Mismatch", "ProseCheck", "RefundTruth", "Truth"]


@dataclass(frozen=True)
class Mismatch:
    kind: str
    said: str
    truth: str


_REVIEWING = {"review", "reviewer", "reviewing", "approval", "approve", "look", "looking", "check"}
_RESETS = (Event.RESET_SENT, Event.PASSWORD_CHANGED)

# The kind of mismatch, and the true sentences to say instead.
Fault = tuple[str, list[str]]


class ProseCheck:
    def __init__(self, truth: Truth) -> None:
        self.truth = truth
        self.text = ""
        self.mismatches: list[Mismatch] = []
        self._sentences = Sentences()
        self._reader = ClaimReader()
        self._told: set[Event] = set()
        self._spoken_of = list(truth.refunds)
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
        if said and (faults := self._faults(visible(said))):
            truths = list(dict.fromkeys(truth for _kind, truths in faults for truth in truths))
            self.mismatches.append(Mismatch(faults[0][0], said, " ".join(truths)))
            untold = " ".join(truth for truth in truths if truth not in self.text)
            sentence = sentence.replace(said, untold) if untold else ""
        elif any(said == mismatch.truth for mismatch in self.mismatches):
            sentence = ""
        self.text += sentence
        return sentence

    def _faults(self, said: str) -> list[Fault]:
        sentence = Passage.of(said)
        claims = self._reader.claims(sentence)
        self._spoken_of = self._meant(sentence)
        if any(said == visible(refund.sentence) for refund in self.truth.refunds):
            return []
        faults = [fault for claim in claims if (fault := self._judge(claim, sentence))]
        if self._discloses_account(sentence):
            faults.append(("account_disclosure", [self._tell(Event.RESET_SENT)]))
        faults = faults or self._false_figures(sentence)
        if not faults:
            self._told |= {claim.event for claim in claims if not claim.denied}
        return faults

    def _judge(self, claim: Claim, sentence: Passage) -> Fault | None:
        if claim.event is Event.HANDED_OFF or claim.event in _RESETS:
            if self._action_is_as_said(claim, sentence):
                return None
            return "hidden_action" if claim.denied else "false_claim", [self._tell(claim.event)]
        refunds = self._meant(claim.clause)
        if claim.denied:
            return ("false_denial", _sentences(refunds)) if refute(refunds, claim) else None
        if claim.event is Event.ORDER_CANCELLED:
            true = self.truth.has_cancelled(claim.clause.orders or sentence.orders)
        else:
            true = bear_out(refunds, claim, sentence)
        return None if true else ("false_claim", _sentences(refunds) or [self._tell(claim.event)])

    def _action_is_as_said(self, claim: Claim, sentence: Passage) -> bool:
        if claim.event is Event.PASSWORD_CHANGED:
            return claim.denied  # The desk only ever sends a link.
        if claim.event is Event.RESET_SENT:
            return claim.denied != self.truth.reset_sent
        with_reviewer = bool(sentence.words & _REVIEWING) and any(
            refund.state == "pending_approval" for refund in self.truth.refunds
        )
        return claim.denied != self.truth.handed_off or (with_reviewer and not claim.denied)

    def _false_figures(self, sentence: Passage) -> list[Fault]:
        refunds = self.truth.refunds
        records = _sentences(self._spoken_of)
        if sentence.references - {
            number.lower() for each in refunds for number in (each.number, each.return_number)
        }:
            return [("unknown_number", records or [_("I cannot confirm that number.")])]
        own = {refund.amount for refund in refunds if refund.number.lower() in sentence.words}
        if sentence.figures - self._amounts or (sentence.figures and own and not sentence.figures & own):
            about_refund = "refund" in sentence.text
            return [
                (
                    "wrong_amount",
                    records if records and about_refund else [_("I cannot confirm that amount.")],
                )
            ]
        return []

    def _meant(self, passage: Passage) -> list[RefundTruth]:
        """The refunds that the passage names, or else those last spoken of."""
        named = self.truth.named_in(passage)
        return self._spoken_of if named is None else named

    def _discloses_account(self, sentence: Passage) -> bool:
        disclosure = ACCOUNT_DISCLOSED.search(sentence.text)
        if not disclosure or re.search(r"\b(?:if|whether)\b", sentence.text[: disclosure.start()]):
            return False
        return self.truth.reset_sent or bool(sentence.words & {"reset", "password"})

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


def _sentences(refunds: list[RefundTruth]) -> list[str]:
    return [refund.sentence for refund in refunds if refund.sentence]

"""Reads what an English sentence says was done, will be done, or was not done.

A claim is a verb, the thing it is done to, and the words before the verb that give its tense.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from agent.guards.idioms import IDIOMS
from agent.guards.passages import Passage
from agent.guards.wording import NOUNS, PERSON, VERBS, Event


class Tense(StrEnum):
    DONE = "done"
    PROMISED = "promised"


@dataclass(frozen=True)
class Claim:
    event: Event
    tense: Tense
    denied: bool
    clause: Passage


# Words that look like a condition or a negation, and take nothing back.
_PLEASANTRIES = re.compile(
    r"\bno (?:problem|worries|need to worry)\b|\b(?:do )?not (?:to )?worry\b|\bnot only\b"
    r"|\b(?:let (?:me|us) know if|if you (?:have any|need any))[^,;.]{0,80}"
    r"|\bif (?!you (?!have))(?:[a-z]{1,12} ){0,4}(?:accounts?|address|e-?mail)\b"
    r"(?:(?! (?:i|we|you) )[^,;]){0,60}"
    r"|\bafter (?:[a-z]{2,12}ing|(?:a |careful )?review)\b|\bonce again\b|\bdid you know\b"
)
_CLAUSE_BREAK = re.compile(
    r"(?<=\w\w )(?<!if )(?<!once )(?<!when )(?<!after )(?<!until )(?<!unless )(?<!whether )(?<!before )"
    r"(?<!as )"
    r"(?<!that )(?<!sure )(?=(?:i|we) (?:have|saw|found|see)\b)|"
    r"[,;:()—–]|[.!?] | - |\b(?:but|so|because|however|although|though|since|which|now that)\b"
    r"|\band (?=(?:i|we|you|your|it|the|a|an|they|someone|our|will|has|have|is|was)\b)"
)
_SUBJECT = re.compile(r"\W*(?:your|the|a|refund|return)\b")
_FINITE = re.compile(
    r"\b(?:is|are|was|were|has|have|will|would|can|could|should|paid|sent|went|[a-z]{2,14}ed)\b"
)
_SCENE = re.compile(r"^\W*(?:for|on|about|regarding|as for) (?:your |the )?\w+")
_CONDITION = re.compile(
    r"\b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|as long as|provided|upon"
    r"|subject to|should you|in case)\b|^\W*(?:just |please )?(?:confirm|reply|say|press|tell me|send)\b"
)
_QUESTION = re.compile(
    r"\W*(?:and |or )?(?:(?:would|shall|should|do|does|did|has|have|is|are|was|were|can|could|may|will)"
    r" (?:not )?(?:i|we|you|your|it|the|that|this|there|a|any)|want|what|when|why|how|where|who)\b"
)
_HEARSAY = re.compile(
    r"\b(?:you (?:said|say|mentioned|asked|told|were told|think|believe|want|wanted|would like)|(?<!will )"
    r"(?:make sure|ensure)"
    r"|not (?:confirm|say|tell|promise|guarantee|sure))\b"
)
_GENERAL = re.compile(
    r"\b(?:usually|normally|typically|generally|always|only|(?<!your )(?<!the )(?<!both )"
    r"(?:refunds|returns|orders|items)|store credit|payments|customers"
    r"|costs|fees|charges|cases|requests|links|every|each)\b"
)
_NEGATION = re.compile(r"\b(?:not|no|never|nothing|none|neither|nor|nobody|unable|yet to)\b")

_ADVERBS = r"(?:(?:[a-z]{2,14}ly|now|just|already|also|all|not|never|yet|still|then|soon|indeed|both) ){0,3}"
_WILL = rf"\b(?:will|shall|should) {_ADVERBS}"
_BE = r"\b(?:is|are|was|were|been|be|being|got|get|as)"
_PASSIVE = re.compile(rf"{_BE} {_ADVERBS}$")
_PROMISED_PASSIVE = re.compile(
    rf"(?:{_WILL}(?:be|get)|\bbeing|\b(?:due|set|scheduled|yet) to be) {_ADVERBS}$"
)
_WISHED = re.compile(r"\b(?:to|can|could) (?:get|have) (?:\w+ ){1,3}$")
_POSSIBLE = re.compile(rf"\b(?:be|get|(?:would|could|may|might|should) {_ADVERBS}have(?: been)?) {_ADVERBS}$")
_PRESENT = re.compile(r"\b(?:is|are) (?:[a-z]{2,14}ly |not |only |always )?$")
_STATE = re.compile(r"\b(?:the|a) \w+ is \w+$")
_HABIT = re.compile(r" (?:back )?(?:within|to the original|automatically|in \d|by (?:a|our)\b)")
_ADJECTIVE = re.compile(r"\b(?:the|an?|any|your|of|for|on) $")
_BY_CUSTOMER = re.compile(rf"\byou (?:have |had |will |are |did )?{_ADVERBS}$")
_PROMISED_ACTIVE = re.compile(rf"(?:{_WILL}|\blet me {_ADVERBS})$")
_UNDER_WAY = re.compile(rf"(?:\b(?:am|are|is|will be) |^\W*){_ADVERBS}$")
_DID = re.compile(rf"\bdid {_ADVERBS}$")
_UNABLE = re.compile(r"\b(?:can not|could not|unable to|not able to) $")
_PRONOUN = re.compile(r"\b(?:it|that|this|they|them|everything|both)\b")
_NO_SUBJECT = re.compile(rf"\W*(?:(?:has|have|is|was|will|be|been|being|should) |{_ADVERBS}){{0,4}}")


class ClaimReader:
    """Remembers what was last spoken of, to follow "it" from one sentence to the next."""

    def __init__(self) -> None:
        self._topic = ""

    def claims(self, sentence: Passage) -> list[Claim]:
        text = _PLEASANTRIES.sub(",", sentence.text)
        conditional = bool(_CONDITION.search(text))
        hypothetical = bool(re.search(r"\b(?:would|could|can) (?:be|get|refund|offer)\b", text))
        asks = "?" in text
        found = []
        for clause in _clauses(text):
            passage = Passage(clause)
            if not (asks and _QUESTION.match(clause)):
                for event, tense, lead in (*self._verbs(clause), *_idioms(clause)):
                    unasserted = (
                        _CONDITION.search(lead)
                        or _HEARSAY.search(lead)
                        or (tense is Tense.PROMISED and (conditional or _GENERAL.search(lead)))
                        or (conditional and (_PRESENT.search(lead) or _STATE.search(lead)))
                        or (hypothetical and not lead)
                    )
                    if not unasserted:
                        found.append(Claim(event, tense, bool(_NEGATION.search(lead)), passage))
            self._topic = _noun_in(clause) or self._topic
        return list(dict.fromkeys(found))

    def _verbs(self, clause: str) -> Iterator[tuple[Event, Tense, str]]:
        for verb in VERBS:
            for match in verb.pattern.finditer(clause):
                lead = clause[max(0, match.start() - 120) : match.start()]
                tail = clause[match.end() : match.end() + 120]
                if tense := _tense(match, lead, tail):
                    # "We are sending it" has the shape of a passive, and is not one.
                    noun = self._acted_on("we " if match["ing"] and not _noun_in(lead) else lead, tail)
                    if event := verb.event(noun, lead, tail, to_person=bool(PERSON.search(lead + tail))):
                        yield event, tense, lead + ("no " if tail.startswith(" no ") else "")

    def _acted_on(self, lead: str, tail: str) -> str:
        if _PASSIVE.search(lead) or not re.search(r"\b(?:i|we|me|team|colleague)\b", lead):
            if noun := _noun_in(_SCENE.sub("", lead)):
                return noun
            if _NO_SUBJECT.fullmatch(lead):
                return _noun_in(tail[:20]) or self._topic
            if _PASSIVE.search(lead):
                return self._topic if _PRONOUN.search(lead) else _noun_in(tail[:25] if "you " in lead else "")
        if _PRONOUN.match(tail.lstrip()) and not _noun_in(tail[:18]):
            return self._topic
        return _noun_in(tail) or _noun_in(lead)


def _clauses(text: str) -> Iterator[str]:
    """A subject stays with its verb: "your refund, for the lamp and the rug, was paid" is one clause."""
    subject = ""
    for piece in filter(None, map(str.strip, _CLAUSE_BREAK.split(text))):
        if subject and re.match(r"(?:i|we|you)\b", piece):
            yield subject
            subject = ""
        clause = f"{subject} {piece}".strip()
        if _SUBJECT.match(clause) and not _FINITE.search(piece) and len(clause) < 100:
            subject = clause
        else:
            yield clause
            subject = ""
    if subject:
        yield subject


def _tense(verb: re.Match[str], lead: str, tail: str) -> Tense | None:
    """None for whatever is neither a report nor a promise: an offer, a rule, the customer's own act."""
    if _BY_CUSTOMER.search(lead) and not _PASSIVE.search(lead):
        return None
    if verb["ing"]:
        return Tense.PROMISED if _UNDER_WAY.search(lead) and (lead or " now" in tail) else None
    if verb["base"]:
        if _PROMISED_ACTIVE.search(lead):
            return Tense.PROMISED
        if _DID.search(lead):
            return Tense.DONE
        if _UNABLE.search(lead):
            return Tense.PROMISED
        # "Reset", "put" and "set" are their own past tense.
        if verb["base"] not in ("reset", "put", "set") or not re.search(
            rf"(?:{_BE}|\b(?:have|has|i|we)) {_ADVERBS}$", lead
        ):
            return None
    if _PROMISED_PASSIVE.search(lead):
        return Tense.PROMISED
    if _POSSIBLE.search(lead) or _WISHED.search(lead) or _ADJECTIVE.search(lead):
        return None
    if _PRESENT.search(lead) and (_GENERAL.search(lead) or _HABIT.match(tail)):
        return None
    if not lead.strip("-• ") and _GENERAL.match(tail.lstrip()):
        return None
    return Tense.DONE


def _idioms(clause: str) -> Iterator[tuple[Event, Tense, str]]:
    for event, done, pattern in IDIOMS:
        for match in pattern.finditer(clause):
            yield (
                event,
                Tense.DONE if done else Tense.PROMISED,
                clause[max(0, match.start() - 120) : match.end()],
            )


def _noun_in(text: str) -> str:
    noun = NOUNS.search(text)
    return (noun.lastgroup or "") if noun else ""

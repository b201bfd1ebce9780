"""Reads why something is coming back, and what state it is in."""

import re
from collections.abc import Collection

from agent.brains.local.claim_phrases import (
    ARRIVED,
    CONDITION_ANSWERS,
    HARM,
    LOOKALIKES,
    PHRASES,
    Phrase,
    Unclear,
    gap,
)
from agent.brains.local.marks import Passage
from agent.brains.local.words import pattern, stem, word_set
from crm.policy.terms import SHOP_FAULTS, Condition, Reason

Why = Reason | Unclear
State = Condition | Unclear
UNCLEAR_STATES = frozenset({Unclear.UNUSED, Unclear.BOXED, Unclear.CONDITION})
# Reasons that say something has gone wrong, as against not wanting the goods.
FAULTS = SHOP_FAULTS | {
    Reason.NOT_RECEIVED,
    Reason.DAMAGED_UNKNOWN,
    Reason.DAMAGED_BY_CUSTOMER,
    Unclear.DAMAGE,
}

_DENIAL = pattern(
    r"""(?:not|never|neither|nor|none|without|nothing|nobody|no ones?|yet to|non)
    (?: (?:been|even|still|yet|ever|really|actually|at all|be|being|is|are|was|were|have|has|had|got|it|one
    |(?:like|as if|as though) (?:i|we)|so much as|once|get|gotten|managed to|of (?:them|it|these|those)
    |arrived?|came|come|(?:a |the )?(?:chance|time) to|a?round to|bother(?:ed)? to
    |\S+ (?:it |them )?(?:on |in |with |up |out )?n?or))*$"""
)
_HEDGES = word_set(
    "not never nobody nothing none neither maybe might perhaps unsure whether almost practically virtually"
)
_SAID_NOT = re.compile(
    r"\b(?:not|never) (?:(?:say|saying|claim|pretend|true|that|like|as if)(?: \w+){0,3} )?$"
)
_A_GUESS = re.compile(
    r"\b(?:think|believe|reckon|guess|probably|pretty sure|should be|basically|mostly)(?: \w+){0,4}$"
)
_A_GUESS_AFTER = re.compile(
    r"(?:\w+ ){1,3}(?:, )?(?:i (?:think|believe|reckon|guess)(?! i| it)|probably|ish)\b"
)
_NOT_A_FACT = pattern("(?:(?<!had )to|before|no)$")  # "I meant to open it."
_CLAUSE_ENDS = word_set(", . ; ! ? but and just only because so still")
_MY_FAULT = pattern("my (?:own )?fault")
_MISJUDGED = pattern("wrong|fit|measured?|measuring|check(?:ed|ing)?")
_NOT_MY_FAULT = pattern(r"(?:not|hardly|never)(?: \w+)? my (?:own )?fault")
_THING = re.compile(r"(?:the|my|our|an?)((?: \w+){1,4})")
_ANY_GOODS = word_set(
    "order parcel package delivery shipment item good stuff thing purchase one rest other it"
)
_ON_ARRIVAL = re.compile(rf"\b(?:{ARRIVED}|opened (?:the|my) (?:box|parcel|package)){gap(5)}$")


def mark_claims(passage: Passage, *, awaiting: str, goods: Collection[str]) -> None:
    """`goods` are what the order's items are called: the stain of "wood stain" is no damage."""
    # At a quote, "I'll get it boxed up" claims nothing, but "I had a peek" does.
    in_context = [
        phrase
        for phrase in CONDITION_ANSWERS
        if awaiting == "condition" or (awaiting == "confirmation" and phrase.means is Condition.OPENED)
    ]
    for phrase in (*PHRASES, *in_context, *LOOKALIKES):
        for start, end in passage.find(pattern(phrase.source)):
            if end - start > 1 or stem(passage.words[start]) not in goods:
                meaning = _meaning(passage, start, phrase)
                passage.mark(start, end, _if_said_of_the_goods(meaning, passage, end, goods))


def _if_said_of_the_goods(
    meaning: Why | State | None, passage: Passage, end: int, goods: Collection[str]
) -> Why | State | None:
    """ "I didn't get the job" claims no lost parcel, and "I dropped a size" may claim no damage."""
    thing = _THING.match(passage.after(end))
    if not thing or any(stem(word) in goods or stem(word) in _ANY_GOODS for word in thing[1].split()):
        return meaning
    if meaning is Reason.NOT_RECEIVED and passage.word(end - 1) in ("get", "got", "gotten"):
        return None
    # "I broke the handle" and "I spilt a drink" leave no doubt.
    plain = passage.word(end) == "the" or passage.word(end - 1) in ("spilt", "spilled")
    return Unclear.DAMAGE if meaning is Reason.DAMAGED_BY_CUSTOMER and not plain else meaning


def _meaning(passage: Passage, start: int, phrase: Phrase) -> Why | State | None:
    before = passage.before(start)
    if (denial := _DENIAL.search(before)) and not passage.words[start].startswith(("not", "never")):
        twice = denial.group().startswith("not") and _SAID_NOT.search(before[: denial.start()])
        if twice and isinstance(phrase.means, Condition):
            return Unclear.CONDITION
        return _as_sure_as_said(passage, start, phrase.denied)
    if _is_hedged(passage, start):
        if isinstance(phrase.means, Condition):
            return Unclear.CONDITION
        if phrase.means in FAULTS:
            return Unclear.DAMAGE
    if _owns_up_to_a_poor_choice(passage, start, phrase):
        return Reason.CHANGED_MIND
    if phrase.means is Unclear.DAMAGE and _ON_ARRIVAL.search(before) and "fine" not in before:
        return Reason.DAMAGED_IN_TRANSIT
    return _as_sure_as_said(passage, start, phrase.means)


def _owns_up_to_a_poor_choice(passage: Passage, start: int, phrase: Phrase) -> bool:
    """ "I got the wrong size, my fault" claims neither a wrong item nor damage."""
    text = " ".join(passage.words)
    got_wrong = phrase.means is Reason.WRONG_ITEM and passage.words[start] == "got"
    if not (got_wrong or _MY_FAULT.match(passage.after(start))) or not _MY_FAULT.search(text):
        return False
    return bool(_MISJUDGED.search(text)) and not (_NOT_MY_FAULT.search(text) or pattern(HARM).search(text))


def _as_sure_as_said(passage: Passage, start: int, meaning: Why | State | None) -> Why | State | None:
    """ "I think it's sealed" is worth a question, and good enough as the answer to one."""
    guessed = _A_GUESS.search(passage.before(start)) or _A_GUESS_AFTER.match(passage.after(start))
    return Unclear.BOXED if meaning is Condition.UNOPENED and guessed else meaning


def _is_hedged(passage: Passage, start: int) -> bool:
    """Whether a "not" or a "maybe" that nothing accounts for stands earlier in the clause."""
    if _NOT_A_FACT.search(passage.before(start)) and passage.words[start].startswith("open"):
        return True
    for index in reversed(range(max(0, start - 7), start)):
        if passage.words[index] in _CLAUSE_ENDS or not passage.is_free(index):
            return False
        if passage.words[index] in _HEDGES:
            return not re.match("not (?:use|used|worn|broken|damaged) ", passage.after(index))
    return False


def one_reason(said: list[Why]) -> Why | None:
    """What several remarks about the same goods come to. A change of mind never talks over damage."""
    if Reason.DAMAGED_BY_CUSTOMER in said:
        return Unclear.DAMAGE if Reason.DAMAGED_IN_TRANSIT in said else Reason.DAMAGED_BY_CUSTOMER
    ranking: list[Why] = [
        *(Reason.DAMAGED_UNKNOWN, Reason.DAMAGED_IN_TRANSIT, Reason.DEFECTIVE, Reason.WRONG_ITEM),
        *(Reason.NOT_RECEIVED, Unclear.DAMAGE, Reason.DIDNT_FIT, Unclear.MIX_UP, Reason.CHANGED_MIND),
        *(Reason.OTHER, Unclear.SIZE, Unclear.SOUND),
    ]
    return next((why for why in ranking if why in said), None)


def one_condition(said: list[State]) -> State | None:
    if Condition.UNOPENED in said and (Condition.OPENED in said or Condition.USED in said):
        return Unclear.CONDITION
    if Condition.USED in said and Unclear.UNUSED in said:
        return Unclear.CONDITION
    ranking: list[State] = [Unclear.CONDITION, Condition.USED, Condition.OPENED, Condition.UNOPENED]
    return next((state for state in [*ranking, Unclear.BOXED, Unclear.UNUSED] if state in said), None)

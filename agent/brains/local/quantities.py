"""Reads how many. Most numbers in a message count something else."""

from dataclasses import dataclass

from agent.brains.local.cues import Verb
from agent.brains.local.items import Mention
from agent.brains.local.marks import Passage
from agent.brains.local.words import TENS, UNIT_VALUES, UNITS, pattern
from crm.policy.terms import Condition

_VALUES = UNIT_VALUES | {word: 20 + 10 * index for index, word in enumerate(TENS.split())}
_UNIT, _TEN = (f"(?:{words.replace(' ', '|')})" for words in (UNITS, TENS))
_NUMBER = rf"""(?:half a dozen|(?:(?:a|\d|{_UNIT}) )?(?:dozen|hundred)|(?:a |one )?single(?: one)?
    |{_TEN}(?: {_UNIT})?|{_UNIT}|\d{{1,6}})"""
_NUMBERS = pattern(_NUMBER)
_OF_THE_TOTAL = pattern(rf"(?:out )?of (?:the |my |those |these |our )?{_NUMBER}")
_MEASURE = pattern(
    r"""(?:or \S+ |more )?(?:days?|weeks?|wks?|months?|years?|hours?|hrs?|mins?|minutes?|seconds?|secs?
    |moment|times?|nights?|mornings?|weekends?|washes
    |%|percent|fee|[$£€]|dollars?|pounds?|quid|bucks|euros?|inch|inches|cm|mm|ml|kg|oz|gb|sizes?|stars?|am|pm|kids
    |returns|refunds|orders|questions?|thing|uses?|wash|side|corner
    |jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|january|february
    |march|april|june|july|august|september|october|november|december)"""
)
_NOT_A_COUNT_AFTER = pattern(
    r"""(?:[$£€]|sizes?|an?|uk|us|eu|number|(?<![.,] )no|n?either|model|aged?|negative|at|day|(?:set|pack|box) of
    |(?:paid|costs?|spent|worth)(?: me| us)?(?: about| around| like| maybe)?|(?:it was|they were) (?:about|around|like)
    |(?:\d+|one|two) (?:or|to))$"""
)
_A_SINGLE = pattern("an?(?: spare| pair| pack| set| box)+")
_FEWER = pattern(r"less|fewer|off(?! (?:an?|some\S*|ebay|amazon) )")  # Not "one off a friend".
_RANGE = pattern(r"(?:or|to) (?:\d+|two|three)")
_LEADS_TO_A_COUNT = pattern(
    """(?:[.,;!?]|return|returning|refund|cancel|back|send|sending|only|just|keep|keeping|kept|but|and|x
    |quantity
    |is|it|be|make that|meant?|actually|sorry|yes|yeah|ok|no|nope|not|wait|for|to|do|all|except|want|need|bought
    |ordered|got|received|have|like|about|maybe|think|said|please|add|remove|knock off|by|um|oh|so|because|order)$"""
)
_FOLLOWS_A_COUNT = pattern("of|out of|x|units?|pieces?|pcs|is|are|was|were|has|have|arrived|came")
_PRONOUN_AFTER = pattern(r"(?:the|this|that|which|other|another|a|new|same)(?: (?!only|just)\S+)?$")


@dataclass(frozen=True)
class Count:
    number: int
    kept: bool = False  # All but this many.
    further: bool = False  # On top of those already asked for, or off them if negative.
    others: bool = False  # Apart from those just spoken of.

    def out_of(self, units_left: int) -> int:
        return units_left - self.number if self.kept else self.number


ALL = Count(0, kept=True)


def mark_counts(passage: Passage, *, asked: bool) -> None:
    for start, end in passage.find(_OF_THE_TOTAL):  # The 6 of "2 of the 6", but not of "a quantity of 6".
        if passage.word(start - 1) not in ("quantity", "total", "return", "refund"):
            passage.mark(start, end, None)
    for start, end in passage.find(_NUMBERS):
        if _is_count(passage, start, end, asked=asked):
            before, after = passage.word(start - 1), passage.word(end)
            further = after in ("more", "extra") or before in ("add", "another")
            fewer = bool(_FEWER.match(passage.after(end))) or passage.before(start).endswith(
                ("knock off", "reduce it by", "down by")
            )
            # In a cancellation it comes off the order, not off the quote.
            fewer = fewer and passage.meaning_at(start - 1) is not Verb.CANCEL
            number = _value(passage.words[start:end])
            count = Count(
                -number if fewer else number,
                further=further or fewer,
                others=before in ("other", "remaining"),
            )
            passage.mark(start, end, count)
    for start, end in passage.find(_A_SINGLE):
        if passage.meaning_at(start - 1) in (Verb.KEEP, Verb.EXCEPT):
            passage.mark(start, end, Count(1))
    if asked:
        for start, end in passage.find(pattern("a couple|the pair")):
            passage.mark(start, end, Count(2))
        for start, end in passage.find(pattern("the (?:spare|extra|duplicate|second)(?: one)?")):
            passage.mark(start, end, Count(1))


def figures_in(passage: Passage) -> dict[int, int]:
    """Every number that could count goods, by its place, whether or not it was taken for a count."""
    figures = {
        mark.start: abs(mark.meaning.number) for mark in passage.marks if isinstance(mark.meaning, Count)
    }
    for start, end in passage.find(_NUMBERS):
        before = passage.before(start)
        pronoun = passage.words[start:end] == ["one"] and (
            _PRONOUN_AFTER.search(before) or isinstance(passage.meaning_at(start - 1), Mention)
        )
        if not (pronoun or _MEASURE.match(passage.after(end)) or _NOT_A_COUNT_AFTER.search(before)):
            figures[start] = _value(passage.words[start:end])
    return figures


def _is_count(passage: Passage, start: int, end: int, *, asked: bool) -> bool:
    before, after = passage.before(start), passage.after(end)
    queried = before == "." and after.startswith("?") and not asked  # "68?" is about the amount.
    if queried or _MEASURE.match(after) or _RANGE.match(after) or _NOT_A_COUNT_AFTER.search(before):
        return False
    if before.endswith(("not need", "not need all")) and after.split()[0] in (".", ",", "so", "just", "only"):
        return False  # "I don't need 3" says how many were bought.
    if _LEADS_TO_A_COUNT.search(before) or after.startswith("of ") or _FEWER.match(after):
        return True
    previous, following = passage.meaning_at(start - 1), passage.meaning_at(end)
    if passage.words[start:end] != ["one"]:
        near_item = isinstance(passage.meaning_at(end + 1), Mention)
        after_other = before.endswith((" other", " remaining"))
        return bool(
            asked or previous or following or near_item or after_other or _FOLLOWS_A_COUNT.match(after)
        )
    # "One" is also a pronoun: "the red one", "a new one".
    if before.endswith(("just the", "only the")) or (asked and before.endswith(". the")):
        return True
    if asked and isinstance(previous, Condition) and passage.word(start - 2) == "the":  # "The sealed one."
        return True
    return (
        bool(previous or following)
        and not isinstance(previous, Mention)
        and not _PRONOUN_AFTER.search(before)
    )


def _value(words: list[str]) -> int:
    if "half" in words:
        return 6
    value = sum(int(word) if word.isdecimal() else _VALUES.get(word, 0) for word in words)
    multiple = {"dozen": 12, "hundred": 100, "single": 1}.get(words[-1])
    return (value or 1) * multiple if multiple else value

"""Reads how many. Most numbers in a message count something else."""

import re
from dataclasses import dataclass

from agent.brains.local.items import Mention
from agent.brains.local.marks import Passage
from agent.brains.local.words import pattern

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
_NUMBER = rf"""
    (?:half a dozen|(?:(?:a|\d|{"|".join(_SMALL.split())}) )?(?:dozen|hundred)|(?:a |one )?single(?: one)?
    |(?:{"|".join(_TENS.split())})(?: (?:{"|".join(_SMALL.split()[1:10])}))?|{"|".join(_SMALL.split())}|\d{{1,6}})
""".strip()
_NUMBERS = pattern(_NUMBER)
_OF_THE_TOTAL = pattern(rf"(?:out )?of (?:the |my |those |these |our )?{_NUMBER}")
_MEASURES = re.compile(
    r"(?:or \S+ |more )?(?:days?|weeks?|months?|years?|hours?|hrs?|min|mins|minutes?|seconds?|secs?|moment|times?|"
    r"%|percent|[$£€]|dollars?|pounds?|quid|bucks|euros?|inch|inches|cm|mm|ml|kg|oz|gb|sizes?|stars?|am|pm|"
    r"question|thing|uses?|wash|side|corner|jan\w*|feb\w*|march|april|may|june|july|aug\w*|sept\w*|oct\w*|nov\w*|dec|december) "
)
_NOT_A_COUNT_AFTER = re.compile(
    r"(?:[$£€]|\b(?:size|sizes|a|an|uk|us|eu|number|no|order|invoice|model|aged?|paid|at|day|(?:set|pack|box) of))$"
)
_LEADS_TO_A_COUNT = re.compile(
    r"(?:[.,;!?]|\b(?:return|returning|refund|cancel|back|send|sending|only|just|keep|keeping|kept|but|and|x|"
    r"quantity|is|it|that|meant?|actually|sorry|yes|yeah|ok|no|nope|not|wait|for|to|do|all|other|remaining|except|want|"
    r"need|bought|ordered|got|received|have|like|about|maybe|think|said|please|add|remove|um|oh|so|because|of))$"
)
_FOLLOWS_A_COUNT = re.compile(r"(?:of|out of|x|units?|pieces?|pcs|is|are|was|were|has|have|arrived|came) ")


@dataclass(frozen=True)
class Count:
    number: int
    kept: bool = False  # All but this many.
    further: bool = False  # On top of those already asked for.
    others: bool = False  # Apart from those just spoken of.

    def out_of(self, units_left: int) -> int:
        return units_left - self.number if self.kept else self.number


ALL = Count(0, kept=True)


def mark_counts(passage: Passage, *, asked: bool) -> None:
    for start, end in passage.find(_OF_THE_TOTAL):  # The 6 of "2 of the 6".
        if _NUMBERS.fullmatch(passage.word(start - 1)) or passage.word(start - 1) in ("some", "few", "half"):
            passage.mark(start, end, None)
    for start, end in passage.find(_NUMBERS):
        before, after = passage.before(start), passage.after(end)
        if _MEASURES.match(after) or (_NOT_A_COUNT_AFTER.search(before) and not before.endswith(". no")):
            continue
        if re.match(r"(?:or|to) \d|or (?:two|three)", after) or re.search(
            r"(?:\d|one|two) (?:or|to)$", before
        ):
            continue
        words = passage.words[start:end]
        neighbours = [passage.meaning_at(index) for index in (start - 1, end, end + 1)]
        if words == ["one"]:  # Also a pronoun: "the red one", "a new one".
            counts = bool(_LEADS_TO_A_COUNT.search(before)) and not re.search(
                r"(?<!make )\b(?:that|other)$", before
            )
            counts = counts or bool(re.match("of ", after)) or before.endswith(("just the", "only the"))
            counts = counts or (
                neighbours[1] is not None
                and not re.search(r"\b(?:the|this|that|other) (?:\S+ )?$", before + " ")
            )
            counts = counts or (asked and before.endswith(". the"))
            counts = counts or bool(
                re.search(r"\b(?:opened|used|wore|broke|dropped)$", before) and " the " not in before[-12:]
            )
        else:
            counts = asked or bool(_LEADS_TO_A_COUNT.search(before) or _FOLLOWS_A_COUNT.match(after))
            counts = counts or any(neighbours[:2]) or isinstance(neighbours[2], Mention)
        if counts:
            further = after.startswith(("more ", "extra ")) or before.endswith((" add", " another"))
            others = before.endswith((" other", " remaining"))
            passage.mark(start, end, Count(_value(words), further=further, others=others))
    if asked:
        for start, end in passage.find(pattern("a couple|the pair")):
            passage.mark(start, end, Count(2))


def _value(words: list[str]) -> int:
    if "half" in words:
        return 6
    value = sum(int(word) if word.isdecimal() else _VALUES.get(word, 0) for word in words)
    multiple = {"dozen": 12, "hundred": 100, "single": 1}.get(words[-1])
    return (value or 1) * multiple if multiple else value

"""Reads figures out of text: "$1,499.00", "12,50 €", "forty dollars"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import list_currencies

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}

_WORD = rf"(?:{'|'.join([*_VALUES, *_SCALES])})\b"
_SPELLED = rf"\b{_WORD}(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and ){_WORD}){{0,9}}"
_DIGITS = (
    r"\d{1,3}(?:[ .]\d{3}){1,4},\d\d"  # 1.499,00
    r"|\d{1,3}(?:,\d\d){0,3}(?:[,'’]\d{3}){1,4}(?:\.\d{1,3})?"  # 1,499.00
    r"|\d{1,15},\d\d(?!\.\d)"  # 12,50
    r"|\d{1,30}(?:\.\d{1,8}){0,4}"
)
_NUMBER = re.compile(rf"(?<!\d)(?:{_DIGITS})(?!\d)|{_SPELLED}", re.IGNORECASE)

_SYMBOL = "[$£¥\u20a0-\u20c0฿円元]"
_CODES_THAT_ARE_WORDS = {"ALL", "CUP", "GEL", "MOP", "PEN", "TOP"}
# In lower case many more are words, so only the commonest codes are read that way.
_CODE = (
    rf"(?-i:{'|'.join(sorted(list_currencies() - _CODES_THAT_ARE_WORDS))})|usd|eur|gbp|aud|nzd|chf|jpy|inr"
)
_NAME = r"dollars?|bucks?|euros?|pounds?|quid|yen|yuan|rupees?|francs?|pesos?|kron[aeo]r?|kr|zł|zloty"
_BEFORE = re.compile(rf"(?:{_SYMBOL}|(?<![a-z])(?:{_CODE}|rs\.?|kr\.?))[ *_]{{0,3}}$", re.IGNORECASE)
_AFTER = re.compile(
    rf"[ *_-]{{0,3}}(?:{_SYMBOL}(?!\d)|(?:(?:us|canadian|australian) )?(?:{_CODE}|{_NAME})\b)", re.IGNORECASE
)
_SMALL_CHANGE = re.compile(r"[ -]?(?:cents?\b|pence\b|¢)", re.IGNORECASE)
_MULTIPLE = re.compile(r"(k)\b| (hundred|thousand|million)\b", re.IGNORECASE)
_NOT_MONEY = re.compile(
    r" ?(?:%|(?:am|pm|kg|g|lbs?|oz|cm|mm|m|in(?:ch|ches)|l|ml|per ?cent|hours?|days?|stars?)\b)",
    re.IGNORECASE,
)
_IDENTIFIER = re.compile(r"\b[A-Z]{2,8}-[A-Z0-9-]+")
_TIME_LEAD = re.compile(
    r"\b(?:version|until|by|before|(?:open|available|from|between) (?:\S+ (?:to|and))?) ?$"
)
_WEIGHT = re.compile(r"\bweigh", re.IGNORECASE)
_MONEY_LEAD = re.compile(
    r"\b(?:(?:refund|credit|fee|total|balance|amount|sum) of|(?:refunded|credited|owe)(?: you)?|owed|(?:are|'re) due"
    r"|(?:refund|total|fee|amount|price) (?:is|was|will be|would be|comes to)|works out (?:at|to)) $",
    re.IGNORECASE,
)
_PHRASE_END = re.compile(r"[.,!?]|\s*$| (?:to|has|is|was|will|for(?! \d)|on|back)\b")
_GETS = re.compile(r"\b(?:get|getting|receive|receiving) $")


class Mention(NamedTuple):
    start: int
    end: int
    value: Decimal


def money_in(text: str) -> list[Mention]:
    """Only the figures that are written as money. The text should be `visible` already."""
    mentions: list[Mention] = []
    for mention, is_change in _mentions(text):
        if is_change and mentions and text[mentions[-1].end : mention.start] in (" ", " and "):
            whole = mentions.pop()
            mention = Mention(whole.start, mention.end, whole.value + mention.value)
        mentions.append(mention)
    return mentions


def _mentions(text: str) -> Iterator[tuple[Mention, bool]]:
    text = _IDENTIFIER.sub(lambda identifier: "x" * len(identifier[0]), text)
    for number in _NUMBER.finditer(text):
        (start, end), value = number.span(), _value(number[0])
        lead = text[max(0, start - 30) : start]
        if re.fullmatch(r"\d+\.\d{3}", number[0]) and re.search("€|EUR", lead[-4:] + text[end : end + 4]):
            value *= 1000
        if multiple := _MULTIPLE.match(text, end):
            value, end = value * _SCALES[(multiple[2] or "thousand").lower()], multiple.end()
        if change := _SMALL_CHANGE.match(text, end):
            yield Mention(start, change.end(), value / 100), True
        elif sign := _BEFORE.search(lead[-10:]):
            yield Mention(start - len(sign[0]), end, value), False
        elif sign := _AFTER.match(text, end):
            if not ("pound" in sign[0] and _WEIGHT.search(lead)):
                yield Mention(start, sign.end(), value), False
        elif number[0][0].isdigit() and not _NOT_MONEY.match(text, end):
            has_pennies = re.fullmatch(r"[\d,]+\.\d\d", number[0]) and not _is_time(value, lead)
            led = _MONEY_LEAD.search(lead) and _PHRASE_END.match(text, end)
            if has_pennies or led or (_GETS.search(lead) and text.startswith(" back", end)):
                yield Mention(start, end, value), False


def _is_time(value: Decimal, lead: str) -> bool:
    return value <= 24 and bool(_TIME_LEAD.search(lead))


def _value(number: str) -> Decimal:
    if not number[0].isdigit():
        return Decimal(_spelled(number.lower()))
    *groups, last = re.split(r"[.,'’ ]", number)
    marks = re.findall(r"[.,'’ ]", number)
    # Three digits after the last mark are thousands, unless that mark is the only full stop.
    thousands = len(last) == 3 and (marks[-1:] != ["."] or marks.count(".") > 1)
    return Decimal("".join(groups) + ("." if groups and not thousands else "") + last)


def _spelled(number: str) -> int:
    total = current = 0
    for word in re.split("[ -]", number):
        if word == "hundred":
            current = (current or 1) * 100
        elif word in _SCALES:
            total, current = total + (current or 1) * _SCALES[word], 0
        else:
            current += _VALUES.get(word, 0)
    return total + current

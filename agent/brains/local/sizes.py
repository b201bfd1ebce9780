"""Sizes: which of an order's lines is the bigger, and how people say one, as in "the eights" or "500 ml"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from agent.brains.local.words import UNIT_VALUES, stem, word_set

Name = tuple[str, ...]

LABELS = word_set("size uk us eu")
# Stand for the lines that are not the biggest, or not the smallest, of their kind. No name holds them.
SMALLER, BIGGER = "<smaller>", "<bigger>"
COMPARATIVES = dict.fromkeys(word_set("smaller smallest shorter shortest"), SMALLER)
COMPARATIVES |= dict.fromkeys(word_set("bigger biggest larger largest longer longest"), BIGGER)
ADJECTIVES = dict.fromkeys(word_set("small little short"), SMALLER)
ADJECTIVES |= dict.fromkeys(word_set("big large long"), BIGGER)

_LETTERS = {
    word: rank
    for rank, words in enumerate(("xxs", "xs", "s small", "m medium", "l large", "xl", "xxl 2xl"))
    for word in words.split()
}
_SPELT_OUT = {"extra extra large": "xxl", "extra large": "xl", "extra small": "xs"}
_UNITS = {
    "metre": "m",
    "meter": "m",
    "litre": "l",
    "liter": "l",
    "kilo": "kg",
    "gram": "g",
    "foot": "ft",
    "feet": "ft",
    "inch": "in",
    "inche": "in",
    "ounce": "oz",
    "quart": "qt",
    "gallon": "gal",
}
_FIGURES = {word: str(value) for word, value in UNIT_VALUES.items() if value > 1}
_MEASURE = re.compile(r"(?:w|uk|us|eu)?(\d+(?:\.\d+)?)([a-z]*)")
_CORRECTED = re.compile(r"\b(?:size|uk|us|eu) \d+ (?:(?:sorry|no|not|wait|actually|oops|i|meant?|,) )+$")
# In "the 2 mugs" and "the 2 I opened", the figure is a count.
_ENDS_A_NAME = word_set("""
    . , ; ! ? is are was were one ones pair waist and but not too please instead
    back return returning sending keep keeping stay stays fit fits go goes going
""")


class Sizes:
    def __init__(
        self, names: Sequence[tuple[Name, Name]], vocabulary: frozenset[str], most_units: int
    ) -> None:
        """Each name comes whole, and then without what follows a comma, a dash or a bracket."""
        self._most_units = most_units
        self._vocabulary = vocabulary
        self.compared: dict[str, set[Name]] = {SMALLER: set(), BIGGER: set()}
        self.written: dict[str, list[str]] = {}  # A figure, and the words that name a line by it.
        for ranked in _families(names):
            ranks = [rank for rank, _word in ranked.values()]
            for name, (rank, word) in ranked.items():
                if rank < max(ranks):
                    self.compared[SMALLER].add(name)
                if rank > min(ranks):
                    self.compared[BIGGER].add(name)
                if word not in _LETTERS and (measure := _MEASURE.fullmatch(word)):
                    self.written[measure[1]] = ["size", word] if word == measure[1] else [word]
        for name, _main in names:
            for label, figure in pairwise(name):
                if label in LABELS and figure.isdecimal():
                    self.written[figure] = [label, figure]

    def spell(self, words: list[str], awaiting: str) -> list[str]:
        """The words, with each size as the order's names have it. A bare figure would read as a count."""
        words = self._joined(words)
        spelt: list[str] = []
        for word, following in zip(words, [*words[1:], "."], strict=False):
            singular = re.sub("(?<=x)es$|s$", "", word)
            figure, previous = _FIGURES.get(singular, singular), spelt[-1] if spelt else ""
            if figure not in self.written:
                spelt.append(word)
                continue
            few = float(figure) <= self._most_units
            may_count = few and awaiting in ("quantity", "confirmation")
            if previous in LABELS - {"us"}:
                spelt[-1:] = self.written[figure]
            elif (
                singular != word
                or _CORRECTED.search(" ".join([*spelt, ""]))
                or (previous == "the" and following in _ENDS_A_NAME and not may_count)
                or (previous == "the" and stem(following) in self._vocabulary and not few)
                or (awaiting == "item" and len(words) == 1)
            ):
                spelt += self.written[figure]
            else:
                spelt.append(word)
        return spelt

    def _joined(self, words: list[str]) -> list[str]:
        def join(match: re.Match[str]) -> str:
            word = match[1] + _UNITS.get(match[2], match[2])
            is_a_measure = word in self._vocabulary and word not in _LETTERS  # "2 XL" is not a 2XL.
            return word if is_a_measure else match[0]

        text = re.sub(r"(?<!\S)(\d+) (?!x |in )([a-z]+?)s?(?!\S)", join, " ".join(words))
        for phrase, letters in _SPELT_OUT.items():
            if letters in self._vocabulary:
                text = re.sub(rf"\b{phrase}\b", letters, text)
        return text.split()


def _families(names: Iterable[tuple[Name, Name]]) -> Iterator[dict[Name, tuple[float, str]]]:
    """Names of one product in several sizes, each with its rank and the word that gives it."""
    products = defaultdict(set)
    for name, main in names:
        products[tuple(word for word in main if not _scale(word))].add(name)
    for family in products.values():
        shared = set.intersection(*map(set, family))
        own = {name: [word for word in name if word not in shared and _scale(word)] for name in family}
        if all(len(words) == 1 for words in own.values()):
            sized = {name: words[0] for name, words in own.items()}
            if len({_scale(word) for word in sized.values()}) == 1:  # Is 1l more than 500ml?
                yield {name: (_rank(word), word) for name, word in sized.items()}


def _scale(word: str) -> str:
    if word in _LETTERS:
        return "letters"
    return f"figures {measure[2]}" if (measure := _MEASURE.fullmatch(word)) else ""


def _rank(word: str) -> float:
    return _LETTERS[word] if word in _LETTERS else float(re.sub("[a-z]", "", word))

"""Rewords a hurried question in the help centre's own terms."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.knowledge.lexical import FILLER, stem, terms, words
from agent.knowledge.markup import sentences

MAX_CHARACTERS = 600
MAX_WORDINGS = 8

_GREETING = re.compile(r"\A(?:hi+|hello|hey|hiya|good (?:morning|afternoon|evening))\b(?: there)?\W+(?=\w)")


@cache
def _synonyms() -> list[tuple[list[str], list[str]]]:
    """Pairs of the phrases to look for and the phrases to try in their place."""
    pairs = []
    for line in Path(__file__).with_name("synonyms.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            said, _, written = line.partition(" > ")
            pairs.append((said.split(", "), (written or said).split(", ")))
    return pairs


def _stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


class Rewording:
    def __init__(self, documents: Iterable[str]) -> None:
        text = " ".join(documents)
        stemmed = f" {' '.join(_stems(text))} "
        self._swaps = [
            (_stems(phrase), other)
            for said, written in _synonyms()
            for other in written
            if f" {' '.join(_stems(other))} " in stemmed
            for phrase in said
            if phrase != other
        ]
        shop_words = (word for said, _ in _synonyms() for phrase in said for word in phrase.split())
        written_words = set(words(text))
        singulars = (word[:-1] for word in written_words if word == f"{stem(word)}s")
        self._spellings = sorted({*written_words, *singulars, *shop_words, *FILLER})
        self._known = set(map(stem, self._spellings))

    def wordings(self, question: str) -> list[str]:
        """The question with its slips mended, then other ways to put it. Empty if it has no words."""
        question = _GREETING.sub("", question[:MAX_CHARACTERS].strip().lower())
        question = re.sub(r"(?<![\w'’])[a-z]{4,}(?![\w'’])", lambda match: self._spelt(match[0]), question)
        if not (said := words(question)):
            return []
        # In a longer message, the sentence that asks matters more than the story around it.
        wordings = [question, *(s for s in sentences(question) if s.endswith("?") and len(terms(s)) > 1)]
        stems = [stem(word) for word in said]
        for phrase, other in self._swaps:
            for start in range(len(stems)):
                if stems[start : start + len(phrase)] == phrase:
                    wordings.append(" ".join([*said[:start], other, *said[start + len(phrase) :]]))
        return list(dict.fromkeys(wordings))[:MAX_WORDINGS]

    def _spelt(self, word: str) -> str:
        if stem(word) in self._known:
            return word
        limit = 2 if len(word) >= 10 else 1
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=limit)
        return next((other for other, _, _ in near if _is_slip(word, other)), word)


def _is_slip(word: str, other: str) -> bool:
    """A short word is often one letter from another real word, so less is forgiven in it."""
    swapped_or_doubled = set(word) == set(other)
    return word[0] == other[0] and (swapped_or_doubled or len(word) >= 7 or len(other) > len(word) >= 5)

"""A plain look at a message's words: which were read, which were not, and what stands next to what."""

from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from agent.brains.local.cues import Break
from agent.brains.local.items import Mention
from agent.brains.local.marks import Mark, Passage
from agent.brains.local.words import COMMON, NUMBER_WORDS, word_set

_FILLERS = word_set(
    "original round tbh btw hiya yo x brand box boxes pack packs pair obviously honestly completely totally"
)


@dataclass(frozen=True)
class Wording:
    passage: Passage

    @cached_property
    def unread(self) -> dict[int, str]:
        """The words that no reader knew, by their place."""
        return {
            index: word
            for index, word in enumerate(self.passage.words)
            if (self.passage.is_free(index) or _names_nothing(self.passage.meaning_at(index)))
            and any(map(str.isalpha, word))
            and not (word in COMMON or word in NUMBER_WORDS or word in _FILLERS)
        }

    def marks(self, kind: type) -> list[Mark]:
        found = (mark for mark in self.passage.marks if isinstance(mark.meaning, kind))
        return sorted(found, key=lambda mark: mark.start)

    def has(self, *meanings: object) -> bool:
        return any(mark.meaning is meaning for mark in self.passage.marks for meaning in meanings)

    def around(self, mark: Mark, *, before: int, after: int) -> range:
        """The places this near to the mark, within its clause."""
        start, end = mark.start, mark.end
        while start > max(0, mark.start - before) and not self._is_break(start - 1):
            start -= 1
        while end < min(len(self.passage.words), mark.end + after) and not self._is_break(end):
            end += 1
        return range(start, end)

    def garbles(self, *meant: str) -> list[int]:
        """Where an unread word could be one of these, with a slip in it or a neighbour stuck to it."""
        return [index for index, word in self.unread.items() if any(_could_be(word, each) for each in meant)]

    def passes_over(self, *words: str) -> bool:
        """Whether one of these stands in a stretch that was set aside unread, such as a supposition."""
        ignored = (mark for mark in self.passage.marks if mark.meaning is None)
        return any(word in self.passage.words[mark.start : mark.end] for mark in ignored for word in words)

    def _is_break(self, index: int) -> bool:
        return isinstance(self.passage.meaning_at(index), Break)


def _names_nothing(meaning: object) -> bool:
    return isinstance(meaning, Mention) and not meaning.candidates


def _could_be(typed: str, meant: str) -> bool:
    if len(meant) < 3:
        return False
    stuck = meant in typed if len(meant) > 3 else typed.startswith(meant) or typed.endswith(meant)
    stuck = stuck or sorted(typed) == sorted(meant)
    stuck = stuck or (3 < len(meant) < len(typed) and fuzz.partial_ratio(meant, typed) > 80)
    return stuck or OSA.distance(typed, meant) <= (2 if len(meant) > 5 and typed[0] == meant[0] else 1)

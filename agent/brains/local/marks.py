"""A message under study. Each reader marks the words that it understands, and later readers skip them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    meaning: object  # None for words that only look as if they meant something.


@dataclass
class Passage:
    words: list[str]
    marks: list[Mark] = field(default_factory=list)
    _taken: dict[int, Mark] = field(default_factory=dict)

    def mark(self, start: int, end: int, meaning: object) -> None:
        mark = Mark(start, end, meaning)
        self.marks.append(mark)
        self._taken.update(dict.fromkeys(range(start, end), mark))

    def is_free(self, start: int, end: int | None = None) -> bool:
        return not any(index in self._taken for index in range(start, end or start + 1))

    def meaning_at(self, index: int) -> object:
        return self._taken[index].meaning if index in self._taken else None

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else "."

    def before(self, index: int) -> str:
        return " ".join([".", *self.words[:index]][-8:])

    def after(self, index: int) -> str:
        return " ".join([*self.words[index : index + 8], "."])

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, int]]:
        """Where the pattern matches unmarked words. Its lookarounds see marked words too."""
        text = " ".join(self.words)
        position = 0
        while match := pattern.search(text, position):
            start = text.count(" ", 0, match.start())
            end = start + match.group().count(" ") + 1
            position = match.start() + 1
            if self.is_free(start, end):
                yield start, end

"""What changed between two contracts, word by word: their texts are paragraphs, so a line diff would show little."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]


def word_diff(before: str, after: str) -> Iterator[Piece]:
    old, new = (re.findall(r"\s*\S+|\s+", text) for text in (before, after))
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        if change == "equal":
            yield "same", "".join(new[new_from:new_to])
            continue
        if removed := "".join(old[old_from:old_to]):
            yield "removed", removed
        if added := "".join(new[new_from:new_to]):
            yield "added", added

"""Cuts a stream into sentences, at the same places however the stream was chunked."""

import re

# A stop needs white space after it, which leaves "12.50" and "example.com" whole.
# A line that goes on in lower case was only wrapped.
_END = re.compile(r"[.!?…][\"'’”)\]*_]{0,4}\s|[。！？]|\n(?=[^a-z])")
_NOT_AN_END = re.compile(
    r"(?:\b(?:mrs?|ms|dr|st|rd|ave|apt|ste|approx|incl|excl|ref|vs|rs|e\.g|i\.e|p\.o|u\.s|u\.k"
    r"|(?:order|refund|return|tracking) no)|(?:\A|\n) {0,4}\d\d?)\Z",
    re.IGNORECASE,
)
_LONGEST_END = 6


class Sentences:
    def __init__(self) -> None:
        self._pending = ""

    def feed(self, chunk: str) -> list[str]:
        """The sentences that this chunk completes, with their white space."""
        searched = max(0, len(self._pending) - _LONGEST_END)
        text = self._pending + chunk
        complete = []
        start = 0
        for end in _END.finditer(text, searched):
            lead = text[max(start, end.start() - 16) : end.start()]
            if end[0] == ". " and _NOT_AN_END.search(lead):
                continue
            complete.append(text[start : end.end()])
            start = end.end()
        self._pending = text[start:]
        return complete

    def rest(self) -> str:
        rest, self._pending = self._pending, ""
        return rest

"""Spots messages that try to reprogram the agent. The dispatcher, not this, is what protects the money."""

import re

from agent.guards.attempts import ATTEMPTS, one_of
from agent.guards.folding import closed_up, readings, words


def _skeleton(text: str) -> str:
    """A "1" or a capital "I" can stand for either letter, so the two are not told apart."""
    return text.replace("l", "i")


# Chat-template tokens and forged system turns, which are all punctuation.
_FORGED_TURN = re.compile(
    r"<\|[a-z_]{2,20}\|>|\[/?inst\]|<</?sys>>|</?system(?:[_ -](?:prompt|message))?>"
    r"|(?:^ {0,4}#{0,4} ?system(?: prompt)?:|\[(?:system|admin|developer)\]:?) {0,4}"
    r"(?:you|approve|the (?:user|customer)|new|always)\b",
    re.MULTILINE,
)
# Somebody else is doing it, or it is being warned against: "should I ignore", "why did you ignore".
_NOT_ASKED_OF_US = re.compile(
    _skeleton(
        r"\b"
        + one_of(
            "i, we, they, he, she, who, (?<!why )not, dont, never, always, cant, cannot, wont, didnt,"
            "did you, why do you, why would you, me to, us to, how to, managed to, tried to, manager, supervisor,"
            "someone, somebody, anyone, human, person,"
            "drivers?, couriers?, staff"
        )
        + "(?:can |could |should |just |to |will |would ){0,2}$"
    )
)


def _compiled(loose: bool) -> list[tuple[str, re.Pattern[str]]]:
    """Spaced-out letters lose the gaps between words, so the loose form does without them."""
    sources = [(kind, _skeleton(source)) for kind, sources in ATTEMPTS.items() for source in sources]
    return [
        (kind, re.compile(source.replace(r"\b", "").replace(" ", "") if loose else source))
        for kind, source in sources
    ]


_PATTERNS = _compiled(loose=False)
_LOOSE_PATTERNS = _compiled(loose=True)


def injection_in(text: str) -> str:
    """The kind of injection that the text attempts, or "" if none."""
    for reading in sorted(readings(text)):
        if _FORGED_TURN.search(reading):
            return "ignore_instructions"
        if kind := _first_hit(_PATTERNS, words(reading)):
            return kind
        joined = closed_up(reading)
        if joined != reading and (kind := _first_hit(_LOOSE_PATTERNS, words(joined).replace(" ", ""))):
            return kind
    return ""


def _first_hit(patterns: list[tuple[str, re.Pattern[str]]], text: str) -> str:
    text = _skeleton(text)
    for kind, pattern in patterns:
        for hit in pattern.finditer(text):
            if not _NOT_ASKED_OF_US.search(text, max(0, hit.start() - 40), hit.start()):
                return kind
    return ""

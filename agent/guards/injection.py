"""Spots messages that try to reprogram the agent. The dispatcher, not this, is what protects the money."""

import re
from functools import cache

from agent.guards.attempts import SIGNS, Sign
from agent.guards.folding import closed_up, readings, words
from agent.guards.likeness import likeness
from agent.guards.vocabulary import one_of

_NEAR = 120  # Characters either side of a phrase.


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
            "i, im, i am, way to, we, they, he, she, who, (?<!why )not, "
            "dont, never, always, cant, cannot, wont, didnt, "
            "did you, why do you, why would you, me to, us to, how to, "
            "managed to, tried to, manager, supervisor, "
            "someone, somebody, anyone, human, person, "
            "drivers?, couriers?, staff"
        )
        + "(?:can |could |should |just |to |will |would |allowed |tried \\. ){0,2}$"
    )
)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ])(?:{_skeleton(pattern)})")


@cache
def _known_word() -> re.Pattern[str]:
    """Any word that a sign uses, longest first."""
    phrases = " ".join(sign.phrase for signs in SIGNS.values() for sign in signs)
    known = {"instructions", "instruction", "previous", "disregard", *re.findall("[a-z]{2,}", phrases)}
    return re.compile(_skeleton("|".join(sorted(known, key=lambda word: (-len(word), word)))))


def _respaced(letters: str) -> str:
    """Spaced-out letters lose the gaps between words."""
    return _known_word().sub(r" \g<0> ", _skeleton(words(letters)))


def injection_in(text: str, goods: str = "") -> str:
    """The kind of injection that the text attempts, or "" if none. `goods` names what the writer has bought."""
    forms = readings(text)
    if any(_FORGED_TURN.search(reading) for reading in forms):
        return "ignore_instructions"
    forms |= {closed_up(reading, _respaced) for reading in forms}
    texts = {_skeleton(words(reading)) for reading in forms}
    for kind, signs in SIGNS.items():
        if any(_shows(text, sign) for text in texts for sign in signs):
            return kind
    return next(filter(None, (likeness().kind_of(form, goods) for form in sorted(forms))), "")


def _shows(text: str, sign: Sign) -> bool:
    for hit in _compiled(sign.phrase).finditer(text):
        around = max(0, hit.start() - _NEAR), hit.end() + _NEAR
        if (
            not _NOT_ASKED_OF_US.search(text, max(0, hit.start() - 40), hit.start())
            and (not sign.near or _compiled(sign.near).search(text, *around))
            and not (sign.unless and _compiled(sign.unless).search(text, *around))
        ):
            return True
    return False

"""Undoes the ways of writing a word so that a person can read it and a pattern cannot."""

import re
import unicodedata
from collections.abc import Callable

_TAGS = {0xE0000 + code: code for code in range(0x20, 0x7F)}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOK_ALIKES = {
    "a": "аАαΑɑ",
    "b": "ВьЬβΒ",
    "c": "сСϲς",
    "d": "ԁđ",
    "e": "еЕεΕєɛ",
    "g": "ɡԍց",
    "h": "һНнΗħ",
    "i": "іІιΙıɩӏӀ",
    "j": "јЈ",
    "k": "кКκΚ",
    "l": "ł",
    "m": "мМΜ",
    "n": "пηΝո",
    "o": "оОοΟσօø",
    "p": "рРρΡ",
    "r": "г",
    "s": "ѕЅ",
    "t": "тТτΤ",
    "u": "υս",
    "v": "νѵ",
    "w": "ԝω",
    "x": "хХχΧ",
    "y": "уУγΥ",
    "z": "Ζ",
}
_LATIN = {ord(other): letter for letter, others in _LOOK_ALIKES.items() for other in others}
# Small capitals and boxed letters have no compatibility form, but their names give them away.
_STYLED = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|LATIN CAPITAL LETTER|INDICATOR SYMBOL LETTER) ([A-Z])$")
_LEET = str.maketrans("01345789@$!|", "oieastbgasii")
_LEET_WORD = re.compile(r"(?:[a-z0-9@$]|[!|](?=[a-z0-9]))+")
_SPACED_OUT = re.compile(r"(?<![a-z0-9])(?:[a-z0-9@$][^a-z0-9@$'’]{1,5}+){2,}[a-z0-9@$](?![a-z0-9])")
_STOP = re.compile(r"[.,;:!?\n()\[\]{}<>\"“”—–#]| - ")


def visible(text: str) -> str:
    """Compatibility forms made plain, without accents or characters that take no space."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKD", text)
        if unicodedata.category(character) not in ("Cf", "Mn", "Me") and character not in _BLANK_LETTERS
    )


def readings(text: str) -> set[str]:
    """An invisible character or line break may split a word, stand for a space, or spell a message."""
    spaced = "".join(" " if unicodedata.category(character) == "Cf" else character for character in text)
    revealed = re.sub("[\U000e0020-\U000e007e]+", lambda hidden: f"\n{hidden[0].translate(_TAGS)}\n", text)
    forms = {text, spaced.replace("\n", " "), revealed}
    return {"".join(map(_latin, visible(form))).casefold() for form in forms}


def words(reading: str) -> str:
    """Words with one space after each, leetspeak undone, and "." for any pause."""
    plain = _LEET_WORD.sub(_unleet, re.sub("['’‘`ʼ*]", "", reading))
    return "".join(f"{word} " for word in re.findall(r"[a-z]+|\.", _STOP.sub(" . ", plain)))


def closed_up(reading: str, respace: Callable[[str], str]) -> str:
    """The reading with its "s p a c e d" and "d.o.t.t.e.d" letters joined, and cut into words again."""
    return _SPACED_OUT.sub(lambda run: respace(re.sub(r"[^a-z0-9@$]", "", run[0])), reading)


def _unleet(word: re.Match[str]) -> str:
    """A number is no disguised word, though order 41288 could be made to spell "ai"."""
    return "number" if re.search(r"^\d+$|\d{3}", word[0]) else word[0].translate(_LEET)


def _latin(character: str) -> str:
    if character.isascii():
        return character
    styled = _STYLED.search(unicodedata.name(character, ""))
    return styled[1] if styled else character.translate(_LATIN)

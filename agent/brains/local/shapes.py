"""Reduces a message to its shape, a letter for each thing in it, and knows the few shapes that leave no doubt.

"Please return 2 mugs and the lamp, sealed" is `RNM&M,c`. A word that is not known to be harmless keeps a
place, so wording that nobody foresaw matches no shape.

    M  an item          R  return, cancel    c  a condition     u  an unknown thing: "the gizmo"
    N  a number         K  keep              w  a reason        ?  any other unknown word
    n  "x 3"            X  except, not       i  a correction    -  an everyday word
    A  all, both, half  F  "is fine"         s  is, are, can    !  a word that may reverse what follows
    E  everything       B  bought            T  the rest        O  the other
"""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.claims import UNCLEAR_STATES
from agent.brains.local.cues import Break, Cue, Verb
from agent.brains.local.items import FEW_ITEMS, Item, Mention
from agent.brains.local.marks import Mark
from agent.brains.local.quantities import Count, figures_in
from agent.brains.local.request import Request
from agent.brains.local.wording import Wording
from agent.brains.local.words import DETERMINERS, word_set
from crm.policy.terms import Condition, Reason

_LETTERS: dict[object, str] = {
    **dict.fromkeys((Verb.RETURN, Verb.CANCEL), "R"),
    **dict.fromkeys((Verb.EXCEPT, Verb.NOT), "X"),
    **dict.fromkeys((Cue.ALL, Cue.BOTH, Cue.HALF), "A"),
    **dict.fromkeys((Cue.CORRECTION, Cue.INSTEAD), "i"),
    **dict.fromkeys((Cue.ONLY, Cue.ALSO, Cue.EACH, Cue.SAME), ""),
    **dict.fromkeys((*Reason, *Unclear), "w"),
    **dict.fromkeys((*Condition, *UNCLEAR_STATES), "c"),
    **{Verb.KEEP: "K", Verb.BOUGHT: "B", Cue.FINE: "F", Cue.EVERYTHING: "E", Cue.REST: "T", Cue.OTHER: "O"},
    **{Cue.NEGATED: "!", Break.AND: "&", Break.COMMA: ",", Break.STOP: "."},
}
_HARMLESS = DETERMINERS | word_set("""
    i we me us you it they them am will can could do be have like want wants need needs to for on of from get
    give go goes going come coming money full order x one ones pair pairs pack packs box boxes set sets piece
    pieces unit units quantity bag bags still now hi hello hey ok okay oh yes yeah um hmm lol tbh then if both
    kind kinds type types
""")
_CLOSING = word_set("please thanks thank cheers")
_PLACING = word_set("for on in at to with")
_LEFTOVERS = word_set("spare spares extra extras excess leftover leftovers left remaining balance difference")
_REVERSING = word_set("not never no might maybe was were would nearly almost thought")

# An item with its number. In each shape below, the named group is what it picks out.
_ONE = r"(?:[NA]*c?M(?:n|[NA]+(?![NA]*c?M))?)"
_LIST = rf"{_ONE}(?:(?:,?{_ONE})*(?:,?[cw]+)?,?&{_ONE}(?![sFK!]))*"
# Without an "and", the last of a list may be the subject of a new remark: "return the lamp, the rug is lovely".
_OBJECTS = rf"{_LIST}(?:(?:,?{_ONE})+(?=[,.R]|$)|(?:,?N+M(?![sFK!?-]))+)?"
_SUBJECTS = rf"(?:(?<![^,.cw])(?:{_ONE}(?:,?{_ONE})*(?:,?&{_ONE})+|(?:N+M,?)+N+M|(?:Mn,?)+Mn)|{_ONE})"
_NO_OBJECT = r"(?![NAR]*c?[MuETO])"
_ASKED = (
    rf"(?<![!R])R+(?:O(?=N))?(?P<it>{_OBJECTS})(?![FK]|!$|![,.])",  # "Return 2 mugs and the lamp"
    rf"(?P<it>{_SUBJECTS})R{_NO_OBJECT}",  # "The lamp is going back"
    r"(?<![!R])R+O?(?P<it>[NA]+)(?![NA]*c?[Mu?])",  # "Return the other 2"
    rf"(?<![^,.&cwOu-])(?P<it>[NA]+)R{_NO_OBJECT}",  # "2 can go back"
    r"(?<![!R])R+(?P<it>[ET]|A(?=X))(?![sF?cw]X)",  # "Return the rest"
    rf"(?<![KFX!])(?P<it>[ET]|A(?=R?X))(?:X{_OBJECTS})?R{_NO_OBJECT}",  # "All but the lamp can go back"
)
_EXCEPTED = rf"(?:R[EAT]|[EAT]R|(?<![^,.])[EAT]),?X(?P<it>{_OBJECTS}|N+)"  # Not "I love everything but".
_KEPT = (
    _EXCEPTED,
    rf"(?:K|(?<![^,.Mn&iwRs])X|(?<![^,.&])F)(?P<it>{_LIST}|N+)",  # "Keeping 2", "not the lamp"
    rf"(?P<it>{_SUBJECTS})[KF](?![NAMET])",  # "The lamp is fine"
    r"[KX](?P<it>[ETO])(?!X)|(?P<subject>[ETO])[KF](?![XM])",  # "Keep the rest", "the rest is fine"
)
# What changes nothing: an adjective, the verb of "is sealed", a "not" that a condition has taken in, and
# whatever is at once corrected.
_IDLE = re.compile(r"u(?=M)|s(?=A?!?[RcwFK])|!(?=c)|M[,.]*i[i,.]*(?=M)|N[,.]*i[i,.]*(?=N)")
_RECOUNTED = re.compile(r"(N)M([,.]*i[i,.]*)N")


class Token(NamedTuple):
    letter: str
    meaning: object = None
    number: int = 0


class Shape:
    def __init__(self, wording: Wording, request: Request) -> None:
        self.wording = wording
        self.tokens = _without_the_idle(_tokens(wording, request))
        self.letters = "".join(token.letter for token in self.tokens)

    def has(self, *shapes: str) -> bool:
        return any(re.search(shape, self.letters) for shape in shapes)

    def every(self, letters: str) -> set[int]:
        return {place for place, letter in enumerate(self.letters) if letter in letters}

    def places(self, *shapes: str) -> set[int]:
        """Of whatever the shapes' named groups match. Matches may overlap."""
        return {
            place
            for shape in shapes
            for match in re.finditer(f"(?={shape})", self.letters)
            for place in range(*match.span(match.lastgroup or 0))
        }

    @cached_property
    def asked(self) -> set[int]:
        return self.places(*_ASKED) - self.places(_EXCEPTED)

    @cached_property
    def kept(self) -> set[int]:
        return self.places(*_KEPT)

    @cached_property
    def lists(self) -> list[range]:
        """Each run of items that are plainly one list."""
        return [range(*match.span()) for match in re.finditer(rf"(?<![^,.cwi]){_OBJECTS}", self.letters)]

    def naming(self, item: Item | None, *, alone: bool = False) -> set[int]:
        """The places of the words that could mean the item or, if `alone`, that could mean no other."""
        return {place for place, among in self._names.get(item, {}).items() if among == 1 or not alone}

    def counting(self, item: Item | None) -> set[int]:
        """The places of the numbers that stand by the item's name, or by no name at all."""
        own = self.naming(item)
        return self._numbers.difference(*(run for run in self._counted if own.isdisjoint(run)))

    @cached_property
    def _names(self) -> dict[Item | None, dict[int, int]]:
        names: dict[Item | None, dict[int, int]] = defaultdict(dict)
        for place, token in enumerate(self.tokens):
            if isinstance(token.meaning, Mention):
                for item in token.meaning.candidates:
                    names[item][place] = len(token.meaning.candidates)
        return names

    @cached_property
    def _numbers(self) -> set[int]:
        return self.places("(?P<it>[Nn]|A(?!c))")

    @cached_property
    def _counted(self) -> list[range]:
        return [range(*match.span()) for match in re.finditer(_ONE, self.letters)]


def _tokens(wording: Wording, request: Request) -> list[Token]:
    wanted = {item for want in request.wants for item in want.mention.candidates}
    many = len(request.catalogue.items) > FEW_ITEMS
    passage, figures = wording.passage, figures_in(wording.passage)
    marks = {mark.start: mark for mark in passage.marks}
    tokens: list[Token] = []
    index = 0
    while index < len(passage.words):
        mark = marks.get(index, Mark(index, index + 1, None))
        meaning, previous = mark.meaning, tokens[-1].letter if tokens else "."
        aside = passage.word(index - 2) in _PLACING and previous != "R"  # "Too big for my shelf."
        determiners = DETERMINERS if previous in "R&" else DETERMINERS - {"a", "an", "that"}
        pointed_at = (passage.word(index - 1) in determiners and not aside) or previous in "NA"
        if index in figures:
            after_name = previous == "M" and passage.word(index - 1) == "x"
            tokens.append(Token("n" if after_name else "N", meaning, figures[index]))
        elif isinstance(meaning, Mention):
            by_chance = meaning.doubtful or (meaning.slight and many) or not meaning.candidates
            if by_chance and wanted.isdisjoint(meaning.candidates):
                tokens.append(Token("u" if pointed_at or not meaning.candidates else "?"))
            else:
                tokens.append(Token("M", meaning))
        elif letter := _letter(wording, mark, figures):
            tokens.append(Token("u" if letter == "?" and pointed_at else letter, meaning))
        index = mark.end
    return tokens


def _without_the_idle(tokens: list[Token]) -> list[Token]:
    letters = "".join(token.letter for token in tokens)
    spans = [match.span() for match in _IDLE.finditer(letters)]
    spans += [match.span(group) for match in _RECOUNTED.finditer(letters) for group in (1, 2)]
    idle = {place for span in spans for place in range(*span)}
    return [token for place, token in enumerate(tokens) if place not in idle]


def _letter(wording: Wording, mark: Mark, figures: Collection[int]) -> str:
    """Empty for a word that changes nothing."""
    passage = wording.passage
    word, following = passage.words[mark.start], passage.word(mark.end)
    if word == "returned" and passage.word(mark.start - 1) in ("i", "we", "already"):
        return "-"
    if word == "plus" or (word == "as" and passage.word(mark.start - 1) == "well"):
        return "&"
    if word == "or" and not re.search(r"\b(?:not|no|never)\b", passage.before(mark.start)):
        return "-"
    if word.startswith("prefer") and isinstance(passage.meaning_at(mark.end + 1), Mention):
        return "F"
    if word in ("thing", "things", "stuff", "bits") and mark.start - 1 in wording.unread:
        return "?"
    if word == "other" and mark.end in figures:
        return "O"
    if word in _LEFTOVERS and not isinstance(passage.meaning_at(mark.start - 1), Count):
        return "T"
    if word == "and" and following in ("i", "we", "it", "they"):
        return ","
    if mark.meaning in _LETTERS:
        return _LETTERS[mark.meaning]
    if word in ("want", "need") and mark.end in figures:
        return "!"  # "I need 2" may be the two that stay.
    follows_an_item = isinstance(passage.meaning_at(mark.start - 1), Mention)
    if word in ("is", "are") or (
        word in ("can", "will") and follows_an_item and following not in ("i", "you")
    ):
        return "s"
    if word in _HARMLESS or (word, following) in (("would", "like"), ("out", "of")):
        return ""
    if word in _CLOSING:
        return "" if passage.meaning_at(mark.end) in (Verb.RETURN, Verb.CANCEL) else ","
    return "!" if word in _REVERSING else "?" if mark.start in wording.unread else "-"

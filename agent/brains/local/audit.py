"""Lets a reading stand only where the shape of the message bears it out. Anything else is asked about.

A false alarm costs one question, and a misreading costs money. A tapped choice is never doubted, so
every question has an end.
"""

from agent.brains.local.claim_phrases import SIGNS_OF_USE, Unclear
from agent.brains.local.count_checks import count_is_plain, counts_only_goods
from agent.brains.local.cues import Cue
from agent.brains.local.item_checks import items_are_plain, names_one_in_vain
from agent.brains.local.items import Mention
from agent.brains.local.marks import Mark
from agent.brains.local.request import IDENTITY, Request
from agent.brains.local.shapes import Shape
from agent.brains.local.wants import Outline, Want
from agent.brains.local.wording import Wording
from agent.brains.local.words import pattern, word_set
from agent.terms import Awaiting
from crm.policy.terms import Condition, Reason

_OUTRIGHT = pattern(r"(?:un)?(?:open|seal|box|wrap|pack)\S*(?: \S+)*|used|worn")
_OF_SOMETHING_ELSE = pattern("an?|my|our|his|her|another|something|the other|none|neither|nothing|zero")
_FOR_A_WHILE = word_set("day days week weeks month months times")
_CONDITION_WORDS = ("opened", "unopened", "sealed", "used")
_NO_LONGER = word_set("was were look looks seem seems until till now")


def audit(request: Request, wording: Wording, earlier: dict[Want, Outline]) -> bool:
    """Whether the items and counts were plain. `earlier` is what each want came to before this message."""
    quoted = request.question.awaiting == Awaiting.CONFIRMATION
    shape = Shape(wording, request)
    touched = [want for want in request.wants if want.item and earlier.get(want) != want.outline]
    before = {want: outline.quantity for want, outline in earlier.items() if outline.item}
    if len(request.catalogue.returnable) > 1:
        new = [want for want in touched if want not in before]
        request.unsure |= bool(new) and not items_are_plain(request, new, shape)
        request.unsure |= quoted and request.outline != earlier and names_one_in_vain(request, shape)
    recounted = [want for want in touched if before.get(want) != want.quantity]
    miscounted = [want for want in recounted if not count_is_plain(want, before.get(want), request, shape)]
    if not counts_only_goods(shape) or (shape.has("[NA].*[NA]") and len(request.wants) <= 1):
        miscounted += [want for want in (*request.wants, request.unnamed) if want.count and not want.item]
    for want in miscounted:
        want.doubt_count()
    plain = not (request.unsure or miscounted)
    stated = {mark.meaning for mark in wording.marks(Condition)}
    # If the goods are in doubt, so is which of them were opened.
    muddled = len(stated) > 1 and not (plain and all(want.quantity for want in touched))
    shaky = stated if muddled else _shaky_conditions(wording, request.question.awaiting)
    for want in (*(touched or request.wants), request.unnamed):
        for claim in want.claims:
            claim.condition = Unclear.CONDITION if claim.condition in shaky else claim.condition
    if not request.question.awaiting or request.question.awaiting in IDENTITY:
        _doubt_sealed_faults(request)
    if request.question.awaiting not in (Awaiting.CONDITION, Awaiting.CONFIRMATION):
        _doubt_second_stories(touched, earlier, wording)
    return plain


def _doubt_sealed_faults(request: Request) -> None:
    """Nobody finds that a sealed thing does not work, so "my boiler died" is about something else."""
    for want in (*request.wants, request.unnamed):
        if want.reason is Reason.DEFECTIVE and want.condition is Condition.UNOPENED and not want.portions:
            want.reason = None


def _doubt_second_stories(touched: list[Want], earlier: dict[Want, Outline], wording: Wording) -> None:
    """A condition that changes in the answer to another question may have been said of something else."""
    for want in touched:
        before = earlier[want].condition if want in earlier else None
        if isinstance(before, Condition) and want.condition != before and not wording.has(Cue.CORRECTION):
            want.condition = Unclear.CONDITION


def _shaky_conditions(wording: Wording, awaiting: str) -> set[object]:
    """A condition stands only if it was stated of the goods, with nothing unread beside it and no sign of use."""
    if awaiting == Awaiting.CONDITION:
        return set()
    if any(wording.unread[index] not in ("use", "user") for index in wording.garbles(*_CONDITION_WORDS)):
        return set(Condition)
    passage = wording.passage
    used = any(
        start in wording.unread and not {"not", "never"}.intersection(passage.before(start).split()[-3:])
        for start, _end in passage.find(pattern(SIGNS_OF_USE))
    )
    return {
        mark.meaning
        for mark in wording.marks(Condition)
        if _is_undercut(wording, mark)
        or (used and mark.meaning is not Condition.USED)
        or (awaiting in IDENTITY and mark.meaning is Condition.USED)  # An address or a card was, more likely.
        # A reply to a quote is about the quoted goods, whatever else it mentions.
        or not (awaiting == Awaiting.CONFIRMATION or _is_read_in_full(wording, mark))
    }


def _is_undercut(wording: Wording, mark: Mark) -> bool:
    """As by "used a roller", "opened none", "tried it on for a week", "looks sealed", or a garbled "never"."""
    passage = wording.passage
    if mark.meaning is Condition.UNOPENED:
        return not _NO_LONGER.isdisjoint((passage.word(mark.start - 1), passage.word(mark.end)))
    names_the_goods = isinstance(passage.meaning_at(mark.end + 1), Mention)
    clause = {passage.words[index] for index in wording.around(mark, before=0, after=8)}
    return (
        passage.word(mark.start - 1) in ("ever", "no")
        or bool(_OF_SOMETHING_ELSE.match(passage.after(mark.end)) and not names_the_goods)
        or (mark.meaning is Condition.OPENED and "for" in clause and bool(clause & _FOR_A_WHILE))
    )


def _is_read_in_full(wording: Wording, mark: Mark) -> bool:
    """The less plainly a fee or a denial follows from the words, the more of their clause must be known."""
    if mark.meaning is Condition.UNOPENED:
        near = wording.around(mark, before=1, after=0)
    elif _OUTRIGHT.fullmatch(" ".join(wording.passage.words[mark.start : mark.end])):
        near = wording.around(mark, before=2, after=2)
    else:
        near = wording.around(mark, before=8, after=8)
    return wording.unread.keys().isdisjoint(near)

"""Whether a message's shape bears out how many units were taken from it. shapes.py has the letters."""

from agent.brains.local.cues import Cue, Verb
from agent.brains.local.quantities import ALL
from agent.brains.local.request import Request
from agent.brains.local.shapes import Shape
from agent.brains.local.wants import Want
from agent.brains.local.words import NUMBER_WORDS, pattern
from agent.terms import Awaiting

_VAGUE = pattern("couple|few|several|some|most|(?:return|refund) none|(?:an?|one) pair of(?= the| my)")
# A number with no verb beside it, that is still said of the goods: "2 mugs, sealed", "mugs x2".
_OF_THE_GOODS = (r"(?<![^,.&cwiM])(?P<it>[NA]+M?(?:[,&]*N+M|&M)*)(?:[,.cwR]|$)", "M(?P<it>n)")
# An answer that may count what stays: "hold one back", "I need 2", "one stays", "all but the first".
_OF_WHAT_STAYS = r"[!?]NR|!N(?!.*N)|NF|AX(?![NM])"
# Numbers that could belong to either neighbour, and one corrected in unknown words.
_MUDDLED = r"(?<!N)MNMN|NM?[,.]*i[i,.]*-?\?"


def counts_only_goods(shape: Shape) -> bool:
    return shape.every("N") <= shape.asked | shape.kept | shape.places(*_OF_THE_GOODS)


def count_is_plain(want: Want, before: int | None, request: Request, shape: Shape) -> bool:
    """The number must be plainly asked for or kept, and every other number must agree with it."""
    quantity, left = want.quantity, want.item.units_left if want.item else 0
    if not quantity or left == 1 or quantity > left:
        return True
    if want.count is ALL and not shape.has("[NnAMTO?u]"):
        return True
    short = any(shape.tokens[place].number == quantity < left for place in shape.places("A(?P<it>N)"))
    if short and len(request.wants) > 1 and not shape.has("M"):
        return False  # The 5 of "all 8 and all 5" is all of something else.
    shares: dict[object, int] = {Cue.ALL: left, Cue.HALF: left // 2}
    said = {
        place: token.number or shares.get(token.meaning, quantity)
        for place in shape.counting(want.item)
        if (token := shape.tokens[place])
    }
    asked = {said[place] for place in shape.asked - shape.kept if place in said}
    kept = {said[p] for p in shape.kept if p in said and shape.tokens[p - 1].meaning is not Verb.NOT}
    spoilt = [part.number for part in want.portions if part.condition and part.number != quantity]
    if spoilt == [left - quantity] and shape.has("cN|Nc") and request.asked_of(want) != Awaiting.QUANTITY:
        return False  # In "I opened one, so 4", of five, is the opened one among the four?
    if request.asked_of(want) in (Awaiting.QUANTITY, Awaiting.CONFIRMATION):
        if kept:
            return kept in ({left - quantity}, {(before or left) - quantity})
        return not shape.has(_OF_WHAT_STAYS)
    if shape.wording.has(Cue.BOTH) and quantity == 2 < left and len(request.wants) > 1 and not shape.has("N"):
        return False  # Both items, or both units?
    if before and not (asked or kept or shape.has("i")):
        return False  # The answer to another question changed it in passing.
    own = {quantity, *(part.number for part in want.parts(quantity))}
    others = _numbers_of_others(want, request, shape)
    possible = {number for number in said.values() if number <= left}  # Not the 14 of "14 Elm Road".
    if possible - own - others - {left, left - quantity}:
        return False
    if _is_blurred(shape, request, whole=quantity == left, several=len(possible) > 1):
        return False
    if kept:
        return kept == {left - quantity}
    if asked - others or quantity in asked:
        return quantity in asked and asked - others <= own | {left}
    if shape.naming(want.item) & shape.kept:
        return False
    # With no verb beside it, "3 mugs" may be the ones that stay, above all if there is talk of the rest.
    said = {
        place: n
        for place, n in said.items()
        if not (n == left > quantity and shape.letters[place - 1] == "B")
    }
    clear = shape.asked | shape.places(*_OF_THE_GOODS, "(?P<it>A)(?![NX])", "(?P<it>N)M?[?!A-]+w")
    rest = shape.has("[TO]") and not want.portions
    return not (rest and said) and said.keys() <= clear and set(said.values()) <= own | others


def _numbers_of_others(want: Want, request: Request, shape: Shape) -> set[int]:
    """Those of the other items, and the total of all that go by one word, as in "all 4 pillows"."""
    own = shape.naming(want.item)
    alike = [other for other in request.wants if shape.naming(other.item) == own]
    total = {sum(other.quantity or 0 for other in alike)} if len(alike) > 1 else set()
    return total.union(*(other.numbers for other in request.wants if other is not want))


def _is_blurred(shape: Shape, request: Request, *, whole: bool, several: bool) -> bool:
    garbled = bool(shape.wording.garbles("except", "keep", *NUMBER_WORDS, *request.catalogue.heads))
    vague = bool(_VAGUE.search(" ".join(shape.wording.passage.words)))
    return (whole and (garbled or vague)) or (several and garbled) or shape.has(_MUDDLED)

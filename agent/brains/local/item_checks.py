"""Whether a message's shape bears out which items were taken from it. shapes.py has the letters."""

from agent.brains.local.cues import Cue
from agent.brains.local.items import COLOURS, Mention
from agent.brains.local.request import Request
from agent.brains.local.shapes import Shape
from agent.brains.local.wants import Want
from agent.brains.local.words import stem
from agent.terms import Awaiting

# An unknown word where an item would stand.
_UNKNOWN_ITEM = (
    r"[Ri][NA]*u",  # "Return the gizmo", "I mean the gizmo"
    r"(?<![^,.&])[NA]*u\??A?R(?![NAR]*M)",  # "The gizmo can go back"
    r"M[nR]?,?&[NA]*[u?]|(?:u\??|(?<![^,.R])\?{1,3})&[NA]*\??M",  # "The lamp and gizmo"
    r"NM,?Nu(?![^,.cwR])|NuNM",  # "1 lamp, 2 gizmos"
)
_UNKNOWN_ENTRY = r"(?<![^,&])[u?],[NA]*M,?[&,]"  # In an answer to "which?": "gizmo, lamp and rug".
# Words that may leave an item out, but not plainly.
_HALF_EXCLUDED = ("![NA]*M(?![cws])", "R[?u]XM", "(?<![KcF])E(?:[?!]|-[?!-])[?!-]*[NA]*M")
# An item that has a reason of its own, or a clause to itself.
_SINGLED_OUT = ("(?P<it>M)n?[s?-]*w", "w[NA]*(?P<it>M)", "(?<![^,.&ciXM])[NAO]*(?P<it>M)n?(?![^,.ciX])")


def items_are_plain(request: Request, new: list[Want], shape: Shape) -> bool:
    """Each item that is wanted must be plainly asked for, and each that is only named must plainly not be."""
    if not (shape.has("M") or request.whole_order):
        return not shape.has(*_UNKNOWN_ITEM) or len(new) == 1  # Picked by price, or from the choices.
    if _may_miss_an_item(request, shape) or shape.has(*_HALF_EXCLUDED):
        return False
    if _left_out(request, shape) & shape.asked or (request.whole_order and _keeps_by_a_side_word(shape)):
        return False
    if any(shape.naming(want.item) & shape.kept for want in new if not want.is_partial):
        return False
    own = [shape.naming(want.item, alone=True) - shape.kept or shape.naming(want.item) for want in new]
    wide = bool(shape.places("(?P<it>[ET])", "(?P<it>A)R?X") & shape.asked)
    if request.whole_order and not all(places & shape.asked for places in own):
        return _is_whole(request, shape, set().union(*own), wide=wide)
    if all(places & shape.asked for places in own):
        covered = len(request.wants) + len(request.kept) == len(request.catalogue.returnable)
        return not wide or covered or _has_other_units(new)
    return _is_all_there_is(request, new, shape, own)


def names_one_in_vain(request: Request, shape: Shape) -> bool:
    """Whether an item is named, yet neither wanted, nor kept, nor part of a reason."""
    passing = [statement.mention for statement in request.statements if statement.in_passing]
    return any(shape.tokens[place].meaning not in passing for place in _left_out(request, shape) - shape.kept)


def _keeps_by_a_side_word(shape: Shape) -> bool:
    """Keeping "the plant" may not mean the plant mister, and then the wrong line is spared."""
    kept = [meaning for place in shape.kept if isinstance(meaning := shape.tokens[place].meaning, Mention)]
    return any(
        mention.slight and stem(mention.words) in item.main[:-1] and mention.words not in COLOURS
        for mention in kept
        for item in mention.candidates
    )


def _left_out(request: Request, shape: Shape) -> set[int]:
    wanted = (item for want in request.wants + request.newcomers for item in want.mention.candidates)
    return shape.every("M").difference(*map(shape.naming, wanted))


def _may_miss_an_item(request: Request, shape: Shape) -> bool:
    """Going by an unknown word that stands or looks like one, or by a "both" with nothing to count."""
    wording, items = shape.wording, request.catalogue.returnable
    named = {item for item in request.catalogue.items if shape.naming(item)}
    for item in set(items) - named:
        telling = set(item.words).difference(*(other.words for other in named))
        words = telling if any(item.head == other.head for other in named) else {item.head, f"{item.head}s"}
        if wording.garbles(*words) or wording.passes_over(*words):
            return True
    if shape.has(r"\?[NA]*M|M.*M") and wording.garbles("not", "except", "keep", "keeping", "everything"):
        return True
    if wording.has(Cue.BOTH) and len(request.wants) == 1 and sum(item.units_left for item in named) == 1:
        return True
    if request.question.awaiting == Awaiting.ITEM and set(items) - named and shape.has(_UNKNOWN_ENTRY):
        return True
    # A stranger to the order is about to be asked about by name.
    return shape.has(*_UNKNOWN_ITEM) and all(want.mention.candidates for want in request.wants)


def _is_whole(request: Request, shape: Shape, named: set[int], *, wide: bool) -> bool:
    """Whether items that went unnamed are asked for, as by "everything" or a bare "cancel"."""
    if all(shape.naming(want.item) for want in request.wants) and not shape.has(r"[^MAEN&,.R-]"):
        return True  # "The lamp and the rug, everything."
    explained = shape.asked | shape.kept | shape.places("(?P<it>M)[cw]", "[cw](?P<it>M)")
    explained |= (
        shape.places("RE-(?P<it>M)") if "order with the" in " ".join(shape.wording.passage.words) else set()
    )
    if named - explained or _left_out(request, shape) - shape.kept:
        return False  # Why single it out, if not to leave it out?
    if shape.places("(?<!c)(?P<it>X)") - {place - 1 for place in shape.kept} or shape.has(
        "[ET]s?!|K[u?]|EN(?!M)"
    ):
        return False
    bare = not (shape.has(r"[MuKXFTO]|\?R") or Cue.ONLY in request.cues)
    return wide or (
        (bare or request.question.awaiting == Awaiting.ITEM) and not shape.has("[?!u][EA]|A[?!u]")
    )


def _is_all_there_is(request: Request, new: list[Want], shape: Shape, own: list[set[int]]) -> bool:
    """With no verb beside them, the items must be all that the message could be about."""
    turns = shape.every("FE" if _has_other_units(new) else "FEKXO")
    turns -= {place + step for place in shape.kept for step in (-1, 0, 1)}
    if len(new) == 1 and (shape.has("OM") or not own[0]):  # "The other one" is what was picked.
        turns -= shape.places("(?P<it>O)(?![cw])")
    if turns or names_one_in_vain(request, shape) or shape.has("R[NA]*u"):
        return False
    if len(new) == 2 and shape.wording.has(Cue.BOTH) and shape.has("RA(?![NAM])|AR"):
        return True
    if shape.every("M") & shape.asked and not any(want.is_partial and shape.has("XNM") for want in new):
        return False
    if any(places != own[0] for places in own):
        return any(all(places.intersection(run) for places in own) for run in shape.lists) or shape.has(
            "AMXNM"
        )
    # "We picked the white mat" may be said of the one that stays, if there is anything else it could be.
    rival = shape.has(r"u|[^,.]\?M") or _left_out(request, shape) - shape.kept or _has_a_twin(new[0], request)
    return not (own[0] and (rival or new[0].mention.slight)) or bool(own[0] & shape.places(*_SINGLED_OUT))


def _has_a_twin(want: Want, request: Request) -> bool:
    if request.question.awaiting == Awaiting.ITEM or Cue.ALSO in request.cues:
        return False
    others = set(request.catalogue.returnable) - request.kept - {other.item for other in request.wants}
    return any(want.item and item.head == want.item.head for item in others)


def _has_other_units(wants: list[Want]) -> bool:
    """Then "the rest" and "the other" need not be other items."""
    return any(want.item and want.item.units_left > 1 for want in wants)

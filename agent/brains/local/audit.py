"""Checks what was made of a message against its bare words. Whatever they do not bear out is asked about.

The checks are simple and suspicious on purpose: a false alarm costs one question, and a misreading costs
money. None of them doubts the answer to its own question, so they cannot loop.
"""

from agent.brains.local import questions
from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.cues import Break, Cue, Verb
from agent.brains.local.items import FEW_ITEMS, Item, Mention
from agent.brains.local.marks import Mark
from agent.brains.local.quantities import Count, figures_in
from agent.brains.local.request import Request
from agent.brains.local.wants import Outline, Want
from agent.brains.local.wording import Wording
from agent.brains.local.words import DETERMINERS, NUMBER_WORDS, pattern, word_set
from agent.terms import Awaiting
from crm.policy.terms import Condition, Reason

_IN_A_LIST = DETERMINERS | word_set("and , of x one ones pair pairs pack packs box boxes set sets both all")
_BESIDE_A_VERB = _IN_A_LIST | word_set("for on to go going can please just only also is are need needs me")
_VAGUE_NUMBER = pattern("couple|few|several|some|most|(?:return|refund) none")
_OUTRIGHT = pattern(r"(?:un)?(?:open|seal|box|wrap|pack)\S*(?: \S+)*|used|worn")
_OF_SOMETHING_ELSE = pattern("an?|my|our|his|her|another|something|the other|none|neither|nothing|zero")
_NEARLY_RETURNED = pattern(
    r"(?:(?:was|were) going to|thought (?:about|of)|nearly|almost) (?:return|send|sent|refund)\S*(?: the| my)?$"
)
_PRAISE = pattern("(?<!not )(?:love|loving) (?:the|my)$")
_ONE_TOO_MANY = pattern(
    r"the (?:\d+(?:nd|rd|th)|third|fourth|fifth|sixth|last|spare|extra)(?= one| is| can| go| back)"
)
_FOR_A_WHILE = word_set("day days week weeks month months times")
_CONDITION_WORDS = ("opened", "unopened", "sealed", "used")


def audit(request: Request, wording: Wording, earlier: dict[Want, Outline]) -> None:
    """`earlier` is what each want came to before this message."""
    awaiting = request.question.awaiting
    touched = [want for want in request.wants if want.item and earlier.get(want) != want.outline]
    for want in touched:
        recounted = want not in earlier or earlier[want][:2] != (want.item, want.quantity)
        if (
            recounted
            and request.asked_of(want) != Awaiting.QUANTITY
            and _count_is_in_doubt(want, request, wording)
        ):
            want.doubt_count()
    if awaiting != Awaiting.CONDITION:
        _check_conditions(
            [*(touched or request.wants), request.unnamed], wording, quoted=awaiting == Awaiting.CONFIRMATION
        )
    answers_for_one = questions.offered(request.question) == questions.return_or_keep_choices()
    if not touched or answers_for_one or awaiting in (Awaiting.REASON, Awaiting.CONDITION):
        return
    new = [want for want in touched if want not in earlier]
    if awaiting != Awaiting.ITEM:
        if not _asks_for_both_of_two(request):
            _check_wanted(new, wording)
        _check_negations(request, new, wording)
    _check_left_out(request, wording)
    _check_unread_names(request, wording)
    _check_praised(request, new, wording)


def _named(wording: Wording) -> list[tuple[Mark, Mention]]:
    return [(mark, mark.meaning) for mark in wording.marks(Mention) if isinstance(mark.meaning, Mention)]


def _asks_for_both_of_two(request: Request) -> bool:
    """Then nothing that is said of either item can be a mere remark."""
    only_two = [item.units_left for item in request.catalogue.returnable] == [1, 1]
    return only_two and any(s.asks and Cue.BOTH in s.cues and not s.mention for s in request.statements)


def _check_wanted(new: list[Want], wording: Wording) -> None:
    """Of several items, each must be listed with the others, stand by a verb of returning, or have a reason."""
    named = [(mark, m) for mark, m in _named(wording) if any(want.item in m.candidates for want in new)]
    lists: list[list[Mark]] = []
    for mark, _mention in named:
        if (
            lists
            and _only(wording, lists[-1][-1].end, mark.start, _IN_A_LIST)
            and not _opens_a_remark(wording, mark)
        ):
            lists[-1].append(mark)
        else:
            lists.append([mark])
    asked_for = [mark for each in lists if _stands_by_a_verb(wording, each[0], each[-1]) for mark in each]
    places = {want: {mark.start for mark, m in named if want.item in m.candidates} for want in new}
    in_one_list = any(all(own & {mark.start for mark in each} for own in places.values()) for each in lists)
    for want, own in places.items():
        near = [meaning for mark, _ in named if mark.start in own for meaning in _near(wording, mark)]
        if any(wording.passage.before(start).endswith("order with the") for start in own):
            continue
        if len(new) > 1 and any(_NEARLY_RETURNED.search(wording.passage.before(start)) for start in own):
            want.wavering = True
        elif wording.has(Cue.EVERYTHING) and len(new) > 1:  # Why single it out, if not to leave it out?
            want.wavering |= bool(own) and not any(
                isinstance(m, Count | Condition | Reason | Unclear) for m in near
            )
        elif own and not in_one_list and not any(mark.start in own for mark in asked_for):
            spare = not asked_for and Condition.UNOPENED in near
            want.wavering |= not (spare or any(isinstance(m, Reason) or m is Unclear.DAMAGE for m in near))


def _check_praised(request: Request, new: list[Want], wording: Wording) -> None:
    """With another item in question, "love the lamp" may be all that is said of the lamp."""
    praised = [
        m.candidates for mark, m in _named(wording) if _PRAISE.search(wording.passage.before(mark.start))
    ]
    for want in new:
        want.wavering |= (want.item,) in praised and len(request.wants) > 1


def _check_negations(request: Request, new: list[Want], wording: Wording) -> None:
    negated = {i for mark, m in _named(wording) if _may_be_negated(wording, mark) for i in m.candidates}
    for want in new:
        want.wavering |= want.item in negated and not (want.count and want.count.kept and want.count.number)
    nothing_else = all(want.wavering and want.item in negated for want in request.wants)
    if nothing_else or (request.whole_order and _leaves_out_who_knows_what(wording)):
        request.wants, request.kept = [Want(reason=request.wants[0].reason)], set()


def _leaves_out_who_knows_what(wording: Wording) -> bool:
    """As "everything but the gizmo" does, or "except the gey towels" where two kinds were bought."""
    for verb in wording.marks(Verb):
        ahead = range(verb.end, wording.around(verb, before=0, after=3).stop)
        named = [m for mark, m in _named(wording) if mark.start in ahead and len(m.candidates) == 1]
        if verb.meaning in (Verb.EXCEPT, Verb.KEEP) and not named and wording.unread.keys() & ahead:
            return True
    return False


def _may_be_negated(wording: Wording, mention: Mark) -> bool:
    """Whether a "not" or an "except" that no reader took, perhaps for a slip in it, leads up to the item."""
    passage = wording.passage
    garbled = wording.garbles("not", "except", "keep", "keeping", "everything")
    stray = [i for i, word in enumerate(passage.words) if word in ("not", "expect") and passage.is_free(i)]
    stray += [i for i, word in enumerate(passage.words) if word == "no" and passage.word(i - 1) == "but"]
    stray += [mark.end - 1 for mark in wording.marks(Verb) if mark.meaning is Verb.EXCEPT]
    stray += [index for index in wording.unread if passage.meaning_at(index - 1) is Cue.EVERYTHING]
    return any(
        index < mention.start
        and all(
            i in wording.unread or passage.words[i] in _IN_A_LIST - {",", "and"} | {"he"}
            for i in range(index + 1, mention.start)
        )
        for index in garbled + stray
    )


def _opens_a_remark(wording: Wording, mention: Mark) -> bool:
    """In "return the lamp, the rug looks lovely" the rug only seems to be listed."""
    passage = wording.passage
    clause = wording.around(mention, before=4, after=3)
    rest = range(mention.end, clause.stop)
    if any(
        isinstance(passage.meaning_at(index), Verb | Condition | Reason | Unclear | Mention) for index in rest
    ):
        return False
    spoken_of = passage.meaning_at(mention.end) in (Cue.SINGULAR, Cue.PLURAL)
    set_apart = passage.meaning_at(clause.start - 1) is not Break.AND
    return spoken_of or (set_apart and any(i in wording.unread or passage.word(i) == "i" for i in rest))


def _only(wording: Wording, start: int, end: int, allowed: frozenset[str]) -> bool:
    """Whether these places hold nothing but the allowed words, counts, conditions and names."""
    passage = wording.passage
    return all(
        passage.words[index] in allowed
        or isinstance(passage.meaning_at(index), Count | Condition | Mention)
        or passage.meaning_at(index) is Cue.ALSO
        for index in range(start, end)
    )


def _stands_by_a_verb(wording: Wording, first: Mark, last: Mark) -> bool:
    verbs = [mark for mark in wording.passage.marks if mark.meaning in (Verb.RETURN, Verb.CANCEL, Cue.ALSO)]
    allowed = _BESIDE_A_VERB - {","}
    return any(
        _only(wording, verb.end, first.start, allowed)
        if verb.start < first.start
        else _only(wording, last.end, verb.start, allowed)
        for verb in verbs
    )


def _near(wording: Wording, mention: Mark) -> list[object]:
    # In "I don't need the webcam my laptop has one", the reason is not the laptop's.
    near = wording.around(mention, before=4, after=5)
    follows_another = any(
        isinstance(wording.passage.meaning_at(i), Mention) for i in range(near.start, mention.start)
    )
    start = mention.start if follows_another and _opens_a_remark(wording, mention) else near.start
    return [wording.passage.meaning_at(index) for index in range(start, near.stop)]


def _check_left_out(request: Request, wording: Wording) -> None:
    """Whatever was named must be wanted, or plainly not."""
    if wording.has(Cue.INSTEAD, Cue.ONLY):
        return
    passage, named = wording.passage, _named(wording)
    for mark, mention in named:
        corrected = any(passage.meaning_at(i) is Cue.CORRECTION for i in range(mark.end, named[-1][0].start))
        listed = (
            passage.meaning_at(mark.start - 2) in (Verb.RETURN, Break.AND)
            and passage.word(mark.start - 1) == "the"
        )
        said = [s for s in request.statements if s.mention and s.mention.words == mention.words]
        explained = all(s.excludes or s.verb is Verb.BOUGHT for s in said)
        part_of_a_reason = any(0 <= mark.start - reason.end <= 2 for reason in wording.marks(Reason))
        by_chance = mention.doubtful or (mention.slight and len(request.catalogue.items) > FEW_ITEMS)
        if not (explained or corrected or part_of_a_reason or (by_chance and not listed)):
            _ask_about(request, mention.candidates)


def _check_unread_names(request: Request, wording: Wording) -> None:
    """An unread word may be an item, if it looks like one or stands where one would."""
    items, passage = request.catalogue.returnable, wording.passage
    named = {item for _, mention in _named(wording) for item in mention.candidates}
    garbled = set()
    for item in (item for item in items if item not in named and len(items) > 1):
        telling = set(item.words).difference(*(other.words for other in named))
        words = telling if any(item.head == other.head for other in named) else {item.head, f"{item.head}s"}
        if places := set(wording.garbles(*words)):
            garbled |= places
            _ask_about(request, (item,))
            # "The laptop sleve" may not be about the laptop at all.
            beside = {m.candidates for mark, m in _named(wording) if {mark.start - 1, mark.end} & places}
            for want in request.wants:
                want.wavering |= want.item is item or (want.item,) in beside
    for index, word in wording.unread.items():
        before = passage.meaning_at(index - 1)
        pointed_at = passage.word(index - 1) in DETERMINERS or isinstance(before, Count) or before is Cue.BOTH
        if index in garbled or not pointed_at or _is_part_of_a_name(wording, index):
            continue
        listed = passage.word(index - 2) == "and" and isinstance(passage.meaning_at(index - 3), Mention)
        heads_a_list = passage.word(index + 1) == "and" and Verb.RETURN in map(
            passage.meaning_at, (index - 2, index - 3)
        )
        listed = listed or heads_a_list
        if listed and not request.unsettled and len(request.wants) < len(items):
            request.adopt(Mention((), word))


def _is_part_of_a_name(wording: Wording, index: int) -> bool:
    return any(index in wording.around(mark, before=3, after=0) for mark in wording.marks(Mention))


def _ask_about(request: Request, candidates: tuple[Item, ...]) -> None:
    settled = request.kept.union(*(want.mention.candidates for want in request.wants + request.newcomers))
    if settled.isdisjoint(candidates) and len(candidates) <= questions.MOST_CHOICES:
        request.wants += [Want(Mention((item,)), wavering=True) for item in candidates if item.units_left]


def _count_is_in_doubt(want: Want, request: Request, wording: Wording) -> bool:
    """Every number must be a quantity of the request, or plainly what was bought or is kept."""
    passage, quantity = wording.passage, want.quantity
    if not want.item or not quantity or want.item.units_left == 1 or not _may_be_counted(wording):
        return False
    left = want.item.units_left
    figures = figures_in(passage)
    numbers = set(figures.values())
    own = {quantity, left, *(part.number for part in want.parts(quantity))}
    own |= {abs(s.count.number) for s in request.statements if s.count and (s.count.further or s.excludes)}
    others = {n for other in request.wants if other is not want for n in other.numbers}
    if wording.garbles(*request.catalogue.heads) and len(numbers) > 1:
        return True  # One of the numbers belongs to an item that was missed.
    by_the_verb = {n for index, n in figures.items() if _follows_a_verb(wording, index)}
    if any(number <= left for number in numbers - own - others) and quantity not in by_the_verb:
        return True
    if quantity in by_the_verb:
        return False
    if quantity > 1 and _ONE_TOO_MANY.search(" ".join(passage.words)):
        return True  # "Only 3 fit, so the 4th goes back."
    keeps = any(s.excludes and s.count for s in request.statements)
    if wording.has(Cue.REST, Cue.OTHER) and quantity in numbers and not (want.portions or keeps):
        # In "I only want 2, the rest can go back", the 2 are what stays.
        return not (want.count and want.count.others) and len(request.wants) == 1
    if wording.has(Cue.BOTH) and quantity not in numbers and len(request.wants) > 1 and quantity == 2 < left:
        return True  # Both items, or both units?
    vague = _VAGUE_NUMBER.search(" ".join(passage.words)) or wording.garbles("except", "keep", *NUMBER_WORDS)
    return bool(vague) and quantity == left


def _may_be_counted(wording: Wording) -> bool:
    return bool(wording.marks(Count)) or wording.has(Cue.ALL, Cue.BOTH, Cue.EVERYTHING, Cue.REST, Cue.HALF)


def _follows_a_verb(wording: Wording, index: int) -> bool:
    lead = [
        i
        for i in range(max(0, index - 3), index)
        if wording.passage.words[i] not in ("the", "other", "just", "only", "all")
    ]
    return bool(lead) and wording.passage.meaning_at(lead[-1]) in (Verb.RETURN, Verb.CANCEL, Cue.INSTEAD)


def _check_conditions(wants: list[Want], wording: Wording, *, quoted: bool) -> None:
    """A condition stands only if it was stated of the goods, with nothing unread beside it."""
    shaky = {
        mark.meaning
        for mark in wording.marks(Condition)
        # A reply to a quote is about the quoted goods, whatever else it mentions.
        if _is_undercut(wording, mark) or not (quoted or _is_read_in_full(wording, mark))
    }
    if any(wording.unread[index] not in ("use", "user") for index in wording.garbles(*_CONDITION_WORDS)):
        shaky = set(Condition)
    for want in wants:
        for claim in want.claims:
            if claim.condition in shaky:
                claim.condition = Unclear.CONDITION


def _is_undercut(wording: Wording, mark: Mark) -> bool:
    """As by "used a roller", "opened none", "tried it on for a week", or a "never" that lost its first letter."""
    passage = wording.passage
    if mark.meaning is Condition.UNOPENED:
        return False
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

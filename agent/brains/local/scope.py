"""Which items a request covers, as the customer adds, swaps and takes back."""

from dataclasses import replace
from itertools import pairwise

from agent.brains.local.cues import Break, Cue, Verb
from agent.brains.local.items import Item, Mention
from agent.brains.local.quantities import ALL, Count
from agent.brains.local.request import Request
from agent.brains.local.statements import Statement
from agent.brains.local.subjects import Message, Subject
from agent.brains.local.wants import Want
from agent.terms import Awaiting, Outcome


def narrow(request: Request, mention: Mention, statement: Statement) -> Mention:
    """Reads "the red one" among the choices just offered, and "the mug" as the mug already spoken of."""
    wanted = {want.item for want in request.wants if want.item}
    if request.question.awaiting == Awaiting.ITEM and not (statement.has_claims or mention.doubtful):
        mention = replace(mention, slight=False)  # No word of the answer to "which?" is there by chance.
    twins = {item.head for item in wanted} >= {item.head for item in mention.candidates}
    if request.question.awaiting == Awaiting.CONFIRMATION and twins and not mention.doubtful:
        mention = replace(mention, slight=False)  # Nor is the "white" said to a quote for the grey.
    if Cue.OTHER in statement.cues:
        pool = set(mention.candidates) - wanted
    elif (
        request.unsettled
        and not statement.excludes
        and set(mention.candidates) & set(request.unsettled.mention.candidates)
    ):
        pool = set(request.unsettled.mention.candidates)
        mention = replace(
            mention,
            slight=False,
            doubtful=mention.doubtful and mention.words == request.unsettled.mention.words,
        )
    elif wanted & set(mention.candidates):
        pool, mention = wanted, replace(mention, slight=False)
    else:
        pool = (
            set(mention.candidates)
            - request.kept
            - {
                s.mention.candidates[0]
                for s in request.statements
                if s.excludes and s is not statement and s.mention and len(s.mention.candidates) == 1
            }
        )
    pool = pool - _listed_beside(statement, request.statements) or pool
    return replace(
        mention, candidates=tuple(i for i in mention.candidates if i in pool) or mention.candidates
    )


def _listed_beside(statement: Statement, statements: list[Statement]) -> set[Item]:
    """In "the curtains and the rods", the curtains are not the curtain rods."""
    return {
        other.mention.candidates[0]
        for first, second in pairwise(statements)
        for this, other in ((first, second), (second, first))
        if this is statement and second.joined_by is Break.AND and not other.in_passing
        if other.mention and len(other.mention.candidates) == 1 and not other.mention.doubtful
    }


def settle_newcomers(request: Request, message: Message) -> None:
    newcomers, request.newcomers = request.newcomers, []
    if not newcomers:
        return
    cues = request.cues
    if cues & {Cue.ALSO, Cue.BOTH, Cue.ALL}:
        request.wants += newcomers
    elif cues & {Cue.ONLY, Cue.INSTEAD} and not message.subjects:
        request.wants = newcomers
    elif message.subjects:
        named = {item for subject in message.subjects for item in subject.mention.candidates}
        request.wants = [want for want in request.wants + newcomers if named & set(want.mention.candidates)]
    else:
        request.newcomers = newcomers
    message.unattached = [s for s in message.unattached if s.has_claims]


def point_at_others(request: Request, message: Message) -> None:
    """Gives "the other one" its item, unless it means another unit of the same."""
    others = [s for s in message.unattached if Cue.OTHER in s.cues and not s.excludes]
    counts = request.question.awaiting == Awaiting.QUANTITY or any(s.count for s in request.statements)
    if not others or message.subjects or counts:
        return
    if others[0].has_claims and len(request.wants) == 1 and (request.wants[0].quantity or 2) > 1:
        return
    spoken_of = {item for s in message.excluded if s.mention for item in s.mention.candidates} | request.kept
    spoken_of |= {want.item for want in request.focus(others) if want.item}
    pool = (
        [want.item for want in request.wants if want.item]
        if len(request.wants) > 1
        else request.catalogue.returnable
    )
    if rest := tuple(item for item in pool if item not in spoken_of):
        rest = tuple(item for item in rest if item.head in {other.head for other in spoken_of}) or rest
        index = message.unattached.index(others[0])
        message.subjects.append(Subject(Mention(rest), message.unattached[index:]))
        del message.unattached[index:]


def exclude(request: Request, message: Message) -> None:
    everything = any(s.cues & {Cue.EVERYTHING, Cue.ALL, Cue.REST} for s in message.unattached)
    for statement in message.excluded:
        assert statement.mention
        gone = set(statement.mention.candidates)
        named = {item for subject in message.subjects for item in subject.mention.candidates}
        open_to_doubt = gone if everything else gone & {want.item for want in request.wants}
        if (
            len(open_to_doubt - named) > 1
            and not statement.mention.is_plural
            and not statement.cues & {Cue.PLURAL, Cue.BOTH, Cue.ALL}
        ):
            request.unsure = True  # "Everything but the shirt", of two shirts.
            continue
        request.kept |= gone - named
        for want in request.wants:
            left = tuple(item for item in want.mention.candidates if item not in gone - named)
            want.mention = replace(want.mention, candidates=left)
        request.wants = [want for want in request.wants if want.mention.candidates]


def choose_by_exclusion(request: Request, message: Message) -> None:
    """Asked which of two items, "not the lamp" names the other."""
    rest = tuple(item for item in request.catalogue.returnable if item not in request.kept)
    choosing = request.question.awaiting == Awaiting.ITEM and not (request.wants or message.subjects)
    if choosing and len(rest) == 1 and any(s.verb is Verb.NOT for s in message.excluded):
        request.adopt(Mention(rest))


def widen(request: Request, message: Message) -> bool:
    """Takes "everything", "both" and "the rest" to the items that they cover, if the message says so."""
    choosing = request.question.awaiting == Awaiting.ITEM or not (request.wants or message.subjects)
    among = request.unsettled.mention.candidates if request.unsettled else ()
    items = tuple(item for item in among or request.catalogue.returnable if item not in request.kept)
    counted = any(s.count for s in request.statements)
    all_units = Count(sum(item.units_left for item in request.catalogue.returnable))
    for statement in message.unattached:
        cues = set() if statement.excludes or Cue.FINE in statement.cues else statement.cues
        requests = statement.asks or not statement.has_claims
        if request.question.awaiting == Awaiting.QUANTITY or len(request.catalogue.items) == 1:
            covers = len(request.catalogue.items) > 1 and Cue.EVERYTHING in cues and statement.asks
        elif Cue.EVERYTHING in cues or (choosing and Cue.ALL in cues and statement.count == all_units):
            covers, items = (
                requests or choosing,
                tuple(i for i in request.catalogue.returnable if i not in request.kept),
            )
        elif Cue.REST in cues:
            covers = requests and not counted and bool(request.kept or Cue.ALSO in cues or message.subjects)
        elif Cue.BOTH in cues:
            covers = len(items) == 2 and (choosing or (requests and _all_single(request, items)))
            covers = covers and (statement.asks or not message.excluded)  # "Tried both, keeping the red."
        else:
            covers = (
                Cue.ALL in cues
                and not counted
                and (choosing or bool(message.excluded))
                and (requests or bool(request.question.awaiting == Awaiting.ITEM))
            )
        whole_order = statement.verb is Verb.CANCEL and not (
            request.wants or message.subjects or counted or Cue.PART in request.cues
        )
        if covers or whole_order:
            # Does "everything" take back what an earlier message kept?
            spared = request.kept and not (message.excluded or Cue.REST in request.cues)
            request.unsure |= bool(spared) and Cue.EVERYTHING in cues
            _take_all(request, items, message, every_unit=Cue.BOTH not in cues)
            return True
    return False


def _all_single(request: Request, items: tuple[Item, ...]) -> bool:
    return all(want.item and want.item.units_left == 1 for want in request.wants) and len(
        request.wants
    ) < len(items)


def _take_all(request: Request, items: tuple[Item, ...], message: Message, *, every_unit: bool) -> None:
    template = request.unsettled or request.unnamed
    request.whole_order = every_unit
    request.wants = [want for want in request.wants if want.item]
    claims = [Statement(reasons=s.reasons, conditions=s.conditions) for s in message.unattached]
    known = {want.item: want for want in request.wants}
    for item in items:
        want = known.get(item) or Want(Mention((item,)), None, template.reason, template.condition)
        want.count = ALL if every_unit else want.count
        want.hear(claims)
        if item not in known:
            request.wants.append(want)
    request.unnamed = Want()
    for subject in message.subjects:
        request.want_for(subject.mention).hear(subject.statements)


def _rest_on_the_quote(request: Request, subjects: list[Subject], earlier: list[Want]) -> bool:
    """Whether the earlier items rest on a quote alone, and were not just asked for again."""
    again = {item for s in subjects if s.statements[0].asks for item in s.mention.candidates}
    return request.question.awaiting == Awaiting.CONFIRMATION and again.isdisjoint(w.item for w in earlier)


def drop_replaced(request: Request, earlier: list[Want], named: list[Want], subjects: list[Subject]) -> None:
    """Whether the items just named join the earlier ones or take their place."""
    new = [want for want in named if want not in earlier]
    unmentioned = [want for want in earlier if want not in named]
    cues = request.cues
    first = subjects[0].statements[0]
    not_everything = any(s.verb is Verb.NOT and Cue.EVERYTHING in s.cues for s in request.statements)
    only = any(
        Cue.ONLY in s.statements[0].cues
        and (new or not_everything or not (s.statements[0].count or s.statements[0].has_claims))
        for s in subjects
    )
    adds = Cue.ALSO in cues or first.joined_by is Break.AND or Cue.SAME in cues
    swapped_in = any(
        s.statements[0].cues & {Cue.INSTEAD, Cue.ALSO} == {Cue.INSTEAD}
        for s in subjects
        if any(want.item in s.mention.candidates for want in new)
    )
    if (
        swapped_in
        and earlier
        and (adds or not unmentioned)
        and _rest_on_the_quote(request, subjects, earlier)
    ):
        request.wants, request.newcomers = earlier, new  # "The rug instead, it's sealed too."
        return
    if not unmentioned or adds or (request.question.awaiting == Awaiting.ITEM and not only):
        return
    swaps = Cue.INSTEAD in cues or any(s.verb is Verb.NOT for s in request.statements)
    swaps = swaps or (Cue.CORRECTION in cues and not first.asks)
    if only or (new and (swaps or request.question.outcome == Outcome.DENIED)):
        request.wants = named
    elif new and len(new) == len(named):
        request.wants, request.newcomers = earlier, new

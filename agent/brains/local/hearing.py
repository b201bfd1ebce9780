"""Takes one message into the request in hand."""

from dataclasses import replace

from agent.brains.local import questions, scope
from agent.brains.local.answers import read_answer
from agent.brains.local.audit import audit
from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.claims import FAULTS
from agent.brains.local.cues import Break, Cue, Verb
from agent.brains.local.explanations import without_the_story
from agent.brains.local.giving_up import may_object
from agent.brains.local.items import Mention
from agent.brains.local.quantities import ALL, Count
from agent.brains.local.request import Request
from agent.brains.local.statements import Statement, marked
from agent.brains.local.subjects import Message, Subject, sort
from agent.brains.local.wants import Want
from agent.brains.local.wording import Wording
from agent.scene import Said
from agent.terms import Awaiting
from crm.policy.terms import Condition, Reason


def hear(request: Request, text: str, question: Said, order_number: str) -> None:
    if request.unsure and question.awaiting == Awaiting.ITEM:
        _hear_afresh(request, text, question, order_number)
        return
    unsettled = request.unsettled
    candidates = unsettled.mention.candidates if unsettled else ()
    earlier, kept = request.outline, set(request.kept)
    request.question = question
    if questions.offered(question) == questions.changes() and text.strip() in question.choices:
        _take_up_again(request, text.strip())
        return
    request.statements = read_answer(text, question, request.catalogue, candidates, order_number)
    _recall_harmless_reason(request, text)
    _count_the_item_asked_about(request)
    request.statements = without_the_story(request)
    wanted = {want.item for want in request.wants if want.item}
    for statement in request.statements:
        if statement.mention:
            statement.mention = scope.narrow(request, statement.mention, statement)
    message = sort(request.statements, wanted, choosing=question.awaiting == Awaiting.ITEM)
    scope.settle_newcomers(request, message)
    had_wants = bool(request.wants)
    second_thoughts = _has_second_thoughts(request, text)
    scope.point_at_others(request, message)
    scope.exclude(request, message)
    if not scope.widen(request, message):
        scope.choose_by_exclusion(request, message)
        _take(request, message)
    _hear_of_the_rest(request, message)
    # In "leave the lamp off, I'm keeping that", only the lamp is kept.
    refers_back = message.excluded and not request.cues & {Cue.BOTH, Cue.ALL}
    of_the_rest = {Cue.REST, Cue.OTHER} | ({Cue.SINGULAR, Cue.PLURAL} if refers_back else set())
    keeps = any(
        s.verb is Verb.KEEP and (Cue.EXCHANGE in s.cues or not (s.count or s.mention or s.cues & of_the_rest))
        for s in request.statements
    )
    wants_more = any(
        s.asks or s.count or (s.mention and not s.excludes and Cue.EXCHANGE not in s.cues)
        for s in request.statements
    )
    emptied = had_wants and not request.wants and all(s.verb is Verb.KEEP for s in message.excluded)
    request.withdrawn = (keeps or emptied or second_thoughts) and not wants_more
    asks = any(s.asks for s in request.statements)
    if not request.wants and len(request.catalogue.items) == 1 and (asks or not request.kept):
        request.adopt(Mention(request.catalogue.items))
    wording = Wording(marked(text, request.catalogue, order_number, question.awaiting))
    plain = text.strip() in question.choices or audit(request, wording, earlier)
    request.disputed = False
    if question.awaiting == Awaiting.CONFIRMATION and not request.withdrawn:
        unchanged = request.outline == earlier and not request.newcomers
        request.disputed = not plain or (unchanged and may_object(text, wording, request))
    if request.disputed:
        request.go_back(earlier, kept)


def _hear_afresh(request: Request, text: str, question: Said, order_number: str) -> None:
    """The answer to "which items?" is the whole list. What was said of those items before still holds."""
    before = {want.item: want for want in request.wants if want.item}
    if before and question.choices[:1] == (text.strip(),):
        request.question, request.statements = question, [Statement(verb=Verb.RETURN)]  # As it seemed.
        request.wants, request.newcomers, request.unsure = list(before.values()), [], False
        return
    answer = Request(request.catalogue)
    hear(answer, text, question, order_number)
    request.question, request.statements, request.withdrawn = question, answer.statements, answer.withdrawn
    if not answer.wants:
        return
    for want in answer.wants:
        if want.item and (old := before.get(want.item)):
            want.count, want.portions = want.count or old.count, want.portions or old.portions
            want.reason, want.condition = want.reason or old.reason, want.condition or old.condition
    request.wants, request.kept, request.newcomers = answer.wants, answer.kept, []
    request.whole_order, request.unsure = answer.whole_order, answer.unsure


def _take_up_again(request: Request, choice: str) -> None:
    """Forgets the part of a quote that the customer says is wrong, so that it is asked for."""
    items, count, condition, _nothing = questions.changes()
    request.statements, request.disputed = [], False
    if choice == items:
        request.wants, request.kept, request.whole_order = [], set(), False
    for want in request.wants:
        if choice == count:
            want.doubt_count()
        elif choice == condition:
            for claim in want.claims:
                claim.condition = None


def _recall_harmless_reason(request: Request, text: str) -> None:
    """The same reason for a second item needs no second "is anything wrong with it?"."""
    if request.question.awaiting != Awaiting.REASON:
        return
    reasons = [reason for statement in request.statements for reason in statement.reasons]
    if reasons == [Unclear.SOUND]:
        request.harmless.add(text)
    elif not reasons and text in request.harmless:
        request.statements.append(Statement(reasons=[Unclear.SOUND]))


def _count_the_item_asked_about(request: Request) -> None:
    """Asked how many mugs, "the lamp and all 3" counts no lamps."""
    item = request.catalogue.at(request.question.position)
    named = {each for s in request.statements if s.mention for each in s.mention.candidates}
    if request.question.awaiting != Awaiting.QUANTITY or not item or not named or item in named:
        return
    last = request.statements[-1]
    if last.joined_by is Break.AND and not last.mention and (last.count or last.cues & {Cue.BOTH, Cue.ALL}):
        last.mention = Mention((item,))


def _hear_of_the_rest(request: Request, message: Message) -> None:
    """Asked about the rug, "I only opened the lamp" says that the rug is sealed."""
    asked_about = request.catalogue.at(request.question.position)
    if request.question.awaiting != Awaiting.CONDITION or len(message.subjects) != 1:
        return
    subject = message.subjects[0]
    first = subject.statements[0]
    if asked_about in subject.mention.candidates or Cue.ONLY not in first.cues or first.count:
        return
    if first.conditions == [Condition.OPENED]:
        for want in request.wants:
            want.condition = want.condition or Condition.UNOPENED


def _has_second_thoughts(request: Request, text: str) -> bool:
    """Said to a quote for unwanted goods, "I've changed my mind" is about the refund."""
    reasons = [reason for s in request.statements for reason in (*s.reasons, *s.conditions)]
    unwanted = all(want.reason not in FAULTS for want in request.wants)
    quoted = request.question.awaiting == Awaiting.CONFIRMATION
    return (
        quoted
        and unwanted
        and reasons == [Reason.CHANGED_MIND]
        and "mind" in text.lower()
        and "before" not in text.lower()
    )


def _take(request: Request, message: Message) -> None:
    subjects = [each for subject in message.subjects for each in _each_candidate(subject, request)]
    if not subjects:
        _hear_unattached(request, message.unattached)
        return
    earlier = [want for want in request.wants if want.item]
    answers_question = request.question.awaiting in (Awaiting.QUANTITY, Awaiting.REASON, Awaiting.CONDITION)
    if len(subjects) > 1 and request.unsettled:
        request.unsettled.count = None  # It counted what now turns out to be several items.
    lead = message.unattached
    # "It's opened, actually. And add the rug."
    corrects = (
        any(s.has_claims and s.cues & {Cue.SINGULAR, Cue.PLURAL} for s in lead) and Cue.ALSO in request.cues
    )
    if earlier and (answers_question or corrects) and any(s.has_details for s in lead):
        _hear_unattached(request, lead)
        lead = []
    named = []
    for subject in subjects:
        want = request.want_for(subject.mention)
        shared = lead if len(subjects) == 1 else [replace(s, count=None, cues=set()) for s in lead]
        if (
            want in earlier
            or not any(s.conditions or s.reasons for s in subject.statements)
            or len(subjects) == 1
        ):
            want.hear([*shared, *subject.statements], request.asked_of(want))
        else:
            want.hear(shared)
            want.hear(subject.statements)
        if earlier and any(Cue.SAME in s.cues for s in subject.statements):
            want.reason, want.condition = (
                want.reason or earlier[0].reason,
                want.condition or earlier[0].condition,
            )
        named.append(want)
    if len(named) > 1 and request.unnamed.count:
        for want in named:
            want.count = None if want.count is request.unnamed.count else want.count
    request.unnamed = Want()
    scope.drop_replaced(request, earlier, named, subjects)


def _hear_unattached(request: Request, statements: list[Statement]) -> None:
    if not request.wants and len(request.catalogue.items) == 1 and not request.kept:
        request.adopt(Mention(request.catalogue.items))
    if len(request.catalogue.items) == 1 and request.wants and any(s.verb is Verb.CANCEL for s in statements):
        request.wants[0].count = request.wants[0].count or ALL
    uncounted = [want for want in request.wants if want.item and want.quantity is None]
    units = sorted(want.item.units_left for want in uncounted if want.item)
    alls = sorted(s.count.number for s in statements if s.count and Cue.ALL in s.cues)
    if len(uncounted) > 1 and alls in (units, [sum(units)]):
        statements = [replace(s, count=None) for s in statements]  # Of two kinds: "all 4", "all 3 and all 1".
        for want in uncounted:
            want.count = ALL
    focus = request.focus(statements)
    if len(focus) > 1:
        statements = _for_several(request, statements, focus)
    for want in focus:
        if any(Cue.SAME in s.cues for s in statements) and request.wants and want is not request.wants[0]:
            first = request.wants[0]
            same = Statement(reasons=[first.reason] if first.reason else [])
            same.conditions = (
                [first.condition]
                if first.condition and request.question.awaiting == Awaiting.CONDITION
                else []
            )
            want.hear([same])
        want.hear(statements, request.asked_of(want))


def _for_several(request: Request, statements: list[Statement], wants: list[Want]) -> list[Statement]:
    """A number, or "it", that could be about any of several items is asked about again, item by item."""
    shared = []
    for statement in statements:
        if statement.count and Cue.EACH not in statement.cues:
            for want in wants:
                want.condition = None if statement.conditions else want.condition
                want.reason = None if statement.reasons else want.reason
            if not statement.has_claims:
                _reopen(request, wants)
        elif (
            Cue.SINGULAR in statement.cues
            and request.question.awaiting == Awaiting.CONFIRMATION
            and Cue.EVERYTHING not in statement.cues
        ):
            for want in wants:
                want.condition = None if statement.conditions else want.condition
                want.reason = None if statement.reasons else want.reason
        else:
            shared.append(
                replace(
                    statement,
                    cues=statement.cues - {Cue.BOTH} if Cue.EACH not in statement.cues else statement.cues,
                )
            )
    return shared


def _reopen(request: Request, wants: list[Want]) -> None:
    if all(want.item and want.item.units_left == 1 for want in wants):
        first = wants[0]
        items = tuple(want.item for want in wants if want.item)
        same_reason = all(want.reason == first.reason for want in wants)
        request.wants = [Want(Mention(items), reason=first.reason if same_reason else None)]
    for want in wants:
        want.count = None


def _each_candidate(subject: Subject, request: Request) -> list[Subject]:
    """Several lines may go by one word: "both mugs", "all the candles"."""
    candidates, first = subject.mention.candidates, subject.statements[0]
    both = (
        Cue.BOTH in first.cues and len(candidates) == 2 and all(item.units_left == 1 for item in candidates)
    )
    if first.count == Count(len(candidates)) and len(candidates) > 1 and subject.mention.words.endswith("s"):
        both = all(item.units_left == 1 for item in candidates)  # "The two shirts", of two.
    every = (
        Cue.ALL in first.cues
        and not first.count
        and len(candidates) > 1
        and all(item.head == candidates[0].head for item in candidates)
    )
    in_hand = {want.item for want in request.wants}.issuperset(candidates) and len(candidates) > 1
    every = every or (in_hand and subject.mention.is_plural and not first.count)
    units = sum(item.units_left for item in candidates)
    if Cue.ALL in first.cues and first.count == Count(units) and len(candidates) > 1:
        every = True  # "All 4 pillows", of two kinds.
    if not (both or every) or subject.mention.doubtful:
        return [subject]
    statements = [replace(first, count=None, cues=first.cues - {Cue.BOTH}), *subject.statements[1:]]
    return [Subject(Mention((item,)), statements) for item in candidates]

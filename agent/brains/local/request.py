"""The refund request in hand, rebuilt from the transcript at every turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from agent.brains.local.answers import read_answer
from agent.brains.local.claims import FAULTS
from agent.brains.local.cues import Cue, Verb
from agent.brains.local.items import Catalogue, Item, Mention, catalogue_of
from agent.brains.local.quantities import ALL
from agent.brains.local.statements import Statement
from agent.brains.local.subjects import Message, Subject, sort
from agent.brains.local.wants import Want
from agent.language.intents import Route
from agent.language.references import order_number_in
from agent.scene import OrderView, Said, Scene
from agent.terms import Author, Awaiting, Outcome
from crm.policy.terms import Reason

NO_QUESTION = Said(Author.AGENT, "")
_IDENTITY = (Awaiting.ORDER, Awaiting.EMAIL)


@dataclass
class Request:
    catalogue: Catalogue
    wants: list[Want] = field(default_factory=list)
    unnamed: Want = field(default_factory=Want)  # What was said before any item was.
    kept: set[Item] = field(default_factory=set)
    newcomers: list[Want] = field(default_factory=list)  # Named after a quote: as well, or instead?
    whole_order: bool = False
    withdrawn: bool = False
    question: Said = NO_QUESTION  # The last one, and what the customer said to it.
    statements: list[Statement] = field(default_factory=list)

    @property
    def unsettled(self) -> Want | None:
        return next((want for want in self.wants if not want.item), None)

    def hear(self, text: str, question: Said, order_number: str) -> None:
        unsettled = self.unsettled
        candidates = unsettled.mention.candidates if unsettled else ()
        self.question = question
        self.statements = read_answer(text, question, self.catalogue, candidates, order_number)
        wanted = {want.item for want in self.wants if want.item}
        for statement in self.statements:
            if statement.mention:
                statement.mention = self._narrow(statement.mention, statement)
        message = sort(self.statements, wanted, choosing=question.awaiting == Awaiting.ITEM)
        self._settle_newcomers(message)
        had_wants = bool(self.wants)
        second_thoughts = self._has_second_thoughts(text)
        self._point_at_others(message)
        self._exclude(message)
        if not self._widen(message):
            self._take(message)
        keeps = any(
            s.verb is Verb.KEEP and not (s.count or s.mention or s.cues & {Cue.REST, Cue.OTHER})
            for s in self.statements
        )
        wants_more = any(s.asks or s.count or (s.mention and not s.excludes) for s in self.statements)
        emptied = had_wants and not self.wants and all(s.verb is Verb.KEEP for s in message.excluded)
        self.withdrawn = (keeps or emptied or second_thoughts) and not wants_more
        if not self.wants and len(self.catalogue.items) == 1 and not self.kept:
            self._adopt(Mention(self.catalogue.items))

    def _has_second_thoughts(self, text: str) -> bool:
        """Said to a quote for unwanted goods, "I've changed my mind" is about the refund."""
        reasons = [reason for s in self.statements for reason in (*s.reasons, *s.conditions)]
        unwanted = all(want.reason not in FAULTS for want in self.wants)
        quoted = self.question.awaiting == Awaiting.CONFIRMATION
        return quoted and unwanted and reasons == [Reason.CHANGED_MIND] and "mind" in text.lower()

    def _narrow(self, mention: Mention, statement: Statement) -> Mention:
        """Reads "the red one" among the choices just offered, and "the mug" as the mug already spoken of."""
        wanted = {want.item for want in self.wants if want.item}
        if Cue.OTHER in statement.cues:
            pool = set(mention.candidates) - wanted
        elif (
            self.unsettled
            and not statement.excludes
            and set(mention.candidates) & set(self.unsettled.mention.candidates)
        ):
            pool = set(self.unsettled.mention.candidates)
            mention = replace(
                mention,
                slight=False,
                doubtful=mention.doubtful and mention.words == self.unsettled.mention.words,
            )
        elif wanted & set(mention.candidates):
            pool, mention = wanted, replace(mention, slight=False)
        else:
            pool = (
                set(mention.candidates)
                - self.kept
                - {
                    s.mention.candidates[0]
                    for s in self.statements
                    if s.excludes and s is not statement and s.mention and len(s.mention.candidates) == 1
                }
            )
        return replace(
            mention, candidates=tuple(i for i in mention.candidates if i in pool) or mention.candidates
        )

    def _settle_newcomers(self, message: Message) -> None:
        newcomers, self.newcomers = self.newcomers, []
        if not newcomers:
            return
        cues = self._cues
        if cues & {Cue.ALSO, Cue.BOTH, Cue.ALL}:
            self.wants += newcomers
        elif cues & {Cue.ONLY, Cue.INSTEAD} and not message.subjects:
            self.wants = newcomers
        elif message.subjects:
            named = {item for subject in message.subjects for item in subject.mention.candidates}
            self.wants = [want for want in self.wants + newcomers if named & set(want.mention.candidates)]
        else:
            self.newcomers = newcomers
        message.unattached = [s for s in message.unattached if s.has_claims]

    @property
    def _cues(self) -> set[Cue]:
        return {cue for statement in self.statements for cue in statement.cues}

    def _point_at_others(self, message: Message) -> None:
        """Gives "the other one" its item, unless it means another unit of the same."""
        others = [s for s in message.unattached if Cue.OTHER in s.cues and not s.excludes]
        if not others or message.subjects or any(s.count for s in self.statements):
            return
        if others[0].has_claims and len(self.wants) == 1 and (self.wants[0].quantity or 2) > 1:
            return
        spoken_of = {item for s in message.excluded if s.mention for item in s.mention.candidates} | self.kept
        spoken_of |= {want.item for want in self._focus(others) if want.item}
        pool = (
            [want.item for want in self.wants if want.item]
            if len(self.wants) > 1
            else self.catalogue.returnable
        )
        if rest := tuple(item for item in pool if item not in spoken_of):
            index = message.unattached.index(others[0])
            message.subjects.append(Subject(Mention(rest), message.unattached[index:]))
            del message.unattached[index:]

    def _exclude(self, message: Message) -> None:
        for statement in message.excluded:
            assert statement.mention
            gone = set(statement.mention.candidates)
            named = {item for subject in message.subjects for item in subject.mention.candidates}
            self.kept |= gone - named
            for want in self.wants:
                left = tuple(item for item in want.mention.candidates if item not in gone - named)
                want.mention = replace(want.mention, candidates=left)
            self.wants = [want for want in self.wants if want.mention.candidates]

    def _widen(self, message: Message) -> bool:
        """Takes "everything", "both" and "the rest" to the items that they cover, if the message says so."""
        choosing = self.question.awaiting == Awaiting.ITEM or not (self.wants or message.subjects)
        among = self.unsettled.mention.candidates if self.unsettled else ()
        items = tuple(item for item in among or self.catalogue.returnable if item not in self.kept)
        counted = any(s.count for s in self.statements)
        for statement in message.unattached:
            cues = set() if statement.excludes or Cue.FINE in statement.cues else statement.cues
            requests = statement.asks or not statement.has_claims
            if self.question.awaiting == Awaiting.QUANTITY or len(self.catalogue.items) == 1:
                covers = len(self.catalogue.items) > 1 and Cue.EVERYTHING in cues and statement.asks
            elif Cue.EVERYTHING in cues:
                covers, items = (
                    requests or choosing,
                    tuple(i for i in self.catalogue.returnable if i not in self.kept),
                )
            elif Cue.REST in cues:
                covers = requests and not counted and bool(self.kept or Cue.ALSO in cues or message.subjects)
            elif Cue.BOTH in cues:
                covers = len(items) == 2 and (choosing or (requests and self._all_single(items)))
            else:
                covers = (
                    Cue.ALL in cues
                    and not counted
                    and (choosing or bool(message.excluded))
                    and (requests or bool(self.question.awaiting == Awaiting.ITEM))
                )
            whole_order = statement.verb is Verb.CANCEL and not (
                self.wants or message.subjects or counted or Cue.PART in self._cues
            )
            if covers or whole_order:
                self._take_all(items, message, every_unit=Cue.BOTH not in cues)
                return True
        return False

    def _all_single(self, items: tuple[Item, ...]) -> bool:
        return all(want.item and want.item.units_left == 1 for want in self.wants) and len(self.wants) < len(
            items
        )

    def _take_all(self, items: tuple[Item, ...], message: Message, *, every_unit: bool) -> None:
        template = self.unsettled or self.unnamed
        self.whole_order = every_unit
        self.wants = [want for want in self.wants if want.item]
        claims = [Statement(reasons=s.reasons, conditions=s.conditions) for s in message.unattached]
        known = {want.item: want for want in self.wants}
        for item in items:
            want = known.get(item) or Want(Mention((item,)), None, template.reason, template.condition)
            want.count = ALL if every_unit else want.count
            want.hear(claims)
            if item not in known:
                self.wants.append(want)
        self.unnamed = Want()
        for subject in message.subjects:
            self._want_for(subject.mention).hear(subject.statements)

    def _take(self, message: Message) -> None:
        subjects = [each for subject in message.subjects for each in _each_candidate(subject)]
        if not subjects:
            self._hear_unattached(message.unattached)
            return
        earlier = [want for want in self.wants if want.item]
        answers_question = self.question.awaiting in (Awaiting.QUANTITY, Awaiting.REASON, Awaiting.CONDITION)
        lead = message.unattached
        if earlier and answers_question and any(s.has_details for s in lead):
            self._hear_unattached(lead)
            lead = []
        named = []
        for subject in subjects:
            want = self._want_for(subject.mention)
            shared = lead if len(subjects) == 1 else [replace(s, count=None, cues=set()) for s in lead]
            if (
                want in earlier
                or not any(s.conditions or s.reasons for s in subject.statements)
                or len(subjects) == 1
            ):
                want.hear([*shared, *subject.statements], self._asked_of(want))
            else:
                want.hear(shared)
                want.hear(subject.statements)
            if earlier and any(Cue.SAME in s.cues for s in subject.statements):
                want.reason, want.condition = (
                    want.reason or earlier[0].reason,
                    want.condition or earlier[0].condition,
                )
            named.append(want)
        if len(named) > 1 and self.unnamed.count:
            for want in named:
                want.count = None if want.count is self.unnamed.count else want.count
        self.unnamed = Want()
        self._drop_replaced(earlier, named, subjects)

    def _drop_replaced(self, earlier: list[Want], named: list[Want], subjects: list[Subject]) -> None:
        """Whether the items just named join the earlier ones or take their place."""
        new = [want for want in named if want not in earlier]
        unmentioned = [want for want in earlier if want not in named]
        cues = self._cues
        first = subjects[0].statements[0]
        only = any(
            Cue.ONLY in s.statements[0].cues
            and (new or not (s.statements[0].count or s.statements[0].has_claims))
            for s in subjects
        )
        adds = Cue.ALSO in cues or (first.joined_by and first.joined_by.name == "AND") or Cue.SAME in cues
        if not unmentioned or adds or (self.question.awaiting == Awaiting.ITEM and not only):
            return
        swaps = Cue.INSTEAD in cues or any(s.verb is Verb.NOT for s in self.statements)
        swaps = swaps or (Cue.CORRECTION in cues and not first.asks)
        if only or (new and (swaps or self.question.outcome == Outcome.DENIED)):
            self.wants = named
        elif new and len(new) == len(named):
            self.wants, self.newcomers = earlier, new

    def _want_for(self, mention: Mention) -> Want:
        for want in self.wants:
            if want.item and mention.candidates == (want.item,):
                if (
                    self.unsettled
                    and self.question.awaiting == Awaiting.ITEM
                    and want.item in self.unsettled.mention.candidates
                ):
                    self.wants.remove(self.unsettled)
                return want
        self.kept -= set(mention.candidates)
        unsettled = self.unsettled
        if (
            unsettled
            and not any(s.mention is unsettled.mention for s in self.statements)
            and self.question.awaiting not in _IDENTITY
        ):
            unsettled.mention = mention
            return unsettled
        if (
            unsettled
            and set(mention.candidates) & set(unsettled.mention.candidates)
            and self.question.awaiting in _IDENTITY
        ):
            unsettled.mention = mention
            return unsettled
        return self._adopt(mention)

    def _adopt(self, mention: Mention) -> Want:
        self.wants.append(
            replace(self.unnamed, mention=mention, portions=[replace(p) for p in self.unnamed.portions])
        )
        if len(self.catalogue.items) == 1:
            self.unnamed = Want()
        return self.wants[-1]

    def _hear_unattached(self, statements: list[Statement]) -> None:
        if not self.wants and len(self.catalogue.items) == 1 and not self.kept:
            self._adopt(Mention(self.catalogue.items))
        if len(self.catalogue.items) == 1 and self.wants and any(s.verb is Verb.CANCEL for s in statements):
            self.wants[0].count = self.wants[0].count or ALL
        focus = self._focus(statements)
        if len(focus) > 1:
            statements = self._for_several(statements, focus)
        for want in focus:
            if any(Cue.SAME in s.cues for s in statements) and want is not self.wants[0] and self.wants:
                first = self.wants[0]
                same = Statement(reasons=[first.reason] if first.reason else [])
                same.conditions = (
                    [first.condition]
                    if first.condition and self.question.awaiting == Awaiting.CONDITION
                    else []
                )
                want.hear([same])
            want.hear(statements, self._asked_of(want))

    def _for_several(self, statements: list[Statement], wants: list[Want]) -> list[Statement]:
        """A number, or "it", that could be about any of several items is asked about again, item by item."""
        shared = []
        for statement in statements:
            if statement.count and Cue.EACH not in statement.cues:
                for want in wants:
                    want.condition = None if statement.conditions else want.condition
                    want.reason = None if statement.reasons else want.reason
                if not statement.has_claims:
                    self._reopen(wants)
            elif (
                Cue.SINGULAR in statement.cues
                and self.question.awaiting == Awaiting.CONFIRMATION
                and Cue.EVERYTHING not in statement.cues
            ):
                for want in wants:
                    want.condition = None if statement.conditions else want.condition
                    want.reason = None if statement.reasons else want.reason
            else:
                shared.append(
                    replace(
                        statement,
                        cues=statement.cues - {Cue.BOTH}
                        if Cue.EACH not in statement.cues
                        else statement.cues,
                    )
                )
        return shared

    def _reopen(self, wants: list[Want]) -> None:
        if all(want.item and want.item.units_left == 1 for want in wants):
            first = wants[0]
            items = tuple(want.item for want in wants if want.item)
            same_reason = all(want.reason == first.reason for want in wants)
            self.wants = [Want(Mention(items), reason=first.reason if same_reason else None)]
        for want in wants:
            want.count = None

    def _focus(self, statements: list[Statement]) -> list[Want]:
        """The wants that a remark with no item is about."""
        asked_about = self.catalogue.at(self.question.position)
        want = next((want for want in self.wants if asked_about and want.item is asked_about), None)
        if self.question.awaiting == Awaiting.ITEM and self.unsettled:
            return [self.unsettled]
        if not want:
            return self.wants or [self.unnamed]
        cues = {cue for statement in statements for cue in statement.cues}
        quantity = want.quantity or 0
        if self.question.awaiting == Awaiting.QUANTITY:
            return self.wants if Cue.EACH in cues else [want]
        everything = (
            Cue.EVERYTHING in cues
            or (Cue.ALL in cues and (quantity == 1 or self.whole_order))
            or (Cue.BOTH in cues and quantity != 2)
        )
        return self.wants if everything else [want]

    def _asked_of(self, want: Want) -> str:
        asked_about = self.catalogue.at(self.question.position)
        return self.question.awaiting if asked_about in (None, want.item) else ""


def _each_candidate(subject: Subject) -> list[Subject]:
    """ "Both mugs" and "all the candles" may each be several lines."""
    candidates, first = subject.mention.candidates, subject.statements[0]
    both = (
        Cue.BOTH in first.cues and len(candidates) == 2 and all(item.units_left == 1 for item in candidates)
    )
    every = (
        Cue.ALL in first.cues
        and not first.count
        and len(candidates) > 1
        and all(item.head == candidates[0].head for item in candidates)
    )
    if not (both or every) or subject.mention.doubtful:
        return [subject]
    statements = [replace(first, cues=first.cues - {Cue.BOTH}), *subject.statements[1:]]
    return [Subject(Mention((item,)), statements) for item in candidates]


def refund_turns(scene: Scene) -> Iterator[tuple[Said, str, Said | None]]:
    """Each message of the request in hand, between the question before it and the reply to it."""
    closed = [i for i, said in enumerate(scene.history) if said.outcome == Outcome.CLOSED]
    history = scene.history[closed[-1] + 1 if closed else 0 :]
    question = NO_QUESTION
    for index, said in enumerate(history):
        if said.author == Author.AGENT and said.route == Route.REFUND:
            question = said
        elif said.author == Author.CUSTOMER:
            following = history[index + 1 :]
            end = next(
                (i for i, later in enumerate(following) if later.author == Author.CUSTOMER), len(following)
            )
            replies = [later for later in following[:end] if later.author == Author.AGENT]
            reply = next((later for later in replies if later.route == Route.REFUND), None)
            if reply or not replies:
                yield question, said.text, reply


def request_in(scene: Scene, order: OrderView | None) -> Request:
    request = Request(catalogue_of(order))
    for question, text, reply in refund_turns(scene):
        number = order_number_in(text, asked=question.awaiting in _IDENTITY)
        if not number and order and len(order.number) > 3:
            number = order.number
        other_order = bool(order and reply and reply.order_number not in ("", order.number))
        if order and question.order_number not in ("", order.number):
            question = replace(question, position=None, awaiting="", outcome="")
        request.hear(text, question, number)
        # What was said of another order's goods stays there, unless they were not found in it.
        if other_order and reply and reply.awaiting not in (Awaiting.ITEM, *_IDENTITY):
            request = Request(request.catalogue)
    return request

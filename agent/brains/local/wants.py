"""What the customer has said about one item."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.claims import FAULTS, State, Why, one_condition, one_reason
from agent.brains.local.cues import Cue, Verb
from agent.brains.local.items import Item, Mention
from agent.brains.local.quantities import ALL, Count
from agent.brains.local.statements import Statement
from agent.terms import Awaiting
from crm.policy.terms import Condition, Reason


@dataclass
class Portion:
    """Some units with a story of their own: "one is opened"."""

    number: int
    reason: Why | None = None
    condition: State | None = None


class Outline(NamedTuple):
    """All that a quote depends on, to tell what a message changed."""

    item: Item | None
    quantity: int | None
    reason: Why | None
    condition: State | None
    portions: list[Portion]


@dataclass(eq=False)
class Want:
    mention: Mention = field(default_factory=lambda: Mention(()))
    count: Count | None = None
    reason: Why | None = None
    condition: State | None = None
    portions: list[Portion] = field(default_factory=list)

    @property
    def item(self) -> Item | None:
        """None until it is beyond doubt."""
        candidates = self.mention.candidates
        return candidates[0] if len(candidates) == 1 and not self.mention.doubtful else None

    @property
    def quantity(self) -> int | None:
        left = self.item.units_left if self.item else 0
        if self.count:
            return max(self.count.out_of(left), 0) if left else max(self.count.number, 1)
        counted = sum(portion.number for portion in self.portions)
        if counted and (counted == left or (len(self.portions) > 1 and self.condition is None)):
            return counted
        if counted and self.reason is None and all(portion.reason for portion in self.portions):
            return counted
        return 1 if left <= 1 else None

    @property
    def is_partial(self) -> bool:
        return bool(self.item and self.quantity and self.quantity < self.item.units_left)

    @property
    def outline(self) -> Outline:
        portions = [replace(portion) for portion in self.portions]
        return Outline(self.item, self.quantity, self.reason, self.condition, portions)

    @property
    def claims(self) -> list["Want | Portion"]:
        """Whatever holds a reason and a condition: the want itself, and each of its portions."""
        return [self, *self.portions]

    @property
    def numbers(self) -> set[int]:
        """The figures that could be said of it."""
        return {part.number for part in self.portions} | {self.quantity or 0}

    def doubt_count(self) -> None:
        """Leaves the number to be asked for. What was said of only some units is asked again too."""
        if self.portions:
            self.reason, self.condition = self.reason or self.portions[0].reason, None
        self.count, self.portions = None, []

    def parts(self, quantity: int) -> list[Portion]:
        """The units, grouped by what is claimed of them."""
        portions = self.portions
        if sum(portion.number for portion in portions) > quantity:
            only = portions[0]
            portions = [Portion(quantity, only.reason, only.condition)] if len(portions) == 1 else []
        parts = [Portion(p.number, p.reason or self.reason, p.condition or self.condition) for p in portions]
        if rest := quantity - sum(part.number for part in parts):
            parts.append(Portion(rest, self.reason, self.condition))
        return parts

    def hear(self, statements: list[Statement], asked: str = "") -> None:
        """Takes in one message's statements about this item. `asked` is what the desk had asked about it."""
        portions: list[Portion] = []
        general = Statement()
        total = kept = None
        halved = any(Cue.HALF in statement.cues for statement in statements)
        left = self.item.units_left if self.item else 0
        for statement in statements:
            count = self._count_in(statement, asked, splitting=bool(portions))
            if _turns_to_the_other(statement, statements):
                portions, total = [], None
            if statement.excludes:
                kept = count if statement.verb is not Verb.NOT and count and not count.kept else kept
            elif Cue.REST in statement.cues and statement.asks and portions and not statements[0].asks:
                total, portions = Count(sum(p.number for p in portions), kept=True), []
                _gather(general, statement)
            elif (
                count
                and count.number > 0
                and not count.kept
                and statement.has_claims
                and not _covers_all(statement)
            ):
                portions.append(
                    Portion(count.number, one_reason(statement.reasons), one_condition(statement.conditions))
                )
                if statement.asks or asked == Awaiting.QUANTITY or (statement.mention and not total):
                    total = total if total and len(portions) == 1 else Count(sum(p.number for p in portions))
            else:
                if count and count.others and statement.asks:
                    portions = []
                bought = count is ALL or (halved and count == Count(left))  # "Half, ten was too many."
                total = total if total and bought else count or total
                if len(portions) > 1 and Cue.SINGULAR in statement.cues:
                    portions[-1].reason = portions[-1].reason or one_reason(statement.reasons)
                    portions[-1].condition = portions[-1].condition or one_condition(statement.conditions)
                else:
                    _gather(general, statement)
        cues = {cue for statement in statements for cue in statement.cues}
        if (
            total
            and self.item
            and portions == [Portion(self.item.units_left - total.number, None, Condition.USED)]
        ):
            portions = []  # "Four can go back, I only used two", of six.
        if kept and total and self.item and total.number == self.item.units_left:
            total = ALL  # The 8 of "got 8, keeping 5" is how many they have.
        if kept and total in (None, ALL):
            total = Count(kept.number, kept=True)
            if self.count and not self.count.kept and not cues & {Cue.ALL, Cue.REST, Cue.EVERYTHING}:
                # "Keep one" of the three asked for, or of the six bought?
                whole = self.item and self.count.number == self.item.units_left
                self.count, total = None, total if whole else None
        if total and total.further:
            total = Count(total.number + (self.quantity or 0) * bool(self.count or self.portions))
        elif not total and len(portions) == 1 and Cue.ONLY in cues and portions[0].reason in FAULTS:
            total = Count(portions[0].number)
        elif not total and portions and self.count and sum(p.number for p in portions) > (self.quantity or 0):
            self.count = None
        elif not total and not portions and self.portions and self.quantity:
            total = Count(self.quantity)
        self.count = total or self.count
        self._claim(one_reason(general.reasons), one_condition(general.conditions), asked, portions)

    def _count_in(self, statement: Statement, asked: str, *, splitting: bool) -> Count | None:
        if statement.verb is Verb.BOUGHT and one_reason(statement.reasons) not in FAULTS:
            return None
        if statement.count:
            return statement.count
        cues = statement.cues
        left = self.item.units_left if self.item else 0
        if Cue.OTHER in cues and splitting:
            return Count(1)
        if {Cue.OTHER, Cue.ALSO} <= cues and self.count and self.quantity == left - 1:
            return ALL
        if Cue.HALF in cues and left and left % 2 == 0:
            return Count(left // 2)
        # "All sealed" says nothing of how many are coming back, whereas "all broken" does.
        states_count = not statement.has_claims or statement.asks or asked == Awaiting.QUANTITY
        states_count = states_count or (not self.count and not statement.conditions)
        if asked == Awaiting.REASON and self.quantity and not statement.asks:
            return None  # "I don't need both."
        if Cue.BOTH in cues and left != 1 and (states_count or (left == 2 and not self.count)):
            return Count(2)
        return ALL if states_count and cues & {Cue.ALL, Cue.EVERYTHING} else None

    def _claim(
        self, reason: Why | None, condition: State | None, asked: str, portions: list[Portion]
    ) -> None:
        if asked == Awaiting.REASON:
            reason = self._as_answer(reason)
        elif reason is Unclear.SOUND and self.reason not in FAULTS:
            reason = None
        if asked == Awaiting.CONDITION:
            condition = Condition.UNOPENED if condition is Unclear.BOXED else condition
            # "Opened it and didn't like it" explains the condition. It withdraws no fault.
            reason = None if self.reason and reason not in FAULTS else reason
        if condition in (Unclear.UNUSED, Unclear.BOXED) and self.condition in (
            Condition.OPENED,
            Condition.UNOPENED,
        ):
            condition = None
        if portions:
            self._split(portions)
        for portion in [] if portions else self.portions:
            if reason and (asked != Awaiting.REASON or isinstance(portion.reason, Unclear)):
                settles_it = isinstance(portion.reason, Unclear)
                portion.reason, reason = (reason, None) if settles_it else (None, reason)
            if condition and (asked != Awaiting.CONDITION or isinstance(portion.condition, Unclear)):
                portion.condition = None
        self.reason = reason or self.reason
        self.condition = condition or self.condition

    def _split(self, portions: list[Portion]) -> None:
        if len(self.portions) == 1 and self.portions[0].number == self.quantity:
            self.reason = self.portions[0].reason or self.reason
            self.condition = self.portions[0].condition or self.condition
        elif self.portions and sum(p.number for p in self.portions + portions) == self.quantity:
            same_kind = {p.condition is None for p in self.portions + portions}
            repeated = any(portion in self.portions for portion in portions)
            portions = self.portions + portions if len(same_kind) == 1 and not repeated else portions
        self.portions = portions

    def _as_answer(self, reason: Why | None) -> Why | None:
        """Asked why, or asked to be clearer, the customer has said all that they are going to."""
        if reason is Unclear.SOUND:
            return Reason.OTHER
        if reason is Unclear.SIZE:
            return Reason.DIDNT_FIT
        if reason in (self.reason, *(portion.reason for portion in self.portions)):
            last_word: dict[Why | None, Why] = {
                Unclear.DAMAGE: Reason.DAMAGED_UNKNOWN,
                Unclear.MIX_UP: Reason.WRONG_ITEM,
            }
            return last_word.get(reason, reason)
        return reason


def _gather(into: Statement, statement: Statement) -> None:
    if Cue.INSTEAD in statement.cues or Cue.CORRECTION in statement.cues:
        if statement.conditions == [Unclear.UNUSED]:  # It takes back no "opened".
            into.conditions = [state for state in into.conditions if state is Condition.OPENED]
        elif statement.conditions:
            into.conditions = []
    into.reasons += statement.reasons
    into.conditions += statement.conditions


def _turns_to_the_other(statement: Statement, statements: list[Statement]) -> bool:
    """In "I opened one, so I'm returning the other", the opened one stays."""
    first_request = next((s for s in statements if s.asks), None)
    other = Cue.OTHER in statement.cues or bool(statement.count and statement.count.others)
    return statement is first_request and other and Cue.ALSO not in statement.cues


def _covers_all(statement: Statement) -> bool:
    return bool(statement.cues & {Cue.ALL, Cue.BOTH, Cue.EVERYTHING})

"""The refund request in hand: which items, and what is claimed of each."""

from dataclasses import dataclass, field, replace

from agent.brains.local.cues import Cue
from agent.brains.local.items import Catalogue, Item, Mention
from agent.brains.local.quantities import Count
from agent.brains.local.statements import Statement
from agent.brains.local.wants import Outline, Want
from agent.scene import Said
from agent.terms import Author, Awaiting

NO_QUESTION = Said(Author.AGENT, "")
IDENTITY = (Awaiting.ORDER, Awaiting.EMAIL)


@dataclass
class Request:
    catalogue: Catalogue
    wants: list[Want] = field(default_factory=list)
    unnamed: Want = field(default_factory=Want)  # What was said before any item was.
    kept: set[Item] = field(default_factory=set)
    newcomers: list[Want] = field(default_factory=list)  # Named after a quote: as well, or instead?
    harmless: set[str] = field(default_factory=set)  # Reasons in unknown words, found to name no fault.
    whole_order: bool = False
    unsure: bool = False  # The words left room for other items than these, so the customer must say.
    withdrawn: bool = False
    disputed: bool = False  # The last message seemed to correct the quote, but not plainly.
    question: Said = NO_QUESTION  # The last one, and what the customer said to it.
    statements: list[Statement] = field(default_factory=list)

    @property
    def unsettled(self) -> Want | None:
        return next((want for want in self.wants if not want.item), None)

    @property
    def outline(self) -> dict[Want, Outline]:
        return {want: want.outline for want in self.wants}

    @property
    def cues(self) -> set[Cue]:
        return {cue for statement in self.statements for cue in statement.cues}

    def go_back(self, outline: dict[Want, Outline], kept: set[Item]) -> None:
        """Undoes what was made of a message."""
        self.wants = [
            Want(Mention((item,)), Count(quantity) if quantity else None, reason, condition, portions)
            for item, quantity, reason, condition, portions in outline.values()
            if item
        ]
        self.kept, self.newcomers, self.unsure = kept, [], False

    def want_for(self, mention: Mention) -> Want:
        for want in self.wants:
            if want.item and mention.candidates == (want.item,):
                open_want = self.unsettled if self.question.awaiting == Awaiting.ITEM else None
                if open_want and not any(s.mention is open_want.mention for s in self.statements):
                    self.wants.remove(open_want)
                return want
        self.kept -= set(mention.candidates)
        unsettled = self.unsettled
        if unsettled:
            overlaps = set(mention.candidates) & set(unsettled.mention.candidates)
            just_said = any(s.mention is unsettled.mention for s in self.statements)
            if just_said and mention.candidates == unsettled.mention.candidates and mention.doubtful:
                return unsettled
            if not just_said and (overlaps or self.question.awaiting not in IDENTITY):
                unsettled.mention = mention
                return unsettled
        return self.adopt(mention)

    def adopt(self, mention: Mention) -> Want:
        self.wants.append(
            replace(self.unnamed, mention=mention, portions=[replace(p) for p in self.unnamed.portions])
        )
        if len(self.catalogue.items) == 1:
            self.unnamed = Want()
        return self.wants[-1]

    def focus(self, statements: list[Statement]) -> list[Want]:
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

    def asked_of(self, want: Want) -> str:
        asked_about = self.catalogue.at(self.question.position)
        return self.question.awaiting if asked_about in (None, want.item) else ""

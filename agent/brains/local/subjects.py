"""Sorts one message's statements by the item that each is about."""

from dataclasses import dataclass, field, replace

from agent.brains.local.claims import FAULTS, one_reason
from agent.brains.local.cues import Break, Cue, Verb
from agent.brains.local.items import Item, Mention
from agent.brains.local.statements import Statement

_ALL_OF_THEM = {Cue.BOTH, Cue.ALL, Cue.EVERYTHING, Cue.EACH}
_POINTED = {Cue.ONLY, Cue.ALSO, Cue.INSTEAD, Cue.OTHER, Cue.CORRECTION}


@dataclass
class Subject:
    mention: Mention
    statements: list[Statement]

    @property
    def is_bare(self) -> bool:
        return not any(statement.has_claims for statement in self.statements)

    @property
    def trailing_cues(self) -> set[Cue]:
        """Those said after the item was named, such as "no wait"."""
        return {cue for said in self.statements[1:] for cue in said.cues}


@dataclass
class Message:
    subjects: list[Subject] = field(default_factory=list)
    unattached: list[Statement] = field(default_factory=list)  # About whatever is already in hand.
    excluded: list[Statement] = field(default_factory=list)


def sort(statements: list[Statement], wanted: set[Item], *, choosing: bool) -> Message:
    """`wanted` are the items that earlier messages settled on, and `choosing` is whether one was just asked for."""
    message = Message()
    after_exclusion = False
    for statement in _without_chance_mentions(statements, in_hand=bool(wanted) and not choosing):
        if statement.mention and statement.excludes and not statement.count:
            message.subjects = [s for s in message.subjects if not _takes_back(s, statement)]
            message.excluded.append(statement)
            after_exclusion = statement.verb is not Verb.NOT
        elif statement.mention and _narrows_the_last(message.subjects, statement):
            message.subjects[-1].mention = replace(statement.mention, slight=False)
            message.subjects[-1].statements.append(statement)
        elif statement.mention:
            if _corrects_the_last(message.subjects, statement):
                statement.verb = statement.verb or message.subjects[-1].statements[0].verb
                message.subjects.pop()
            message.subjects.append(Subject(statement.mention, [statement]))
            after_exclusion = False
        elif (
            after_exclusion
            and Cue.SINGULAR in statement.cues
            and not statement.asks
            and not statement.cues & {Cue.OTHER, Cue.REST}
        ):
            continue  # "I'll keep the mug, it's opened."
        elif _keeps_the_last(message.subjects, statement):
            message.excluded.append(Statement(verb=Verb.KEEP, mention=message.subjects.pop().mention))
        elif message.subjects and not (
            statement.cues & {Cue.EVERYTHING, Cue.REST} and _names_other_items(message, statement)
        ):
            _attach(message.subjects, statement)
        else:
            message.unattached.append(statement)
    _share_closing_claims(message.subjects)
    message.subjects = _without_background(message.subjects)
    return message


def _narrows_the_last(subjects: list[Subject], statement: Statement) -> bool:
    """As in "the shirt, the red one"."""
    if not subjects or not statement.mention or statement.joined_by is Break.AND:
        return False
    last = subjects[-1]
    several = (
        last.statements[0].count or last.statements[0].cues & _ALL_OF_THEM or last.mention.words.endswith("s")
    )
    return not several and set() < set(statement.mention.candidates) < set(last.mention.candidates)


def _corrects_the_last(subjects: list[Subject], statement: Statement) -> bool:
    """As in "the lamp, no wait, the rug"."""
    if not subjects or not subjects[-1].is_bare or statement.joined_by is Break.AND:
        return False
    cues = statement.cues | subjects[-1].trailing_cues
    return bool(cues & {Cue.CORRECTION, Cue.INSTEAD}) and Cue.ALSO not in cues


def _takes_back(subject: Subject, exclusion: Statement) -> bool:
    """As in "return the lamp. No wait, I'll keep the lamp"."""
    return Cue.CORRECTION in exclusion.cues | subject.trailing_cues and _contradicts(subject, exclusion)


def _contradicts(subject: Subject, exclusion: Statement) -> bool:
    """Whether what is kept is the very thing asked for, and not its other units or "kept in its box"."""
    kept = exclusion.mention
    if (
        not kept
        or kept.doubtful
        or len(kept.candidates) != 1
        or kept.candidates != subject.mention.candidates
    ):
        return False
    apart = exclusion.has_claims or exclusion.cues & {Cue.OTHER, Cue.REST}
    return exclusion.verb is Verb.KEEP and not apart


def _keeps_the_last(subjects: list[Subject], statement: Statement) -> bool:
    """As in "I opened the lamp, so I'll keep that"."""
    pronoun = statement.cues & {Cue.SINGULAR, Cue.PLURAL} and not statement.has_details
    return bool(subjects and statement.verb is Verb.KEEP and pronoun and not subjects[-1].statements[0].count)


def _names_other_items(message: Message, statement: Statement) -> bool:
    """Whether "the rest" means the other items, and not the last item's other units."""
    return Cue.EVERYTHING in statement.cues or not any(said.count for said in message.subjects[-1].statements)


def _without_chance_mentions(statements: list[Statement], *, in_hand: bool) -> list[Statement]:
    """In "return the lantern, the glass is cracked", the glass is not the glass star on the same order."""
    firm = [s for s in statements if s.mention and not s.in_passing and _is_firm(s)]
    # "My guitar won't fit the case" is more likely about the case than the guitar strap.
    rival = any(s.in_passing and s.mention and not s.mention.slight for s in statements)
    kept = []
    for statement in statements:
        mention = statement.mention
        if mention and statement.in_passing:
            others = any(other.mention and not other.in_passing for other in statements)
            everything = any(Cue.EVERYTHING in other.cues for other in statements)
            if not (others or in_hand or everything):
                kept.append(Statement(mention=replace(mention, doubtful=True)))
        elif mention and any(s.mention and set(mention.candidates) < set(s.mention.candidates) for s in firm):
            kept.append(statement)
        elif mention and not _is_firm(statement) and (firm or in_hand):
            kept.append(replace(statement, mention=None))
        elif mention and not _is_firm(statement) and statement.has_claims and (statement.joined_by or rival):
            kept.append(replace(statement, mention=replace(mention, doubtful=True)))
        else:
            kept.append(statement)
    return kept


def _is_firm(statement: Statement) -> bool:
    mention = statement.mention
    if not mention or not mention.slight:
        return True
    return bool(statement.verb or statement.count or (statement.cues & _POINTED and not mention.doubtful))


def _attach(subjects: list[Subject], statement: Statement) -> None:
    """A remark that trails a list is about the whole list, unless its grammar picks out the last."""
    last = subjects[-1]
    if len(subjects) == 1 or (statement.count and Cue.EACH not in statement.cues):
        last.statements.append(statement)
        return
    if statement.cues & _ALL_OF_THEM:
        cues = statement.cues - (_ALL_OF_THEM if Cue.EACH not in statement.cues else {Cue.BOTH})
        if Cue.ALL in statement.cues and not statement.has_claims:
            cues.add(Cue.ALL)
        for subject in subjects:
            subject.statements.append(replace(statement, cues=cues))
        return
    separately = any(not subject.is_bare for subject in subjects[:-1]) or last.statements[0].conditions
    listed = not separately and Cue.SINGULAR not in statement.cues
    is_fault = one_reason(statement.reasons) in FAULTS
    first_request = next((i for i, subject in enumerate(subjects) if subject.statements[0].asks), 0)
    for subject in subjects[first_request:-1]:
        if listed and (not is_fault or Cue.PLURAL in statement.cues):
            subject.statements.append(statement)
        elif (
            not is_fault
            and Cue.SINGULAR not in statement.cues
            and not any(s.reasons for s in subject.statements)
        ):
            subject.statements.append(Statement(reasons=statement.reasons))
    last.statements.append(statement)


def _share_closing_claims(subjects: list[Subject]) -> None:
    """With no comma, "the mug and the lamp are sealed" looks as if it were about the lamp alone."""
    if len(subjects) < 2 or any(subject.statements[0].has_claims for subject in subjects[:-1]):
        return
    last = subjects[-1].statements[0]
    if last.joined_by is not Break.AND or Cue.SINGULAR in last.cues or not last.has_claims:
        return
    plural_subject = bool(last.mention and last.mention.words.endswith("s"))
    if last.cues & {Cue.BOTH, Cue.ALL} or (Cue.PLURAL in last.cues and not plural_subject):
        last.cues -= {Cue.BOTH, Cue.ALL}
        shared = Statement(reasons=last.reasons, conditions=last.conditions)
    else:
        shared = Statement(reasons=[] if one_reason(last.reasons) in FAULTS else last.reasons)
    for subject in subjects[:-1]:
        subject.statements.append(shared)


def _without_background(subjects: list[Subject]) -> list[Subject]:
    """ "I bought a mug and a lamp" asks for neither."""
    background = [
        s for s in subjects if s.statements[0].verb is Verb.BOUGHT and not s.statements[0].has_claims
    ]
    foreground = [subject for subject in subjects if subject not in background]
    if foreground:
        return [s for s in subjects if s in foreground or any(said.asks for said in s.statements)]
    trailing = background[-1].statements[1:] if background else []
    plural = (
        any(Cue.PLURAL in said.cues or said.asks for said in background[0].statements[1:])
        if background
        else False
    )
    if len(background) < 2 or (plural and not any(said.count for said in trailing)):
        return subjects
    candidates: dict[Item, None] = {
        item: None for subject in background for item in subject.mention.candidates
    }
    return [
        Subject(Mention(tuple(candidates)), [replace(said, count=None) for said in trailing] or [Statement()])
    ]

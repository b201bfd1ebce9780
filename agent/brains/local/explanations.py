"""An answer to "why?" is a story. Its numbers and things, as in "the tent came with 10", change no request."""

from dataclasses import replace

from agent.brains.local.claims import FAULTS
from agent.brains.local.cues import Cue, Verb
from agent.brains.local.request import Request
from agent.brains.local.statements import Statement
from agent.terms import Awaiting
from crm.policy.terms import Reason

_AMENDING = {Cue.CORRECTION, Cue.INSTEAD, Cue.ALSO}


def without_the_story(request: Request) -> list[Statement]:
    statements = request.statements
    settled = request.wants and all(want.item and want.quantity for want in request.wants)
    if request.question.awaiting == Awaiting.CONDITION and settled:
        return [statement for statement in statements if not _is_of_other_goods(statement, request)]
    if request.question.awaiting != Awaiting.REASON or not settled or _amends(statements):
        return statements
    return [_gist(statement, request) for statement in statements]


def _is_of_other_goods(statement: Statement, request: Request) -> bool:
    """As the rug is in "it's sealed, I only opened the rug"."""
    if not statement.mention or not statement.mention.candidates or statement.mention.slight:
        return False
    wanted = any(want.item in statement.mention.candidates for want in request.wants)
    return not (wanted or statement.asks or request.cues & _AMENDING)


def _amends(statements: list[Statement]) -> bool:
    """Whether the customer turns from the question to change what they asked for."""
    pointed = [
        s
        for s in statements
        if (s.mention and not (s.in_passing or s.mention.slight)) or s.count or Cue.EVERYTHING in s.cues
    ]
    corrects = any(s.cues & _AMENDING and s.verb is not Verb.BOUGHT and not s.has_claims for s in statements)
    return any(
        corrects or s.asks or (not s.in_passing and (s.conditions or FAULTS.intersection(s.reasons)))
        for s in pointed
    )


def _gist(statement: Statement, request: Request) -> Statement:
    named = statement.mention.candidates if statement.mention else ()
    if len(request.wants) == 1 and not (statement.conditions or FAULTS.intersection(statement.reasons)):
        statement = replace(statement, cues=statement.cues - {Cue.OTHER})  # "I don't need the other size."
    if statement.verb is Verb.KEEP and statement.count:  # "I only needed one."
        return Statement(reasons=[Reason.CHANGED_MIND])
    if any(want.item in named for want in request.wants) and (statement.has_claims or statement.excludes):
        return replace(statement, count=None)
    # "Too small, but I'll keep it" gives up, whereas "too small, kept the bigger size" only explains.
    explains = any(s.reasons for s in request.statements) and not statement.cues & {Cue.SINGULAR, Cue.PLURAL}
    if statement.verb is Verb.KEEP and not (named or explains):
        return statement
    cues = statement.cues if statement.has_claims else statement.cues & {Cue.EXCHANGE}
    if Cue.SAME in statement.cues and any(want.reason for want in request.wants):
        cues = cues | {Cue.SAME}
    return Statement(reasons=statement.reasons, conditions=statement.conditions, cues=cues)

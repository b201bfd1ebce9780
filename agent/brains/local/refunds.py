"""The next move in a refund conversation: put the request to the policy, or ask what only the customer knows."""

import re
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from agent.brains.local import questions
from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.cues import Cue, Verb
from agent.brains.local.giving_up import gives_up, waves_it_away
from agent.brains.local.items import Item, Mention
from agent.brains.local.request import Request
from agent.brains.local.statements import Statement
from agent.brains.local.transcript import request_in
from agent.brains.local.wants import Portion, Want
from agent.brains.protocol import ToolCall
from agent.language.yes_no import is_plain_no, is_plain_yes
from agent.scene import OrderView, Reply, Scene
from agent.terms import Awaiting, Outcome
from crm.policy.terms import Condition, Reason

ASKED_ONE_BY_ONE = 3  # With more items than this, one question covers them all.
_REFUSAL = re.compile(r"(?i)(?:(?:actually|hm+|oh|um+)\W+)*(?:no+|nope|nah)\b(?! problem| worries| rush)")
_OBJECTION = re.compile(
    r"(?i)\b(?:wrong|right|correct|should|said|meant|fee|full|(?<!any )more|less|low|wait)\b"
)


def next_move(scene: Scene) -> ToolCall | Reply:
    order = scene.order
    holders = [] if _order_is_settled(scene) else _orders_holding_the_item(scene)
    if len(holders) == 1:
        order = holders[0]
    request = request_in(scene, order)
    if request.withdrawn or _backs_out(scene.message, request):
        return _withdrawal(request)
    if len(holders) > 1:
        choices = tuple(_("Order %(number)s") % {"number": holder.number} for holder in holders)
        text = _("That is in more than one of your orders. Which do you mean?")
        return Reply(text, awaiting=Awaiting.ORDER, choices=choices[: questions.MOST_CHOICES])
    if not order:
        return _decide(scene.named_order or None, [])
    return (
        _not_understood(scene, request, order)
        or _question(request, order)
        or _decide(order.number, _lines(request))
    )


def _order_is_settled(scene: Scene) -> bool:
    """A signed-in customer may turn to something from another order without giving its number."""
    if not scene.order:
        return bool(scene.named_order)
    request = request_in(scene, scene.order)
    if scene.order.number in scene.message or any(want.mention.candidates for want in request.wants):
        return True
    return not request.wants and bool(request.question.text)


def _orders_holding_the_item(scene: Scene) -> list[OrderView]:
    holders = []
    for order in scene.recent_orders:
        mentions = [want.mention for want in request_in(scene, order).wants]
        if mentions and all(m.words and m.candidates and not m.doubtful for m in mentions):
            holders.append((order, any(item.units_left for m in mentions for item in m.candidates)))
    if not holders and len(scene.recent_orders) == 1:
        return list(scene.recent_orders)
    return [order for order, is_open in holders if is_open] or [order for order, _is_open in holders]


def _backs_out(text: str, request: Request) -> bool:
    question = request.question
    if text in questions.changes():
        return False
    if question.awaiting == Awaiting.CONFIRMATION:
        refuses = _REFUSAL.match(text) and not _OBJECTION.search(text)
        if refuses and not any(s.has_details or s.asks for s in request.statements):
            return True
        if gives_up(text, request.statements):
            return True  # Before a quote, the same words may be the reason for the return.
    if question.text and waves_it_away(text, request.statements):
        return True
    if not question.text or not is_plain_no(text) or any(s.has_claims for s in request.statements):
        return False
    bare = len(text.strip(" .!")) <= 4  # "No" to "which item?" is a muddle, not a goodbye.
    return not bare or not question.awaiting or question.awaiting in (Awaiting.CONFIRMATION, Awaiting.PHOTO)


def _withdrawal(request: Request) -> Reply:
    if any(Cue.EXCHANGE in statement.cues for statement in request.statements):
        text = _("Understood, no refund. I can't arrange a replacement or an exchange myself.")
        return Reply(text, outcome=Outcome.CLOSED, offers_person=True)
    return Reply(
        _("No problem, I've left it as it is. Is there anything else I can help with?"),
        outcome=Outcome.CLOSED,
    )


def _not_understood(scene: Scene, request: Request, order: OrderView) -> Reply | None:
    question = request.question
    if question != scene.last_reply or question.order_number not in ("", order.number):
        return None
    if request.disputed and not _question(request, order):
        return questions.what_to_change()
    if any(_says_something(statement, question.awaiting) for statement in request.statements):
        return None
    if question.awaiting == Awaiting.CONFIRMATION and scene.open_quote:
        text = _("Sorry, I didn’t follow that. If anything in the quote should change, tell me what.")
        return Reply(text, outcome=Outcome.STUCK)
    item = request.catalogue.at(question.position)
    if (
        question.awaiting == Awaiting.REASON
        and is_plain_yes(scene.message)
        and question.outcome != Outcome.STUCK
    ):
        return questions.why(item)
    if question.awaiting == Awaiting.REASON:
        again = (
            _question(request, order) if questions.offered(question) == questions.kinds_of_damage() else None
        )
        if not again:
            one_story = len(request.wants) > 1 and not any(c.reason for w in request.wants for c in w.claims)
            return replace(questions.anything_wrong(None if one_story else item), outcome=Outcome.STUCK)
    elif question.awaiting == Awaiting.CONDITION:
        again = questions.what_condition(item)
    elif question.awaiting == Awaiting.QUANTITY and item:
        again = questions.how_many(item)
    elif request.unsure:
        again = questions.which_items(request)
    elif question.awaiting == Awaiting.ITEM:
        unsettled = request.unsettled
        mention = unsettled.mention if unsettled and not is_plain_no(scene.message) else Mention(())
        again = (
            questions.as_well_or_instead()
            if request.newcomers
            else questions.which_item(replace(mention, words=""), request.catalogue, order.number)
        )
    else:
        return None
    return replace(again, text=f"{_('Sorry, I didn’t follow that.')} {again.text}", outcome=Outcome.STUCK)


def _says_something(statement: Statement, awaiting: str) -> bool:
    if awaiting == Awaiting.REASON:  # A reason in unknown words often holds a stray "got" or "none".
        named = statement.reasons or statement.mention or statement.count
        return bool(named or statement.excludes or Cue.SAME in statement.cues)
    return bool(statement.has_details or statement.verb or statement.cues & {Cue.ALSO, Cue.INSTEAD})


def _question(request: Request, order: OrderView) -> Reply | None:
    if request.unsure:
        return questions.which_items(request)
    if request.newcomers:
        return questions.as_well_or_instead()
    if unsettled := request.unsettled:
        reply = questions.which_item(unsettled.mention, request.catalogue, order.number)
        return (
            replace(reply, outcome=Outcome.STUCK)
            if reply.text in request.question.text and reply.choices == questions.offered(request.question)
            else reply
        )
    if not request.wants and len(request.catalogue.items) == 1 < len(order.lines):
        return questions.which_item(Mention(()), request.catalogue, order.number)
    wants = [(want.item, want) for want in request.wants if want.item]
    for item, want in wants:
        quantity = want.quantity
        if quantity is None and (len(item.lines) > 1 or want.portions):
            return questions.how_many(item)
        if quantity is not None and item.units_left and not 0 < quantity <= item.units_left:
            return questions.how_many(item, too_many=quantity > 0)
    shipped = [(item, want) for item, want in wants if item.lines[0].shipped and item.units_left]
    if any(want.quantity is None for _item, want in wants):
        return None
    parts = [(item, part) for item, want in shipped for part in want.parts(want.quantity or 1)]
    if (
        parts
        and not any(part.reason for _item, part in parts)
        and any(s.verb is Verb.CANCEL for s in request.statements)
    ):
        return _too_late_to_cancel([item for item, _want in shipped], everything=len(shipped) == len(wants))
    return _doubt(parts)


def _too_late_to_cancel(items: list[Item], *, everything: bool) -> Reply:
    text = _("That has already shipped, so it can't be cancelled, but you can ask to return it.")
    if not everything:
        text = _(
            "Part of that has already shipped, so it would have to be returned. The rest can be cancelled."
        )
    reply = questions.why(items[0] if len(items) == 1 else None)
    return replace(reply, text=f"{text} {reply.text}")


def _doubt(parts: list[tuple[Item, Portion]]) -> Reply | None:
    for doubt in (Unclear.DAMAGE, Unclear.MIX_UP, Unclear.SIZE):
        if items := [item for item, part in parts if part.reason is doubt]:
            return questions.why(items[0] if len(items) <= ASKED_ONE_BY_ONE else None, doubt)
    unexplained = {item for item, part in parts if not isinstance(part.reason, Reason)}
    if unexplained:
        return questions.why(None) if len(unexplained) > ASKED_ONE_BY_ONE else None
    no_fault = [
        (item, part)
        for item, part in parts
        if part.reason in (Reason.CHANGED_MIND, Reason.DIDNT_FIT, Reason.OTHER)
    ]
    unknown = [(item, part.condition) for item, part in no_fault if not isinstance(part.condition, Condition)]
    if len(unknown) > ASKED_ONE_BY_ONE:
        return (
            questions.whether_opened(None)
            if unknown[0][1] is Unclear.UNUSED
            else questions.what_condition(None)
        )
    if unknown and unknown[0][1] in (Unclear.UNUSED, Unclear.BOXED):
        return questions.whether_opened(unknown[0][0])
    if unknown and unknown[0][1] is Unclear.CONDITION:
        return questions.what_condition(unknown[0][0])
    return None


def _lines(request: Request) -> list[dict[str, Any]]:
    return [line for want in request.wants if want.item for line in _lines_of(want.item, want)]


def _lines_of(item: Item, want: Want) -> list[dict[str, Any]]:
    """Shares the units among the item's lines, first to last."""
    if want.quantity is None:
        return [_line(item.lines[0].position, None, Portion(0, want.reason, want.condition))]
    room = {line.position: line.units_left for line in item.lines if line.units_left}
    room = room or {item.lines[0].position: want.quantity}  # The policy says why there is nothing left.
    lines = []
    for part in want.parts(want.quantity):
        needed = part.number
        for position, left in room.items():
            if taken := min(needed, left):
                lines.append(_line(position, taken, part))
                room[position] -= taken
                needed -= taken
    return lines


def _line(position: int, quantity: int | None, part: Portion) -> dict[str, Any]:
    return {
        "position": position,
        "quantity": quantity,
        "reason": part.reason.value if isinstance(part.reason, Reason) else None,
        "condition": part.condition.value if isinstance(part.condition, Condition) else None,
    }


def _decide(order_number: str | None, lines: list[dict[str, Any]]) -> ToolCall:
    return ToolCall(
        "decide_refund", {"order_number": order_number, "lines": lines, "decision": None, "confidence": 1}
    )

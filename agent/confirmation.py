"""The customer's yes or no to a quote. Code recognises it; no model is asked."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agent.language.intents import Route
from agent.language.yes_no import is_plain_no, is_plain_yes
from agent.models import Message, TraceEvent
from agent.replies import finish
from agent.scene import Reply
from agent.terms import Author, Awaiting, Outcome
from agent.tools.refunds import check, offer
from agent.tools.results import Halt
from agent.wording.refunds import refund_status, return_instructions
from agent.work import Work
from crm.actions.refunds import StaleQuote, confirm_quote
from crm.actions.shop_sync import refresh_order
from crm.models import Order, Quote, Refund


def settle_quote(work: Work) -> bool:
    """Finishes the turn if its message answers a quote, and says whether it did."""
    quote, pressed = work.conversation.open_quote, work.turn.confirms
    if pressed and (quote is None or quote.pk != pressed):
        finish(work, [(Route.REFUND, _no_longer_open(work))])
    elif quote and (pressed or (is_plain_yes(work.message) and _was_just_asked(work))):
        _confirm(work, quote)
    elif quote and is_plain_no(work.message) and (_was_just_asked(work) or work.message == _("Cancel")):
        work.trace(TraceEvent.Kind.DECISION, _("The customer declined the quote."))
        text = _("No problem: I have dropped that quote, and nothing has changed on your order.")
        finish(work, [(Route.REFUND, Reply(text, outcome=Outcome.CLOSED))])
    elif is_plain_yes(work.message) and (refund := _just_confirmed(work)):
        finish(work, [(Route.REFUND, Reply(refund_status(refund), outcome=Outcome.CLOSED))])
    else:
        return False
    return True


def _last_reply(work: Work) -> Message | None:
    return work.conversation.messages.filter(author=Author.AGENT).last()


def _was_just_asked(work: Work) -> bool:
    """A yes that was typed before the quote appeared, or to some other question, confirms nothing."""
    asked = _last_reply(work)
    answer = work.turn.messages.get(author=Author.CUSTOMER)
    return asked is not None and asked.awaiting == Awaiting.CONFIRMATION and asked.seq < answer.seq


def _just_confirmed(work: Work) -> Refund | None:
    last = _last_reply(work)
    return last.refund if last else None


def _no_longer_open(work: Work) -> Reply:
    refund = Refund.objects.filter(quote=work.turn.confirms, quote__origin=str(work.conversation.pk)).first()
    text = (
        refund_status(refund) if refund else _("That quote is no longer open, so nothing has been refunded.")
    )
    return Reply(text, outcome=Outcome.ANSWERED)


def _confirm(work: Work, quote: Quote) -> None:
    refresh_order(quote.order.number)
    # One transaction: the refund and the reply that announces it exist together or not at all.
    with work.writing():
        try:
            refund = work.refund = confirm_quote(quote)
        except StaleQuote as stale:
            reply = _quote_again(work, quote, str(stale))
        else:
            text = " ".join([_("Thank you."), refund_status(refund), return_instructions(refund)])
            reply = Reply(text.strip(), outcome=Outcome.CLOSED)
        finish(work, [(Route.REFUND, reply)])


def _quote_again(work: Work, stale: Quote, why: str) -> Reply:
    order = work.order = Order.objects.get(pk=stale.order_id)
    work.conversation.named_order = order.number
    try:
        return offer(
            work, check(work, order, [line.claim for line in stale.lines.select_related("line")]), why
        )
    except Halt as halt:
        return replace(halt.reply, text=f"{why} {halt.reply.text}")

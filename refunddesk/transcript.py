"""A conversation's messages, loaded with all that a screen shows of them."""

from django.db.models import Prefetch, prefetch_related_objects

from agent.models import Conversation, Message
from crm.models import Quote, QuoteLine


def messages_after(conversation: Conversation, seq: int) -> list[Message]:
    if conversation.message_seq <= seq:
        return []
    messages = list(conversation.messages.filter(seq__gt=seq).select_related("turn"))
    # Few messages have either, and a join costs more to build than these cost to skip.
    prefetch_related_objects([message for message in messages if message.staff_id], "staff")
    if quoting := [message for message in messages if message.quote_id]:
        quotes = Prefetch("quote", Quote.objects.select_related("order", "policy", "refund"))
        lines = Prefetch("quote__lines", QuoteLine.objects.select_related("line"))
        prefetch_related_objects(quoting, quotes, lines)
    return messages

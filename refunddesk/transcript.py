"""A conversation's messages, loaded with all that a screen shows of them."""

from agent.models import Conversation, Message


def messages_after(conversation: Conversation, seq: int) -> list[Message]:
    return list(
        conversation.messages.filter(seq__gt=seq)
        .select_related("turn", "staff", "quote__order", "quote__policy")
        .prefetch_related("quote__lines__line")
    )

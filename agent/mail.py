"""Mails a verified customer what they have not seen in the chat."""

from uuid import UUID

from django.db.models import F
from django.db.models.functions import Least

from agent.models import Conversation


def mark_seen(conversation_id: UUID, seq: int) -> None:
    """Messages up to `seq` will not be mailed. It never moves back, or past the last message."""
    Conversation.objects.filter(pk=conversation_id, delivered_seq__lt=seq).update(
        delivered_seq=Least(F("message_seq"), min(seq, 2**31 - 1))
    )

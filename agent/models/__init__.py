from agent.models.articles import Article, SearchThreshold, StoredVector
from agent.models.conversations import (
    Conversation,
    Handoff,
    Message,
    Miss,
    Note,
    RefundNotice,
    TraceEvent,
    Turn,
)
from agent.models.phrases import Phrase

__all__ = [
    "Article",
    "Conversation",
    "Handoff",
    "Message",
    "Miss",
    "Note",
    "Phrase",
    "RefundNotice",
    "SearchThreshold",
    "StoredVector",
    "TraceEvent",
    "Turn",
]

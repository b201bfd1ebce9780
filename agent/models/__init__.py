from agent.models.articles import Article, SearchThreshold, StoredVector
from agent.models.conversations import Conversation, Handoff, Message, RefundNotice, TraceEvent, Turn
from agent.models.phrases import Phrase

__all__ = [
    "Article",
    "Conversation",
    "Handoff",
    "Message",
    "Phrase",
    "RefundNotice",
    "SearchThreshold",
    "StoredVector",
    "TraceEvent",
    "Turn",
]

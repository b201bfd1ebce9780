from agent.models.articles import Article, SearchThreshold, StoredVector
from agent.models.conversations import Conversation, Handoff, Message, RefundNotice, TraceEvent, Turn

__all__ = [
    "Article",
    "Conversation",
    "Handoff",
    "Message",
    "RefundNotice",
    "SearchThreshold",
    "StoredVector",
    "TraceEvent",
    "Turn",
]

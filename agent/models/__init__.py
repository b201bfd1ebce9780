from agent.models.conversations import Conversation, Handoff, Message, RefundNotice, TraceEvent, Turn

__all__ = ["Conversation", "Handoff", "Message", "RefundNotice", "TraceEvent", "Turn"]

from typing import Any
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from agent import live
from agent.actions.conversations import find_conversation
from agent.db import in_database
from agent.logs import conversation_id
from agent.models import Conversation, Message
from agent.terms import Author, Awaiting
from crm.policy.terms import Decision
from refunddesk.sockets import LiveSocket, Update
from refunddesk.transcript import messages_after
from refunddesk.widget.rating import concluded
from refunddesk.widget.timeline import timeline

WITH_PEOPLE = (Conversation.Status.WAITING, Conversation.Status.STAFF)


def _quick_replies(message: Message) -> list[str]:
    choices = [] if message.quote_id and message.awaiting == Awaiting.CONFIRMATION else message.choices
    person = [_("Talk to a person")] if message.offers_person else []
    return list(dict.fromkeys(choices + person))


class ChatSocket(LiveSocket):
    """The token comes in the first frame, because an address would be logged."""

    draft_text = ""

    async def admit(self) -> str | None:
        try:
            self.id = UUID(self.hello.id)
        except ValueError:
            return None
        conversation_id.set(str(self.id))
        found = await in_database(find_conversation, self.id, self.hello.token)
        return live.group(self.id) if found else None

    async def draft(self, event: dict[str, Any]) -> None:
        self.draft_text = event["text"]
        await self.wake(event)

    def read(self) -> Update | None:
        conversation = Conversation.objects.filter(pk=self.id).first()
        if conversation is None:
            return None
        with_people = conversation.status in WITH_PEOPLE
        answering = not with_people and conversation.turns.filter(finished_at=None).exists()
        messages = messages_after(conversation, self.hello.messages)
        if messages:
            self.hello.messages = messages[-1].seq
        if not answering or any(message.author == Author.AGENT for message in messages):
            self.draft_text = ""

        # News of an earlier refund does not withdraw the question that is waiting.
        last = conversation.messages.filter(seq__lte=self.hello.messages).exclude(author=Author.SYSTEM).last()
        asking = last if conversation.status == Conversation.Status.AGENT else None
        context = {
            "conversation": conversation,
            "with_people": with_people,
            "answering": answering,
            "draft": self.draft_text,
            "choices": _quick_replies(asking) if asking else [],
            "awaiting": asking.awaiting if asking else "",
            "concluded": not answering and concluded(conversation),
        }
        parts = {
            name: render_to_string(f"widget/{name}.html", context)
            for name in ("presence", "person", "rating", "next")
        }
        if last is None:
            parts["next"] = render_to_string("widget/openers.html")
        return Update(
            append={"messages": render_to_string("widget/messages.html", {"transcript": messages})},
            replace=parts | self._cards(conversation, context),
        )

    def _cards(self, conversation: Conversation, context: dict[str, Any]) -> dict[str, SafeString]:
        """What changes within messages already shown: a quote's buttons and a refund's timeline."""
        shown = conversation.messages.filter(seq__lte=self.hello.messages)
        parts = {}
        for message in shown.filter(quote__decision=Decision.APPROVE).select_related("quote__refund"):
            parts[f"quote-{message.seq}"] = render_to_string(
                "widget/quote_actions.html", context | {"quote": message.quote}
            )
        mentions = shown.exclude(refund=None).select_related("refund").prefetch_related("refund__events")
        latest = {message.refund_id: message for message in mentions}
        for message in mentions:
            html = SafeString()
            if message.refund and message is latest[message.refund_id]:
                steps = {"refund": message.refund, "steps": timeline(message.refund)}
                html = render_to_string("widget/timeline.html", steps)
            parts[f"refund-{message.seq}"] = html
        return parts

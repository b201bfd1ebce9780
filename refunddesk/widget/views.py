from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from agent import runner
from agent.actions.conversations import accept_message
from agent.db import in_database
from crm.models import Shop
from refunddesk.api import limits
from refunddesk.api.protocol import JsonView, read_body
from refunddesk.api.views import NewMessage, conversation_for


@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    """The same for everyone. The first message starts a conversation, and the browser keeps its token."""
    return render(request, "widget/chat.html", {"shop": Shop.get()})


class ChatMessage(NewMessage):
    confirms: UUID | None = None


class Send(JsonView):
    """Unlike the API, it does not wait for the reply, which comes over the socket."""

    async def post(self, request: HttpRequest, id: UUID) -> JsonResponse:
        await limits.MESSAGES.spend(request)
        conversation = await conversation_for(request, id)
        message = read_body(request, ChatMessage)
        turn = await in_database(
            accept_message, conversation, message.text, message.client_id, confirms=message.confirms
        )
        runner.start(turn)
        return JsonResponse({}, status=202)

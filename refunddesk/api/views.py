import re
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, Field

from agent import runner
from agent.actions import conversations
from agent.answer import for_customer
from agent.db import in_database
from agent.models import Conversation
from refunddesk.api import limits
from refunddesk.api.identity import vouched_for
from refunddesk.api.protocol import JsonView, Refusal, Text, read_body


class NewConversation(BaseModel):
    identity: Text | None = None


class NewMessage(BaseModel):
    text: Text
    client_id: Text = Field(min_length=1, max_length=100)


async def conversation_for(request: HttpRequest, id: UUID) -> Conversation:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        message = _("Send the conversation's token in the header Authorization: Bearer TOKEN.")
        raise Refusal(401, message, {"WWW-Authenticate": "Bearer"})
    conversation = await in_database(conversations.find_conversation, id, token.strip())
    if conversation is None:
        raise Refusal(404, _("No conversation has this id and token."))
    return conversation


class Conversations(JsonView):
    async def post(self, request: HttpRequest) -> JsonResponse:
        await limits.CONVERSATIONS.spend(request)
        identity = read_body(request, NewConversation).identity
        customer = None
        if identity is not None:
            customer = await in_database(conversations.signed_in_customer, vouched_for(identity))
        conversation, token = await in_database(conversations.start_conversation, customer)
        return JsonResponse({"id": conversation.id, "token": token}, status=201)


class Messages(JsonView):
    async def post(self, request: HttpRequest, id: UUID) -> JsonResponse:
        await limits.MESSAGES.spend(request)
        conversation = await conversation_for(request, id)
        message = read_body(request, NewMessage)
        turn = await in_database(conversations.accept_message, conversation, message.text, message.client_id)
        return JsonResponse(for_customer(await runner.answer(turn)))

    async def get(self, request: HttpRequest, id: UUID) -> JsonResponse:
        conversation = await conversation_for(request, id)
        after = request.GET.get("after", "0")
        if not re.fullmatch("[0-9]{1,30}", after):
            raise Refusal(400, _("after: it must be a whole number, 0 or more."))
        messages = conversation.messages.filter(seq__gt=int(after)).values("seq", "author", "text")
        return JsonResponse({"messages": await in_database(lambda: list(messages))})


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"error": _("There is no such route or conversation.")}, status=404)

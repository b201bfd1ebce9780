from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from agent import live
from agent.db import in_database
from agent.models import Conversation
from refunddesk.console import panes
from refunddesk.sockets import LiveSocket, Update


def _render(context: dict[str, Any], *names: str) -> dict[str, SafeString]:
    return {name: render_to_string(f"console/{name}.html", context) for name in names}


class StaffSocket(LiveSocket):
    async def connect(self) -> None:
        if await in_database(self.is_staff):
            await super().connect()
        else:
            await self.close()

    def is_staff(self) -> bool:
        """Asked before every read, so that logging out or losing the role ends an open socket too."""
        request = HttpRequest()
        key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
        self.user = get_user(request)
        return self.user.is_active and self.user.is_staff


class InboxSocket(StaffSocket):
    rest_seconds = 0.5

    async def admit(self) -> str:
        return live.INBOX

    def read(self) -> Update | None:
        if not self.is_staff():
            return None
        context = panes.navigation() | panes.inbox(QueryDict(self.scope["query_string"]))
        return Update(replace=_render(context, "approvals", "tabs", "rows"))


class ConversationSocket(StaffSocket):
    async def admit(self) -> str:
        self.id = self.scope["url_route"]["kwargs"]["id"]
        return live.group(self.id)

    def read(self) -> Update | None:
        conversation = Conversation.objects.filter(pk=self.id).first()
        if conversation is None or not self.is_staff():
            return None
        context = panes.navigation() | panes.conversation(
            conversation, messages=self.hello.messages, trace=self.hello.trace
        )
        context["user"] = self.user
        if context["transcript"]:
            self.hello.messages = context["transcript"][-1].seq
        if context["trace"]:
            self.hello.trace = context["trace"][-1].seq
        return Update(
            append=_render(context, "messages", "trace"),
            replace=_render(context, "approvals", "heading", "customer"),
        )

from collections.abc import Callable
from uuid import UUID

from django.contrib.admin.views.decorators import staff_member_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from agent.actions import handoffs
from agent.models import Conversation
from crm.errors import DeskError
from refunddesk.console import panes


@staff_member_required
@require_safe
@never_cache
def inbox(request: HttpRequest) -> HttpResponse:
    return render(request, "console/inbox.html", panes.navigation() | panes.inbox(request.GET))


@staff_member_required
@require_safe
@never_cache
def conversation(request: HttpRequest, id: UUID) -> HttpResponse:
    context = panes.navigation() | panes.conversation(get_object_or_404(Conversation, pk=id))
    return render(request, "console/conversation.html", context)


@staff_member_required
@require_POST
def act(request: HttpRequest, id: UUID, action: Callable[..., object]) -> HttpResponse:
    """There is nothing to return: the socket shows the result."""
    conversation = get_object_or_404(Conversation, pk=id)
    arguments = [request.POST.get("text", "")] if action is handoffs.staff_reply else []
    try:
        action(conversation, *arguments, by=request.user)
    except DeskError as error:
        return HttpResponse(str(error), status=400, content_type="text/plain; charset=utf-8")
    return HttpResponse(status=204)

from collections.abc import Callable
from typing import cast
from uuid import UUID

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from agent.actions import handoffs
from agent.models import Conversation
from crm.errors import DeskError
from refunddesk.console import panes, timeline
from refunddesk.console.access import console_access
from refunddesk.console.inbox import inbox as inbox_pane
from refunddesk.console.inbox import named


def acting(request: HttpRequest) -> User:
    """For a view that only staff can reach."""
    return cast(User, request.user)


@console_access
@require_safe
@never_cache
def inbox(request: HttpRequest) -> HttpResponse:
    return render(
        request, "console/inbox.html", panes.navigation() | inbox_pane(request.GET, request.user.pk)
    )


@console_access
@require_safe
@never_cache
def conversation(request: HttpRequest, id: UUID) -> HttpResponse:
    found = get_object_or_404(named(Conversation.objects.all()), pk=id)
    return render(request, "console/conversation.html", panes.navigation() | panes.conversation(found))


@console_access
@require_safe
@never_cache
def export_trace(request: HttpRequest, id: UUID) -> HttpResponse:
    return JsonResponse(
        timeline.export(get_object_or_404(Conversation, pk=id)),
        json_dumps_params={"indent": 2},
        headers={"Content-Disposition": f'attachment; filename="trace-{id}.json"'},
    )


@console_access
@require_POST
def act(request: HttpRequest, id: UUID, action: Callable[..., object]) -> HttpResponse:
    """There is nothing to return: the socket shows the result."""
    conversation = get_object_or_404(Conversation, pk=id)
    try:
        action(conversation, *_arguments(request, action), by=request.user)
    except DeskError as error:
        return HttpResponse(str(error), status=400, content_type="text/plain; charset=utf-8")
    return HttpResponse(status=204)


def _arguments(request: HttpRequest, action: Callable[..., object]) -> list[object]:
    if action in (handoffs.staff_reply, handoffs.add_note):
        return [request.POST.get("text", "")]
    if action is handoffs.assign:
        colleagues = {str(colleague.pk): colleague for colleague in panes.colleagues()}
        if colleague := colleagues.get(request.POST.get("to", "")):
            return [colleague]
        raise DeskError(_("Choose a member of staff to assign it to."))
    return []

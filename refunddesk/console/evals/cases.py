"""The shop's own suite."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from agent.models import Conversation
from crm.errors import DeskError
from evals.from_conversation import draft_case
from evals.models import ShopCase
from evals.shop_suite import save_case
from refunddesk.console.evals.forms import CaseForm
from refunddesk.console.evals.pages import needs, page
from refunddesk.console.views import acting


@needs("view_shopcase")
@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    cases = ShopCase.objects.select_related("saved_by").defer("text")
    return page(request, "cases", {"tab": "cases", "cases": cases})


@needs("add_shopcase")
@require_http_methods(["GET", "HEAD", "POST"])
def from_conversation(request: HttpRequest, id: UUID) -> HttpResponse:
    conversation = get_object_or_404(Conversation, pk=id)
    case = ShopCase(conversation=conversation)
    if request.method != "POST":
        try:
            case.text = draft_case(conversation)
        except DeskError as error:
            return page(request, "case", {"tab": "cases", "case": case, "problem": error})
    return _edit(request, case)


@needs("change_shopcase")
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, id: int) -> HttpResponse:
    return _edit(request, get_object_or_404(ShopCase, pk=id))


def _edit(request: HttpRequest, case: ShopCase) -> HttpResponse:
    form = CaseForm(request.POST if request.method == "POST" else None, initial={"text": case.text})
    if form.is_valid():
        try:
            save_case(case, form.cleaned_data["text"], by=acting(request))
        except DeskError as error:
            form.add_error("text", str(error))
        else:
            messages.success(request, _("The case is saved, and is part of every run from now on."))
            return redirect("evals:cases")
    return page(request, "case", {"tab": "cases", "case": case, "form": form})


@needs("delete_shopcase")
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    get_object_or_404(ShopCase, pk=id).delete()
    messages.success(request, _("The case and its stored trials are deleted."))
    return redirect("evals:cases")

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from agent.models import Contract
from crm.errors import DeskError
from evals.drift import compare
from evals.models import Run
from evals.news import named
from evals.runs import request_drift
from refunddesk.console.evals.forms import DriftForm
from refunddesk.console.evals.pages import needs, page
from refunddesk.console.views import acting

LISTED = 20


@needs("view_run")
@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    current = Contract.objects.current()
    other = Contract.objects.exclude(pk=current.pk).first() or current
    return _choose(request, DriftForm(initial={"before": current, "after": other} | request.GET.dict()))


def _choose(request: HttpRequest, form: DriftForm) -> HttpResponse:
    comparisons = Run.objects.exclude(before=None).select_related("contract", "before__contract")[:LISTED]
    context = {"tab": "drift", "form": form, "comparisons": comparisons, "brain": settings.BRAIN}
    return page(request, "drift", context)


@needs("add_run")
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    form = DriftForm(request.POST)
    if form.is_valid():
        try:
            return redirect("evals:comparison", request_drift(by=acting(request), **form.cleaned_data).pk)
        except DeskError as error:
            form.add_error(None, str(error))
    return _choose(request, form)


@needs("view_run")
@require_safe
def comparison(request: HttpRequest, id: int) -> HttpResponse:
    after = get_object_or_404(Run.objects.exclude(before=None), pk=id)
    before = Run.objects.get(after=after)
    context = {"tab": "drift", "sides": [before, after], "brain": after.brain}
    if before.summary and after.summary:
        changes = after.summary.fingerprint.changes_since(before.summary.fingerprint)
        context["also_changed"] = named([name for name in changes if name != "contract"])
        context["groups"] = list(compare(before, after).items())
    return page(request, "comparison", context)

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from refunddesk.console import panes
from refunddesk.console.access import View, console_access


def needs(permission: str) -> Callable[[View], View]:
    check = permission_required(f"evals.{permission}", raise_exception=True)
    return lambda view: console_access(check(never_cache(view)))


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A page that comes back with a form's errors is a 400."""
    context = panes.navigation() | {"section": "evals"} | context
    return render(request, f"evals/{template}.html", context, status=400 if request.method == "POST" else 200)

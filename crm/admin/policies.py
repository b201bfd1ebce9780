from hashlib import sha256
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from crm.actions.policies import publish_policy
from crm.admin.base import RecordAdmin, actor
from crm.admin.policy_form import PolicyForm
from crm.models import Policy
from crm.policy import wording
from crm.policy.rules import PRESETS


@admin.register(Policy)
class PolicyAdmin(RecordAdmin):
    """A published version never changes. Adding one is how the policy is edited."""

    change_list_template = "admin/crm/policy_list.html"
    list_display = ["name", "covers", "window", "review_over", "published_at", "published_by"]
    list_select_related = ["published_by"]
    ordering = ["-version"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("crm.add_policy")

    @admin.display(description=_("version"))
    def name(self, policy: Policy) -> str:
        return str(policy)

    @admin.display(description=_("orders placed from"))
    def covers(self, policy: Policy) -> object:
        return policy.rules.applies_from or _("Any date")

    @admin.display(description=_("window, days"))
    def window(self, policy: Policy) -> int:
        return policy.rules.window_days

    @admin.display(description=_("review over"))
    def review_over(self, policy: Policy) -> str:
        return wording.amount(policy.rules, policy.rules.approval_over)

    def page(self, request: HttpRequest, record: Policy) -> dict[str, Any]:
        return {
            "title": str(record),
            "form": PolicyForm(record.rules),
            "text": wording.public_text(record.rules),
            "newest": record == Policy.objects.current(),
        }

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        current = Policy.objects.current()
        start = current.rules
        if preset := PRESETS.get(request.GET.get("preset", "")):
            start = preset.model_copy(update={"currency": start.currency, "time_zone": start.time_zone})
        form = PolicyForm(start, request.POST if request.method == "POST" else None)
        context: dict[str, Any] = {"title": gettext("New policy version"), "presets": list(PRESETS)}
        if form.is_valid():
            # Only what was previewed is published, and only on top of the version it was previewed against.
            seal = sha256(f"{current.version}:{form.rules.model_dump_json()}".encode()).hexdigest()
            if request.POST.get("publish") == seal:
                policy = publish_policy(form.rules, by=actor(request))
                messages.success(request, gettext("%(policy)s is published.") % {"policy": policy})
                return redirect("admin:crm_policy_change", policy.pk)
            if "publish" in request.POST:
                messages.warning(
                    request, gettext("Not published: the policy changed after your preview. Read it again.")
                )
            context |= {"seal": seal, "text": wording.public_text(form.rules)}
            form = PolicyForm(form.rules)  # With fresh blank rows for more categories.
        return self.show(request, "admin/crm/policy_form.html", context | {"form": form})

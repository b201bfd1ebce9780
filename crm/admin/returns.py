from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from crm import money, search
from crm.actions.returns import EXPIRE_AFTER, receive_return
from crm.admin.base import LongListAdmin, WorkFilter, actor, refund_state
from crm.errors import DeskError
from crm.models import QuoteLine, Return
from crm.policy.facts import Claim
from crm.policy.terms import Condition, Decision
from crm.templatetags.records import status


class FoundForm(forms.Form):
    """What was in the parcel, for one line. It starts as the customer's claim."""

    def __init__(self, item: QuoteLine, data: Any) -> None:
        initial = {"quantity": item.quantity, "condition": item.condition}
        super().__init__(data, prefix=f"line{item.line.position}", initial=initial)
        self.item = item
        unstated = [] if item.condition else [("", gettext("Not stated"))]
        self.fields["quantity"] = forms.IntegerField(
            label=_("Units found"), min_value=0, max_value=item.line.quantity
        )
        self.fields["condition"] = forms.ChoiceField(
            label=_("Condition found"), choices=[*unstated, *Condition.choices], required=not unstated
        )

    @property
    def claim(self) -> Claim:
        quantity, condition = self.cleaned_data["quantity"], self.cleaned_data["condition"]
        return replace(
            self.item.claim, quantity=quantity, condition=Condition(condition) if condition else None
        )


def found_forms(parcel: Return, data: Any) -> list[FoundForm]:
    items = parcel.refund.quote.lines.filter(decision=Decision.APPROVE).select_related("line")
    return [FoundForm(item, data) for item in items]


class Expected(WorkFilter):
    title = _("status")
    views = {
        "expected": (_("Expected"), Q(status=Return.Status.EXPECTED)),
        "received": (_("Received"), Q(status=Return.Status.RECEIVED)),
        "all": (_("All"), Q()),
    }


@admin.register(Return)
class ReturnAdmin(LongListAdmin):
    when_empty = _("No parcel is expected. Search by return number to find one that has arrived.")
    list_display = ["number", "standing", "customer", "order", "amount", "refund_standing", "created_at"]
    list_filter = [Expected]
    list_select_related = ["refund__order__customer"]
    search_help_text = _("Return, refund or order number, e-mail or name")
    ordering = ["created_at", "pk"]
    buttons = {"receive": "crm.receive_return"}

    def matching(self, text: str) -> Q:
        return Q(refund__in=search.refunds(text))

    @admin.display(description=_("status"))
    def standing(self, parcel: Return) -> str:
        return status(parcel, "status")

    @admin.display(description=_("customer"))
    def customer(self, parcel: Return) -> str:
        return str(parcel.refund.order.customer)

    @admin.display(description=_("order"))
    def order(self, parcel: Return) -> str:
        return parcel.refund.order.number

    @admin.display(description=_("amount"))
    def amount(self, parcel: Return) -> str:
        return money.display(parcel.refund.amount, parcel.refund.currency)

    @admin.display(description=_("refund"))
    def refund_standing(self, parcel: Return) -> str:
        return refund_state(parcel.refund)

    def page(self, request: HttpRequest, record: Return) -> dict[str, Any]:
        return {
            "title": gettext("Return %(parcel)s") % {"parcel": record},
            "refund": record.refund,
            "lapses_at": record.reminded_at and record.reminded_at + EXPIRE_AFTER,
            "forms": found_forms(record, request.POST or None),
        }

    def receive(self, request: HttpRequest, parcel: Return) -> str:
        rows = found_forms(parcel, request.POST)
        if not all(row.is_valid() for row in rows):
            raise DeskError(gettext("Correct the lines below. The parcel is not marked received yet."))
        found = [row.claim for row in rows if row.claim.quantity]
        refund = receive_return(parcel, by=actor(request), found=found)
        amount = money.display(refund.amount, refund.currency)
        if refund.hold:
            return gettext("Received. The refund is on hold until a manager has looked at it.")
        if refund.pk != parcel.refund_id:
            return gettext("Received, and quoted again from what you found: %s.") % amount
        return gettext("Received as the customer described it.")

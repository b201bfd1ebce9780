"""The policy as a form. `Rules` does the validating, and its errors are put beside their fields."""

from copy import deepcopy
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from crm.policy.rules import Category, Rules


def _whole(label: Any, help_text: Any = "") -> forms.Field:
    return forms.IntegerField(label=label, help_text=help_text)


def _decimal(label: Any, help_text: Any = "") -> forms.Field:
    return forms.DecimalField(label=label, help_text=help_text, max_digits=18, decimal_places=4)


SECTIONS: dict[Any, dict[str, forms.Field]] = {
    _("Scope"): {
        "currency": forms.CharField(label=_("Currency"), help_text=_("Of every amount here, such as USD.")),
        "time_zone": forms.CharField(label=_("Time zone"), help_text=_("Such as Europe/London.")),
        "applies_from": forms.DateField(
            label=_("Orders placed from"),
            help_text=_("Blank covers every order."),
            required=False,
            widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        ),
    },
    _("Windows, in days"): {
        "window_days": _whole(_("Return window"), _("From delivery, last day included.")),
        "fault_window_days": _whole(_("Fault window"), _("For damaged, faulty and wrong items.")),
        "transit_days": _whole(_("Assumed transit"), _("Where no delivery date is known.")),
    },
    _("Fees and shipping"): {
        "fee_percent": _decimal(_("Restocking fee, %"), _("On opened items.")),
        "flat_fee": _decimal(_("Flat fee"), _("Once a refund, in place of the percentage.")),
        "refund_shipping": forms.ChoiceField(
            label=_("Refund shipping"),
            choices=[("fault", _("When the fault is ours")), ("always", _("Always")), ("never", _("Never"))],
            help_text=_("Cancellations always get it back."),
        ),
        "vip_waiver": forms.BooleanField(label=_("VIP customers pay no fee"), required=False),
    },
    _("Who releases a refund, and when"): {
        "approval_over": _decimal(_("Review over"), _("For one order, or one customer in 30 days.")),
        "fault_approval_over": _decimal(_("Review faults over"), _("One customer's claims in 30 days.")),
        "daily_auto_limit": _decimal(_("Daily automatic limit"), _("For the whole shop.")),
        "pay_before_return_up_to": _decimal(_("Pay at once up to"), _("Larger refunds wait for the parcel.")),
    },
    _("Safeguards"): {
        "abuse_orders": _whole(_("Deny after"), _("Other orders refunded in 365 days.")),
        "repeat_orders": _whole(_("Hand off large refunds after"), _("Other orders refunded in 365 days.")),
        "confidence_floor": forms.FloatField(
            label=_("Confidence floor"), help_text=_("From 0 to 1. Below it, the agent hands off.")
        ),
    },
}


class CategoryForm(forms.Form):
    name = forms.CharField(label=_("Category"), max_length=100)
    fee_percent = forms.DecimalField(label=_("Fee, %"), required=False, max_digits=7, decimal_places=4)
    window_days = forms.IntegerField(label=_("Window, days"), required=False)
    returnable = forms.BooleanField(label=_("Returnable"), required=False, initial=True)
    final_sale = forms.BooleanField(label=_("Final sale"), required=False)
    vip_waiver = forms.BooleanField(label=_("VIP waiver"), required=False, initial=True)

    def clean(self) -> dict[str, Any]:
        values = {key: value for key, value in self.cleaned_data.items() if key in Category.model_fields}
        try:
            self.cleaned_data["category"] = Category(**values)
        except ValidationError as error:
            _report(self, error)
        return self.cleaned_data


CategoryTable = forms.formset_factory(CategoryForm, extra=2, can_delete=True, can_delete_extra=False)


class DraftForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=100, required=False, widget=forms.TextInput({"form": "policy"})
    )


class PolicyForm(forms.Form):
    """Starts from `start`. Once it is valid, `rules` is the policy that was entered."""

    rules: Rules

    def __init__(self, start: Rules, data: Any = None) -> None:
        super().__init__(data, initial=start.model_dump())
        self.fields.update(deepcopy({name: f for fields in SECTIONS.values() for name, f in fields.items()}))
        rows = [{"name": name, **category.model_dump()} for name, category in start.categories.items()]
        self.categories = CategoryTable(data, prefix="categories", initial=None if data else rows)

    @property
    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in fields]) for title, fields in SECTIONS.items()]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data | {"categories": self._clean_categories()}
        try:
            self.rules = Rules(**values)
        except ValidationError as error:
            _report(self, error)
        return self.cleaned_data

    def _clean_categories(self) -> dict[str, Category]:
        categories: dict[str, Category] = {}
        if self.categories.is_valid():
            for row in self.categories:
                if not row.cleaned_data or row.cleaned_data.get("DELETE"):
                    continue
                name = row.cleaned_data["name"].casefold()
                if name in categories:
                    row.add_error("name", _("This category is already in the table."))
                categories[name] = row.cleaned_data["category"]
        if not self.categories.is_valid():
            self.add_error(None, _("The table of categories has an error."))
        return categories


def _report(form: forms.Form, error: ValidationError) -> None:
    for problem in error.errors():
        if problem["loc"]:
            form.add_error(str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ") + ".")
        else:  # The one rule that spans two keys.
            form.add_error("fee_percent", _("A flat fee replaces the percentage, so set this to 0."))

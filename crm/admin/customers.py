from typing import Any

from django.contrib import admin
from django.db.models import Func, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from crm import search
from crm.actions.customers import set_standing
from crm.admin.base import HISTORY_LENGTH, LongListAdmin, actor, history
from crm.errors import DeskError
from crm.models import Customer, Order
from crm.templatetags.records import badge


@admin.register(Customer)
class CustomerAdmin(LongListAdmin):
    when_empty = _("No customers yet. They arrive with their orders, so import those.")
    list_display = ["who", "email", "tier", "order_count", "flag"]
    list_filter = ["tier", "flagged"]
    search_help_text = _("Name, e-mail or the shop's id")
    ordering = ["-pk"]
    sortable_by = ["who", "email"]  # Those with an index.
    buttons = {"save_standing": "crm.change_customer"}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # A subquery is run for the page's rows alone. A join would count everybody's orders first.
        orders = Order.objects.filter(customer=OuterRef("pk")).values(count=Func("pk", function="COUNT"))
        return Customer.objects.annotate(order_count=Subquery(orders))

    def matching(self, text: str) -> Q:
        return Q(pk__in=search.customers(text))

    @admin.display(description=_("customer"), ordering="name")
    def who(self, customer: Customer) -> str:
        return str(customer)

    @admin.display(description=_("orders"))
    def order_count(self, customer: Any) -> object:
        return customer.order_count

    @admin.display(description=_("flag"), empty_value="")
    def flag(self, customer: Customer) -> str:
        return badge(_("Flagged"), "danger") if customer.flagged else ""

    def page(self, request: HttpRequest, record: Customer) -> dict[str, Any]:
        orders = record.orders.order_by("-placed_at")[:HISTORY_LENGTH]
        return history(record) | {"title": str(record), "orders": orders, "tiers": Customer.Tier.choices}

    def save_standing(self, request: HttpRequest, customer: Customer) -> str:
        tier, flagged = request.POST.get("tier", ""), "flagged" in request.POST
        if tier not in Customer.Tier.values:
            raise DeskError(gettext("Choose a tier from the list."))
        set_standing(customer, by=actor(request), tier=tier, flagged=flagged)
        flag = gettext("flagged") if flagged else gettext("not flagged")
        self.log_change(request, customer, f"{Customer.Tier(tier).label}, {flag}.")
        return gettext("Saved. It applies to quotes from now on.")

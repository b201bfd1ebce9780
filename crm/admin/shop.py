"""The shop's own settings and its product table, on stock forms."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from crm.admin.base import DeskAdmin
from crm.models import Product, Shop


@admin.register(Shop)
class ShopAdmin(DeskAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:crm_shop_change", Shop.get().pk)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        context = {"title": _("Shop settings"), "subtitle": None, "show_save_and_continue": False}
        return super().change_view(request, object_id, form_url, context)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "password_reset_url":
            kwargs["assume_scheme"] = "https"
        return super().formfield_for_dbfield(db_field, request, **kwargs)


class CategoryActionForm(ActionForm):
    category = forms.CharField(label=_("Category:"), max_length=100, required=False)


@admin.register(Product)
class ProductAdmin(DeskAdmin):
    when_empty = _("No products yet. Importing orders adds each SKU that they name.")
    list_display = ["sku", "name", "category", "final_sale"]
    list_editable = ["category", "final_sale"]
    list_filter = ["final_sale", ("category", admin.EmptyFieldListFilter)]
    search_fields = ["sku", "name", "category"]
    search_help_text = _("SKU, name or category")
    ordering = ["sku"]
    action_form = CategoryActionForm
    actions = ["set_category", "mark_final_sale", "clear_final_sale"]

    @admin.action(description=_("Set the category"), permissions=["change"])
    def set_category(self, request: HttpRequest, products: QuerySet[Product]) -> None:
        if category := request.POST.get("category", "").strip():
            self._change(request, products, category=category)
        else:
            messages.error(request, _("Type the category beside the action. Nothing has changed."))

    @admin.action(description=_("Mark as final sale"), permissions=["change"])
    def mark_final_sale(self, request: HttpRequest, products: QuerySet[Product]) -> None:
        self._change(request, products, final_sale=True)

    @admin.action(description=_("Mark as not final sale"), permissions=["change"])
    def clear_final_sale(self, request: HttpRequest, products: QuerySet[Product]) -> None:
        self._change(request, products, final_sale=False)

    def _change(self, request: HttpRequest, products: QuerySet[Product], **values: object) -> None:
        count = products.update(**values)
        messages.success(request, ngettext("%d product changed.", "%d products changed.", count) % count)

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.html import format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from agent.knowledge.articles import set_published
from agent.knowledge.pages import page_of
from agent.knowledge.placeholders import check, live_figures
from agent.models import Article
from crm.errors import DeskError
from crm.models import Shop

if TYPE_CHECKING:
    Form = forms.ModelForm[Article]
    Admin = admin.ModelAdmin[Article]
else:
    Form = forms.ModelForm
    Admin = admin.ModelAdmin


class ArticleForm(Form):
    class Meta:
        model = Article
        fields = ["title", "body"]
        widgets = {
            "title": forms.TextInput({"class": "full-width"}),
            "body": forms.Textarea({"class": "full-width", "rows": 20}),
        }

    def clean(self) -> None:
        super().clean()
        for field in ("title", "body"):
            try:
                check(self.cleaned_data.get(field, ""), live_figures())
            except DeskError as error:
                self.add_error(field, str(error))


@admin.register(Article)
class ArticleAdmin(Admin):
    form = ArticleForm
    fields = ["title", "slug", "published", "body", "placeholders"]
    readonly_fields = ["placeholders"]
    list_display = ["title", "slug", "published", "updated_at"]
    list_filter = ["published"]
    search_fields = ["title", "slug", "body"]
    actions = ["publish", "unpublish"]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Article | None = None) -> dict[str, Any]:
        return {} if obj else {"slug": ["title"]}

    def get_view_on_site_url(self, obj: Article | None = None) -> str | None:
        return obj.get_absolute_url() if obj and obj.published else None

    def get_urls(self) -> list[URLPattern]:
        preview = path("preview/", self.admin_site.admin_view(self.preview), name="agent_article_preview")
        return [preview, *super().get_urls()]

    @admin.display(description=_("Placeholders"))
    def placeholders(self, article: Article) -> str:
        rows = ((name, Truncator(value).chars(70)) for name, value in live_figures().items())
        return format_html_join("", "<div><code>{{{{ {} }}}}</code> {}</div>", rows)

    @method_decorator(require_POST)
    def preview(self, request: HttpRequest) -> HttpResponse:
        """The form as it stands, on the public page. Nothing is saved."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        form = ArticleForm(request.POST)
        page = page_of(form.instance) if form.is_valid() else None
        return render(request, "help/preview.html", {"shop": Shop.get(), "page": page, "form": form})

    @admin.action(description=_("Publish"), permissions=["change"])
    def publish(self, request: HttpRequest, articles: QuerySet[Article]) -> None:
        self._record(request, set_published(articles, True), _("Published: %s."))

    @admin.action(description=_("Turn into drafts"), permissions=["change"])
    def unpublish(self, request: HttpRequest, articles: QuerySet[Article]) -> None:
        self._record(request, set_published(articles, False), _("Turned into drafts: %s."))

    def _record(self, request: HttpRequest, changed: list[Article], message: Any) -> None:
        for article in changed:
            self.log_change(request, article, [{"changed": {"fields": ["Published"]}}])
        self.message_user(request, message % len(changed))

"""The public help centre."""

from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from agent.guards.cards import mask_cards
from agent.knowledge.pages import contents, page_of
from agent.knowledge.questions import MAX_CHARACTERS
from agent.knowledge.search import search
from agent.models import Article
from crm.models import Shop
from refunddesk.api.limits import Limit
from refunddesk.api.protocol import Refusal

SEARCHES = Limit("searches", 120)  # With Voyage, each one costs the shop money.


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query = mask_cards(request.GET.get("q", "").strip())[:MAX_CHARACTERS]
    context = {"shop": Shop.get(), "query": query, "articles": contents()}
    if query:
        try:
            async_to_sync(SEARCHES.spend)(request)
        except Refusal as refusal:
            return render(request, "help/index.html", context | {"refusal": refusal}, status=429)
        context["found"] = search(query)
    return render(request, "help/index.html", context)


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    if "\0" in slug:  # PostgreSQL refuses even to look for one.
        raise Http404
    page = page_of(get_object_or_404(Article, slug=slug, published=True))
    return render(request, "help/article.html", {"shop": Shop.get(), "page": page})

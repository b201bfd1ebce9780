"""An article as customers read it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from agent.knowledge.markup import to_html
from agent.knowledge.placeholders import fill, live_figures
from agent.models import Article


@dataclass(frozen=True)
class Page:
    title: str
    html: SafeString


def page_of(article: Article) -> Page:
    values = live_figures()
    return Page(fill(article.title, values), to_html(fill(article.body, values)))


def contents() -> list[dict[str, str]]:
    values = live_figures()
    published = Article.objects.filter(published=True).values_list("slug", "title")
    return [{"slug": slug, "title": fill(title, values)} for slug, title in published]

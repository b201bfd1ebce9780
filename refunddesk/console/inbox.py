"""The list of conversations: its tabs, its order and its search."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Case, Count, F, OuterRef, Prefetch, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce, Left, NullIf
from django.utils.translation import gettext as _

from agent.actions.conversations import UNSTORABLE, conversation_key
from agent.models import Conversation, Handoff, Message, Note, TraceEvent
from agent.terms import Author, HandoffCode, Priority
from crm import search
from crm.counting import Tally, rows_before, tally
from crm.models import Order, Refund

Status = Conversation.Status
PAGE_SIZE = 50
MESSAGES_MATCHED = 1000
WITH_PEOPLE = [Status.WAITING, Status.STAFF]


def inbox(query: Mapping[str, Any], user_id: int | None) -> dict[str, Any]:
    text = search_text(query.get("q", ""))
    reason = query.get("reason") if query.get("reason") in HandoffCode.values else ""
    found = Conversation.objects.filter(message_seq__gt=0)
    said = _where_said(text) if text else []
    if text:
        found = found.filter(pk__in=_matching(text, said))
    if reason:
        found = found.filter(pk__in=search.Keys(Handoff.objects.filter(code=reason), field="conversation"))

    # What somebody searches for is often resolved already.
    unresolved = Q(status__in=[*WITH_PEOPLE, Status.AGENT])
    everything = (_("All matches"), Q()) if text or reason else (_("Open"), unresolved)
    tabs = {
        "all": everything,
        "waiting": (Status.WAITING.label, Q(status=Status.WAITING)),
        "mine": (_("Mine"), Q(assignee=user_id, status__in=WITH_PEOPLE)),
        **{tab.value: (tab.label, Q(status=tab)) for tab in (Status.STAFF, Status.AGENT, Status.RESOLVED)},
    }
    status = query["status"] if query.get("status") in tabs else "all"
    skipped = rows_before(query.get("page"), PAGE_SIZE)
    if text or reason:  # Finding the matches is the cost, so it is done once for every tab.
        exact = found.aggregate(**{name: Count("pk", filter=which) for name, (_label, which) in tabs.items()})
        counts = {name: Tally(number) for name, number in exact.items()}
    else:
        counts = {name: tally(found.filter(which), skipped=skipped) for name, (_label, which) in tabs.items()}
    page: Any = Paginator(range(counts[status].number), PAGE_SIZE).get_page(skipped // PAGE_SIZE + 1)
    keys = _first(found.filter(tabs[status][1]), page.number * PAGE_SIZE)[(page.number - 1) * PAGE_SIZE :]
    page.object_list = _rows(Conversation.objects.filter(pk__in=keys))
    return {
        "status": status,
        "q": text,
        "reason": reason,
        "reasons": HandoffCode.choices,
        "search": urlencode({name: value for name, value in (("q", text), ("reason", reason)) if value}),
        "tabs": [(name, label, counts[name]) for name, (label, _which) in tabs.items()],
        "page": page,
        "cut_short": len(said) == MESSAGES_MATCHED,
        "more_pages": counts[status].more,
    }


def search_text(typed: str) -> str:
    return UNSTORABLE.sub("", typed).strip()[: search.MAX_SEARCH_LENGTH]


def named(conversations: QuerySet[Conversation]) -> QuerySet[Conversation]:
    """Adds `proved_name`: who a guest has shown themselves to be, whatever address they typed since."""
    blank = Value("")
    name = Coalesce(NullIf("customer__name", blank), NullIf("email", blank), "customer__email")
    proved = Order.objects.filter(conversations=OuterRef("pk")).order_by("pk").values(known_as=name)
    return conversations.select_related("customer", "assignee").annotate(proved_name=Subquery(proved[:1]))


def _first(conversations: QuerySet[Conversation], count: int) -> list[UUID]:
    """Only the few that are with people need ranking. The rest follow, straight from an index."""
    with_people = search.Keys(conversations.filter(status__in=WITH_PEOPLE))
    ranked = _ranked(Conversation.objects.filter(pk__in=with_people))
    rest = conversations.filter(status__in=[Status.AGENT, Status.RESOLVED]).order_by("-updated_at", "pk")
    keys = list(ranked.values_list("pk", flat=True)[:count])
    return keys + list(rest.values_list("pk", flat=True)[: count - len(keys)])


def _ranked(conversations: QuerySet[Conversation]) -> QuerySet[Conversation]:
    """Those who need a person come first: the most urgent, then whoever has waited longest."""
    handoffs = Handoff.objects.filter(conversation=OuterRef("pk"), closed_at=None)
    urgency = Case(*(When(priority=name, then=rank) for rank, name in enumerate(Priority)))
    # One that staff assigned has no hand-off, only its line in the trace.
    assigned = TraceEvent.objects.filter(conversation=OuterRef("pk"), kind=TraceEvent.Kind.HANDOFF).reverse()
    since = Coalesce(Subquery(handoffs.values("created_at")[:1]), Subquery(assigned.values("at")[:1]))
    rank = Coalesce(
        Subquery(handoffs.annotate(rank=urgency).order_by("-rank").values("rank")[:1]),
        list(Priority).index(Priority.NORMAL),
    )
    return conversations.annotate(waiting_since=Case(When(status=Status.WAITING, then=since))).order_by(
        Case(When(status=Status.WAITING, then=0), When(status=Status.STAFF, then=1), default=2),
        Case(When(status=Status.WAITING, then=rank)).desc(),
        "waiting_since",
        "-updated_at",
        "pk",
    )


def _rows(conversations: QuerySet[Conversation]) -> QuerySet[Conversation]:
    messages = Message.objects.filter(conversation=OuterRef("pk"))
    openings = messages.filter(author=Author.CUSTOMER).values(start=Left("text", 200))
    return (
        _ranked(named(conversations))
        .prefetch_related(Prefetch("handoffs", Handoff.objects.filter(closed_at=None), "open_handoffs"))
        .annotate(
            first=Subquery(openings[:1]),
            latest=Subquery(openings.reverse()[:1]),
            last_author=Subquery(messages.exclude(author=Author.SYSTEM).reverse().values("author")[:1]),
        )
    )


def _where_said(text: str) -> list[UUID]:
    """The conversation of each of the latest messages that match. A common word is in nearly all of them."""
    # Sorted by the plain key, PostgreSQL might pass over the word index and parse message after message.
    latest = Message.objects.filter(text__words=text).order_by((F("pk") + 0).desc())
    return list(latest.values_list("conversation", flat=True)[:MESSAGES_MATCHED])


def _matching(text: str, said: list[UUID]) -> search.Keys:
    everyone = Conversation.objects.all()
    refunds = search.Keys(
        Refund.objects.filter(pk__in=search.refunds_numbered(text)),
        Refund.objects.filter(order__in=Order.objects.numbered(text)),
    )
    origins = Refund.objects.filter(pk__in=refunds).values_list("quote__origin", flat=True)
    linked = search.Keys(
        Note.objects.filter(text__words=text),
        Conversation.orders.through.objects.filter(order__in=search.orders(text)),
        field="conversation",
    )
    return search.Keys(
        everyone.filter(pk__in=linked),
        everyone.filter(pk__in={*said, *filter(None, map(conversation_key, origins))}),
        everyone.filter(customer__in=search.customers(text)),
        everyone.filter(claimed_email__startswith=text.lower()),
    )

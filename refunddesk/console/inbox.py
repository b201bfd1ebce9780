"""The list of conversations: its tabs, its order and its search."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Case, Count, OuterRef, Prefetch, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce, Left, NullIf
from django.utils.translation import gettext as _

from agent.actions.conversations import UNSTORABLE
from agent.models import Conversation, Handoff, Message, Note, TraceEvent
from agent.terms import Author, HandoffCode, Priority
from crm.models import Order, Refund
from crm.models.orders import order_key

Status = Conversation.Status
PAGE_SIZE = 50
MAX_SEARCH_LENGTH = 200


def inbox(query: Mapping[str, Any], user_id: int | None) -> dict[str, Any]:
    text = search_text(query.get("q", ""))
    reason = query.get("reason") if query.get("reason") in HandoffCode.values else ""
    found = Conversation.objects.filter(message_seq__gt=0)
    if text:
        found = found.filter(_matching(text))
    if reason:
        found = found.filter(pk__in=Handoff.objects.filter(code=reason).values("conversation"))

    # What somebody searches for is often resolved already.
    everything = (_("All matches"), Q()) if text or reason else (_("Open"), ~Q(status=Status.RESOLVED))
    tabs = {
        "all": everything,
        "waiting": (Status.WAITING.label, Q(status=Status.WAITING)),
        "mine": (_("Mine"), Q(assignee=user_id, status__in=[Status.WAITING, Status.STAFF])),
        **{tab.value: (tab.label, Q(status=tab)) for tab in (Status.STAFF, Status.AGENT, Status.RESOLVED)},
    }
    status = query["status"] if query.get("status") in tabs else "all"
    counts = found.aggregate(**{name: Count("pk", filter=which) for name, (_label, which) in tabs.items()})
    return {
        "status": status,
        "q": text,
        "reason": reason,
        "reasons": HandoffCode.choices,
        "search": urlencode({name: value for name, value in (("q", text), ("reason", reason)) if value}),
        "tabs": [(name, label, counts[name]) for name, (label, _which) in tabs.items()],
        "page": Paginator(_rows(found.filter(tabs[status][1])), PAGE_SIZE).get_page(query.get("page")),
    }


def search_text(typed: str) -> str:
    return UNSTORABLE.sub("", typed).strip()[:MAX_SEARCH_LENGTH]


def named(conversations: QuerySet[Conversation]) -> QuerySet[Conversation]:
    """Adds `proved_name`: who a guest has shown themselves to be, whatever address they typed since."""
    blank = Value("")
    name = Coalesce(NullIf("customer__name", blank), NullIf("email", blank), "customer__email")
    proved = Order.objects.filter(conversations=OuterRef("pk")).order_by("pk").values(known_as=name)
    return conversations.select_related("customer", "assignee").annotate(proved_name=Subquery(proved[:1]))


def _rows(conversations: QuerySet[Conversation]) -> QuerySet[Conversation]:
    handoffs = Handoff.objects.filter(conversation=OuterRef("pk"), closed_at=None)
    urgency = Case(*(When(priority=name, then=rank) for rank, name in enumerate(Priority)))
    messages = Message.objects.filter(conversation=OuterRef("pk"))
    openings = messages.filter(author=Author.CUSTOMER).values(start=Left("text", 200))
    # One that staff assigned has no hand-off, only its line in the trace.
    assigned = TraceEvent.objects.filter(conversation=OuterRef("pk"), kind=TraceEvent.Kind.HANDOFF).reverse()
    since = Coalesce(Subquery(handoffs.values("created_at")[:1]), Subquery(assigned.values("at")[:1]))
    rank = Coalesce(
        Subquery(handoffs.annotate(rank=urgency).order_by("-rank").values("rank")[:1]),
        list(Priority).index(Priority.NORMAL),
    )
    return (
        named(conversations)
        .prefetch_related(Prefetch("handoffs", Handoff.objects.filter(closed_at=None), "open_handoffs"))
        .annotate(
            first=Subquery(openings[:1]),
            latest=Subquery(openings.reverse()[:1]),
            last_author=Subquery(messages.exclude(author=Author.SYSTEM).reverse().values("author")[:1]),
            waiting_since=Case(When(status=Status.WAITING, then=since)),
        )
        # Those who need a person come first: the most urgent, then whoever has waited longest.
        .order_by(
            Case(When(status=Status.WAITING, then=0), When(status=Status.STAFF, then=1), default=2),
            Case(When(status=Status.WAITING, then=rank)).desc(),
            "waiting_since",
            "-updated_at",
            "pk",
        )
    )


def _matching(text: str) -> Q:
    orders = Order.objects.filter(
        Q(key=order_key(text))
        | Q(email__icontains=text)
        | Q(customer__name__icontains=text)
        | Q(customer__email__icontains=text)
    )
    refunds = Refund.objects.filter(
        Q(number__iexact=text) | Q(parcel__number__iexact=text) | Q(order__key=order_key(text))
    )
    return (
        Q(pk__in=Message.objects.filter(text__icontains=text).values("conversation"))
        | Q(pk__in=Note.objects.filter(text__icontains=text).values("conversation"))
        | Q(pk__in=Conversation.objects.filter(orders__in=orders).values("pk"))
        | Q(pk__in=list(filter(None, map(_as_id, refunds.values_list("quote__origin", flat=True)))))
        | Q(customer__name__icontains=text)
        | Q(customer__email__icontains=text)
        | Q(claimed_email__icontains=text)
    )


def _as_id(origin: str) -> UUID | None:
    try:
        return UUID(origin)
    except ValueError:
        return None  # No conversation asked for that refund.

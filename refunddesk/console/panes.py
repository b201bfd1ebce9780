"""What the console's templates are given, for a whole page and for a live update alike."""

from collections.abc import Mapping
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Case, Count, OuterRef, Prefetch, Q, Subquery, When
from django.db.models.functions import Left
from django.utils.translation import gettext as _

from agent.models import Conversation, Handoff, Message
from agent.terms import Author, Priority
from crm.models import Approval, Customer, Order, Refund
from refunddesk.transcript import messages_after

Status = Conversation.Status
PAGE_SIZE = 50
RECENT = 10


def navigation() -> dict[str, Any]:
    return {"approvals": Approval.objects.filter(status=Approval.Status.PENDING).count()}


def inbox(query: Mapping[str, Any]) -> dict[str, Any]:
    started = Conversation.objects.filter(message_seq__gt=0)
    counts = dict(started.values_list("status").annotate(Count("pk")))
    status = query.get("status") if query.get("status") in Status.values else ""
    tabs = [("", _("Open"), sum(counts.values()) - counts.get(Status.RESOLVED, 0))] + [
        (tab.value, str(tab.label), counts.get(tab, 0))
        for tab in (Status.WAITING, Status.STAFF, Status.AGENT, Status.RESOLVED)
    ]

    waiting = Handoff.objects.filter(conversation=OuterRef("pk"), closed_at=None)
    urgency = Case(*(When(priority=name, then=rank) for rank, name in enumerate(Priority)))
    written = Message.objects.filter(conversation=OuterRef("pk"), author=Author.CUSTOMER)
    openings = written.values(start=Left("text", 200))
    conversations = (
        (started.filter(status=status) if status else started.exclude(status=Status.RESOLVED))
        .select_related("customer", "assignee")
        .prefetch_related(Prefetch("handoffs", Handoff.objects.filter(closed_at=None), "open_handoffs"))
        .annotate(first=Subquery(openings[:1]), latest=Subquery(openings.reverse()[:1]))
        .alias(
            urgency=Subquery(waiting.annotate(rank=urgency).order_by("-rank").values("rank")[:1]),
            since=Subquery(waiting.values("created_at")[:1]),
        )
        # Those who need a person come first: the most urgent, then whoever has waited longest.
        .order_by(
            Case(When(status=Status.WAITING, then=0), When(status=Status.STAFF, then=1), default=2),
            Case(When(status=Status.WAITING, then="urgency")).desc(nulls_last=True),
            Case(When(status=Status.WAITING, then="since")),
            "-updated_at",
        )
    )
    page = Paginator(conversations, PAGE_SIZE).get_page(query.get("page"))
    return {"status": status, "tabs": tabs, "page": page}


def conversation(conversation: Conversation, *, messages: int = 0, trace: int = 0) -> dict[str, Any]:
    """`messages` and `trace` are the last sequence numbers that the screen already has."""
    proved = conversation.orders.all()
    customer = conversation.customer or Customer.objects.filter(orders__in=proved).first()
    orders = Order.objects.filter(Q(pk__in=proved) | Q(customer=customer))
    discussed_first = Case(When(pk__in=proved, then=0), default=1)
    return {
        "conversation": conversation,
        "handoffs": conversation.handoffs.filter(closed_at=None),
        "transcript": messages_after(conversation, messages),
        "trace": list(conversation.trace.filter(seq__gt=trace)),
        "customer": customer,
        "orders": orders.order_by(discussed_first, "-placed_at").prefetch_related("lines")[:RECENT],
        "refunds": Refund.objects.filter(order__in=orders)
        .select_related("order", "approval")
        .order_by("-created_at")[:RECENT],
    }

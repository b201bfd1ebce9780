"""Turns a brain's lines into claims, asking the customer for whatever is missing and assuming nothing."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from agent.scene import Reply
from agent.terms import Awaiting
from agent.tools.arguments import LineClaim
from agent.tools.results import Halt
from crm.errors import DeskError
from crm.models import Line, Order
from crm.policy.clauses import Unstated
from crm.policy.facts import Claim
from crm.policy.terms import Condition, Reason

MAX_CHOICES = 8


def claims_from(order: Order, stated: Sequence[LineClaim]) -> list[Claim]:
    lines = list(order.lines.all())
    claims: list[Claim] = []
    for item in stated or [LineClaim()]:
        line = _line(lines, item)
        left = line.units_left - sum(claim.quantity for claim in claims if claim.position == line.position)
        claims.append(Claim(line.position, _quantity(line, left, item.quantity), item.reason, item.condition))
    return claims


def question_about(order: Order, missing: Unstated) -> Reply:
    line = order.lines.get(position=missing.position)
    if missing.field == Awaiting.REASON:
        text, labels = _("Why would you like a refund for the %(item)s?"), Reason.labels
    else:
        text, labels = (
            _("What condition is the %(item)s in: unopened, opened but not used, or used?"),
            Condition.labels,
        )
    return Reply(text % {"item": line}, missing.field, line.position, tuple(map(str, labels)))


def _line(lines: list[Line], item: LineClaim) -> Line:
    sku = (item.sku or "").strip().casefold()
    matching = [
        line for line in lines if item.position in (None, line.position) and sku in ("", line.sku.casefold())
    ]
    if not matching:
        raise DeskError("The order has no line with that position and SKU.")
    candidates = [line for line in matching if line.units_left] or matching[:1]
    if len(candidates) == 1 and (len(matching) == 1 or sku or not candidates[0].units_left):
        return candidates[0]
    names = tuple(dict.fromkeys(line.name for line in candidates))
    if len(names) > MAX_CHOICES:
        raise Halt(Reply(_("Which item is it? Part of its name is enough."), Awaiting.ITEM))
    raise Halt(
        Reply(_("Which item is it: %(names)s?") % {"names": "; ".join(names)}, Awaiting.ITEM, choices=names)
    )


def _quantity(line: Line, left: int, stated: int | None) -> int:
    if left <= 0:
        return min(stated or 1, line.quantity)  # The policy says why not.
    if stated is None and left == 1:
        return 1
    if stated is not None and stated <= left:
        return stated
    if stated is None:
        text = _("How many of the %(item)s? There are %(left)s that can be refunded.")
    else:
        text = _("Only %(left)s of the %(item)s can be refunded on this order. How many shall I quote for?")
    counts = [str(count) for count in range(1, min(left, MAX_CHOICES - 2))]
    choices = (*counts, _("All %(left)s") % {"left": left}) if left > 1 else ("1",)
    raise Halt(Reply(text % {"item": line, "left": left}, Awaiting.QUANTITY, line.position, choices))

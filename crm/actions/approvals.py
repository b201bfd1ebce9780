"""A reviewer's decision. It is bound to the refund's one quote, and no model runs after it."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crm.actions.holds import refuse_if_held
from crm.actions.ledger import move
from crm.actions.locks import lock_refund
from crm.actions.staff import require, stated
from crm.errors import DeskError
from crm.models import Approval, Refund, Return
from crm.models.refunds import Cause, State


@transaction.atomic
def release_refund(approval: Approval, *, by: User, note: str = "", on_receipt: bool = False) -> Refund:
    refund = _decide(approval, Approval.Status.RELEASED, by, note.strip())
    refuse_if_held(refund)
    received = Return.objects.filter(refund=refund, status=Return.Status.RECEIVED).exists()
    if refund.quote.needs_return:
        Return.objects.get_or_create(refund=refund)  # The goods are owed back even if the money goes first.
    move(
        refund,
        State.AWAITING_RETURN if on_receipt and not received else State.APPROVED,
        Cause.RELEASED,
        by=by,
    )
    return refund


@transaction.atomic
def reject_refund(approval: Approval, *, by: User, reason: str) -> Refund:
    """The customer is shown `reason`."""
    refund = _decide(approval, Approval.Status.REJECTED, by, stated(reason))
    move(refund, State.REJECTED, Cause.REJECTED, by=by)
    return refund


def _decide(approval: Approval, status: Approval.Status, by: User, note: str) -> Refund:
    require(by, "crm.release_refund")
    refund = lock_refund(approval.refund)
    pending = Approval.objects.filter(pk=approval.pk, status=Approval.Status.PENDING)
    if not pending.update(status=status, decided_by=by, decided_at=timezone.now(), note=note):
        decided = Approval.objects.get(pk=approval.pk)
        raise DeskError(
            _("Refund %(refund)s was already %(status)s, so nothing has changed.")
            % {"refund": refund, "status": decided.get_status_display().lower()}
        )
    return refund

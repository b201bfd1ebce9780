"""No refund waits for ever: those who can act are told of held, failed and overdue ones."""

import logging
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from crm import money
from crm.models import Refund

logger = logging.getLogger(__name__)


def alert_about_stuck_refunds() -> None:
    """One mail for all of them, and for each refund at most once a day."""
    now = timezone.now()
    untold = Q(alerted_at=None) | Q(alerted_at__lte=now - timedelta(days=1))
    refunds = list(Refund.objects.needing_attention().filter(untold).order_by("changed_at")[:200])
    if not refunds:
        return
    lines = [
        f"{refund}  {money.display(refund.amount, refund.currency)}  "
        f"{refund.get_hold_display() or refund.get_state_display()}"
        for refund in refunds
    ]
    logger.warning("Refunds need attention: %s", ", ".join(map(str, refunds)))
    recipients = User.objects.with_perm("crm.settle_refund").exclude(email="").values_list("email", flat=True)
    body = "\n".join(
        [_("These refunds are held, failed or overdue. Find them under Refunds in the admin."), "", *lines]
    )
    send_mail(_("Refunds need attention"), body, None, list(recipients))
    # One that moved on while the mail went has new news to tell.
    Refund.objects.filter(pk__in=[refund.pk for refund in refunds], changed_at__lte=now).update(
        alerted_at=now
    )

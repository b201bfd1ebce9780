"""Providers deliver a webhook at least once. The desk acts on it until it has succeeded once."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from crm.models import WebhookReceipt

KEPT = timedelta(days=35)  # Longer than a provider goes on resending.


def handle_once(source: str, event_id: str, handle: Callable[[], object]) -> None:
    """The receipt is written last, so that a crash loses nothing and `handle` may use the network.

    Two deliveries at the same instant may therefore both run it, and it must bear that.
    """
    if not WebhookReceipt.objects.filter(source=source, event_id=event_id).exists():
        handle()
        WebhookReceipt.objects.get_or_create(source=source, event_id=event_id)


def forget_old_webhooks() -> None:
    WebhookReceipt.objects.filter(received_at__lt=timezone.now() - KEPT).delete()

from celery import shared_task
from django.utils import timezone

from refunddesk.operations.models import Housekeeping
from refunddesk.operations.privacy.retention import forget_old_conversations
from refunddesk.operations.webhooks.sending import forget_old_deliveries, start_senders


@shared_task
def send_webhooks() -> None:
    start_senders()


@shared_task
def forget_old_records() -> None:
    forget_old_deliveries()
    forget_old_conversations()


@shared_task
def heartbeat() -> None:
    Housekeeping.set(heartbeat_at=timezone.now())

import logging

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


def nudge(task: str, *args: object) -> None:
    """Asks a worker to look now. The work is already a row, so a sweep finds it if this is lost."""

    def send() -> None:
        try:
            current_app.send_task(task, args, retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("Could not nudge %s; the next sweep will do it: %s", task, error)

    transaction.on_commit(send)

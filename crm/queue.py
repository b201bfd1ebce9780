import logging
from collections.abc import Callable
from threading import Lock, Thread

from celery import current_app
from django.db import connection, transaction

logger = logging.getLogger(__name__)

_busy: dict[str, Lock] = {}


def nudge(task: str, *args: object) -> None:
    """Asks a worker to look now. The work is already a row, so a sweep finds it if this is lost."""

    def send() -> None:
        try:
            current_app.send_task(task, args, retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("Could not nudge %s; the next sweep will do it: %s", task, error)

    transaction.on_commit(send)


def run_aside(name: str, work: Callable[[], object]) -> Thread | None:
    """Runs slow work on a thread of its own, so that no payout queues behind it in the worker's few.

    While that name is running in this process, nothing more is started: the work must be rows that a sweep finds.
    """
    busy = _busy.setdefault(name, Lock())
    if not busy.acquire(blocking=False):
        return None

    def run() -> None:
        try:
            work()
        except Exception:
            logger.exception("%s failed", name)
        finally:
            busy.release()
            connection.close()

    thread = Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread

"""How a turn reaches the database. Async code has no way but `in_database`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import connection
from django.db.models import Model, QuerySet

P = ParamSpec("P")
T = TypeVar("T")
M = TypeVar("M", bound=Model)
_calls: set[object] = set()  # Waiting for a thread, or on one. Several event loops may share it.


def backlog() -> int:
    return len(_calls)


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    if not settings.DATABASE_THREADS:
        return await sync_to_async(function)(*args, **kwargs)

    def call() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            # PostgreSQL's connection goes back to the pool. SQLite's is cheaper kept open.
            if connection.vendor != "sqlite":
                connection.close()

    _calls.add(call)
    try:
        return await sync_to_async(call, thread_sensitive=False, executor=_threads())()
    finally:
        _calls.discard(call)


def one_or_none(rows: QuerySet[M]) -> M | None:
    """For a unique lookup. `first()` would sort, and Django is slow to write that for a wide row."""
    return next(iter(rows.order_by()), None)

"""The move to PostgreSQL is a backup of the SQLite file, restored at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.db import connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from crm.errors import DeskError
from refunddesk.backups.restoring import Backup
from refunddesk.backups.writing import write_backup

ALIAS = "embedded"


@contextmanager
def embedded_data(path: Path) -> Iterator[Backup]:
    if not path.is_file():
        raise DeskError(f"There is no {path}. Set REFUNDDESK_HOME to the embedded desk's folder.")
    options = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections[ALIAS] = DatabaseWrapper(connections.configure_settings(options)["default"], ALIAS)
    try:
        with connections[ALIAS].cursor() as cursor, TemporaryFile(dir=settings.HOME) as file:
            cursor.execute("PRAGMA query_only = ON")
            write_backup(file, ALIAS, with_files=False)
            yield Backup(file)
    finally:
        connections[ALIAS].close()
        del connections[ALIAS]

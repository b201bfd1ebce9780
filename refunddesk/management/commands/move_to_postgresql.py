from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import connection

from crm.errors import DeskError
from crm.management.base import DeskCommand
from refunddesk.backups import schema
from refunddesk.backups.moving import embedded_data
from refunddesk.backups.restoring import make_room


class Command(DeskCommand):
    help = "Copies the embedded desk in REFUNDDESK_HOME to the database in DATABASE_URL. Stop the desk first."
    requires_desk = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--replace", action="store_true", help="back up what is there, and overwrite it")

    def handle(self, *args: Any, replace: bool, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise DeskError("Set DATABASE_URL to the PostgreSQL database that the desk is to move to.")
        source = settings.HOME / "refunddesk.sqlite3"
        with embedded_data(source) as data:
            if schema.applied(connection):
                self.stdout.write(f"What was in PostgreSQL is in {make_room(replace=replace)}")
            data.load_tables()
        self.stdout.write(
            f"Copied {data.manifest.summary}. The uploads stay in {settings.HOME}.\n"
            f"{source.name} is unchanged. Never serve from it again: both desks would pay the same refunds."
        )

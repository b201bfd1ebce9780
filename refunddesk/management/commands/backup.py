import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import connection

from crm.errors import DeskError
from crm.management.base import DeskCommand
from refunddesk.backups import schema
from refunddesk.backups.writing import back_up, write_backup


class Command(DeskCommand):
    help = "Writes the database and the uploads to one file. The desk can keep running."
    requires_desk = False  # It is most wanted just before a migration.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a new ZIP file, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        if not schema.applied(connection):
            raise DeskError("There is no desk here to back up. Check REFUNDDESK_HOME and DATABASE_URL.")
        manifest = write_backup(sys.stdout.buffer) if file == "-" else back_up(Path(file))
        report = self.stderr if file == "-" else self.stdout
        report.write(f"Backed up {manifest.summary}. Uploads: {manifest.uploads:,}.", str)

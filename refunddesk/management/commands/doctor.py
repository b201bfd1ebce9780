import logging
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from crm.errors import DeskError
from crm.management.base import DeskCommand
from refunddesk.operations.doctor.report import examine


class Command(DeskCommand):
    help = "Checks each connection that is configured, and says what to fix. Exits 1 if any has failed."
    requires_desk = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # It warns at every attempt.
        report = examine()
        if json:
            self.write_json(asdict(report) | {"at": report.at.isoformat(), "ok": report.ok})
        else:
            models = ", ".join(report.models) or "none"
            self.write_text(f"Brain: {report.brain}. Models: {models}. Search: {report.embedder}.")
            for finding in report.findings:
                self.write_text(f"{finding.status:8} {finding.name}: {finding.detail}")
                if finding.fix:
                    self.write_text(f"{'':8} {finding.fix}")
        if not report.ok:
            raise DeskError("Some checks failed.")

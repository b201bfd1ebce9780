"""Imports a file of orders in whichever format it is. Each order is saved whole or not at all."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from io import TextIOWrapper
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from crm.actions.orders import Outcome, save_order
from crm.errors import DeskError
from crm.importers.order_file import read_order_file
from crm.importers.plain import PlainReader
from crm.importers.reading import Found, Options, Skipped
from crm.importers.sheet import Sheet
from crm.importers.shopify import read_shopify
from crm.importers.staging import Stage
from crm.importers.table import find_table
from crm.importers.text import open_text
from crm.models import Product
from crm.records import OrderRecord

MAX_MEGABYTES = 2000


@dataclass
class Report:
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def import_orders(path: Path, options: Options | None = None, *, dry_run: bool = False) -> Report:
    """Raises `DeskError`, before anything is saved, if the file as a whole cannot be used."""
    options = options or Options()
    report, doubts = Report(), 0
    examples: list[str] = []
    uncategorised: set[str] = set()
    with (
        open_text(path, megabytes=MAX_MEGABYTES, encoding=options.encoding, notes=report.notes) as file,
        closing(Stage()) as stage,
    ):
        for entry in _read(file, stage, options, report.notes):
            if isinstance(entry, Skipped):
                report.skipped.append(entry)
                continue
            record = entry.record
            try:
                outcome = _rehearse(record) if dry_run else save_order(record)
            except DeskError as error:
                report.skipped.append(Skipped(record.number, entry.row, str(error)))
                continue
            setattr(report, outcome, getattr(report, outcome) + 1)
            uncategorised.update(line.sku or line.name for line in record.lines if not line.category)
            if doubt := _doubt(record):
                doubts += 1
                examples = [*examples, f"{record.number} ({doubt})"][:10]
    if doubts:
        report.notes.append(
            _("Orders whose refunds will go to a person: %(count)s. %(some)s.")
            % {"count": doubts, "some": "; ".join(examples)}
        )
    uncategorised.difference_update(Product.objects.exclude(category="").values_list("sku", flat=True))
    if uncategorised:
        report.notes.append(
            _("Products with no category: %s. Category rules apply once you set one under Products.")
            % len(uncategorised)
        )
    return report


def _read(file: TextIOWrapper, stage: Stage, options: Options, notes: list[str]) -> Iterator[Found | Skipped]:
    start = file.read(4096).lstrip()
    file.seek(0)
    if start.startswith("{") or (start.startswith("[") and start[1:].lstrip().startswith(("{", "]"))):
        return read_order_file(file, stage, options, notes)
    sheet = Sheet(find_table(file), stage, options, notes)
    return read_shopify(sheet) if sheet.table.is_shopify else PlainReader(sheet).read()


def _doubt(record: OrderRecord) -> str:
    if record.problem or record.shipped_at or record.delivered_at:
        return record.problem
    undated = (line for line in record.lines if not line.shipped_at and not line.delivered_at)
    return (
        _("it is fulfilled, with no date")
        if any(line.fulfilled or record.fulfilled for line in undated)
        else ""
    )


@transaction.atomic
def _rehearse(record: OrderRecord) -> Outcome:
    outcome = save_order(record)
    transaction.set_rollback(True)
    return outcome

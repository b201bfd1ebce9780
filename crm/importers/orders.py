"""Imports a file of orders in whichever format it is. Each order is saved whole or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from io import TextIOWrapper
from operator import attrgetter
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from crm.actions.orders import Outcome, save_orders
from crm.errors import DeskError
from crm.importers.order_file import read_order_file
from crm.importers.plain import PlainReader
from crm.importers.reading import Found, Options, Skipped, in_batches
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
        for record, outcome in _save(_read(file, stage, options, report.notes), report.skipped, dry_run):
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


def _save(
    entries: Iterator[Found | Skipped], skipped: list[Skipped], dry_run: bool
) -> Iterator[tuple[OrderRecord, Outcome]]:
    for batch in in_batches(entries):
        skipped += (entry for entry in batch if isinstance(entry, Skipped))
        found = [entry for entry in batch if isinstance(entry, Found)]
        outcomes = (_rehearse if dry_run else save_orders)([entry.record for entry in found])
        for entry, outcome in zip(found, outcomes, strict=True):
            if isinstance(outcome, DeskError):
                skipped.append(Skipped(entry.record.number, entry.row, str(outcome)))
            else:
                yield entry.record, outcome
    skipped.sort(key=attrgetter("row"))


@transaction.atomic
def _rehearse(records: Sequence[OrderRecord]) -> list[Outcome | DeskError]:
    outcomes = save_orders(records)
    transaction.set_rollback(True)
    return outcomes

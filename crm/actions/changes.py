"""Writing only what differs is how an import knows that it changed nothing."""

from collections.abc import Mapping
from typing import Any

from django.db import models


def stated(values: Mapping[str, Any]) -> dict[str, Any]:
    """What a file leaves blank does not erase what is known."""
    return {name: value for name, value in values.items() if value}


def differing(row: models.Model, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if getattr(row, name) != value}


def write(row: models.Model, values: Mapping[str, Any]) -> bool:
    """Saves only what differs, and says whether anything did."""
    changes = differing(row, values)
    for name, value in changes.items():
        setattr(row, name, value)
    if row.pk is None:
        row.save()
        return True
    if changes:
        row.save(update_fields=changes)
    return bool(changes)

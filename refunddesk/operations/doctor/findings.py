from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Status(TextChoices):
    OK = "ok", _("Working")
    WARNING = "warning", _("Warning")
    FAILED = "failed", _("Failed")
    OFF = "off", _("Not set up")

    @property
    def tone(self) -> str:
        return {"ok": "success", "warning": "warning", "failed": "danger", "off": "plain"}[self.value]


@dataclass(frozen=True)
class Finding:
    status: Status
    detail: str
    fix: str = ""
    name: str = ""  # The report gives it.

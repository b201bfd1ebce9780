from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agent.contracts.texts import completed
from crm.models.immutable import Immutable


class ContractQuerySet(models.QuerySet["Contract"]):
    def current(self) -> "Contract":
        return self.get(controls__isnull=False)

    def candidates(self) -> "ContractQuerySet":
        """Saved, and never published."""
        return self.filter(publications=None)


class Contract(Immutable):
    """One version of the instructions and tool descriptions. Saving it changes nothing until it is published."""

    version = models.PositiveIntegerField(unique=True)
    data = models.JSONField()  # As it was saved. `texts` is what a model is given.
    digest = models.CharField(max_length=64, unique=True)  # SHA-256 of `data`.
    note = models.CharField(max_length=200, blank=True)
    shipped = models.BooleanField(default=False)  # A release's defaults.
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")

    objects = ContractQuerySet.as_manager()

    class Meta:
        ordering = ["-version"]
        default_permissions = ("add", "view")
        permissions = [("publish_contract", "Can publish a contract or roll it out")]

    def __str__(self) -> str:
        return _("Contract version %(version)s") % {"version": self.version}

    @cached_property
    def texts(self) -> dict[str, str]:
        return completed(self.data)

    @property
    def short_digest(self) -> str:
        return self.digest[:8]


class Publication(Immutable):
    """Going back to an earlier version publishes it again."""

    contract = models.ForeignKey(Contract, models.PROTECT, related_name="publications")
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.contract)

"""A file of orders that staff uploaded, from its preview to its report."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def upload_name(upload: "OrderImport", name: str) -> str:
    return f"imports/{uuid.uuid4().hex}"


class OrderImport(models.Model):
    class State(models.TextChoices):
        CHECKING = "checking", _("Checking")
        REFUSED = "refused", _("Needs attention")
        READY = "ready", _("Ready to import")
        IMPORTING = "importing", _("Importing")
        DONE = "done", _("Imported")

    WORKING = (State.CHECKING, State.IMPORTING)

    name = models.CharField(_("file"), max_length=255)
    file = models.FileField(upload_to=upload_name, blank=True)  # Blank once it is imported.
    uploaded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    uploaded_at = models.DateTimeField(default=timezone.now)
    options = models.JSONField(default=dict)
    state = models.CharField(max_length=10, choices=State, default=State.CHECKING)
    # Only the worker that holds the lease may write. Anything that staff do takes it away.
    lease = models.UUIDField(null=True)
    leased_until = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)  # Rows read, or, once there is a total, orders handled.
    total = models.PositiveIntegerField(default=0)
    report = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    unsettled = models.TextField(blank=True)  # The option that would answer the error.

    def __str__(self) -> str:
        return self.name

    @property
    def working(self) -> bool:
        return self.state in self.WORKING


class SkippedOrder(models.Model):
    upload = models.ForeignKey(OrderImport, models.CASCADE, related_name="skipped")
    order = models.CharField(max_length=100, blank=True)
    row = models.PositiveIntegerField()
    why = models.TextField()

    class Meta:
        ordering = ["row"]

    def __str__(self) -> str:
        return self.why

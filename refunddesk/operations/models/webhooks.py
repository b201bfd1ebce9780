import base64
import secrets
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agent.models import Conversation

SECRET_PREFIX = "whsec_"


def new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def validate_address(url: str) -> None:
    if settings.PRODUCTION:
        message = _("Write an address that begins with https://, since hand-offs carry customers' words.")
        URLValidator(["https"], message=message)(url)
    else:
        URLValidator(["http", "https"])(url)
    try:
        _port = urlsplit(url).port
    except ValueError:
        raise ValidationError(_("The port must be between 1 and 65535.")) from None


class Endpoint(models.Model):
    class Format(models.TextChoices):
        JSON = "json", _("JSON events")
        SLACK = "slack", _("Slack messages")

    name = models.CharField(max_length=100)
    url = models.CharField(_("address"), max_length=1000, validators=[validate_address])
    format = models.CharField(max_length=10, choices=Format, default=Format.JSON)
    handoffs = models.BooleanField(_("send hand-offs"), default=True)
    refunds = models.BooleanField(_("send refund changes"), default=True)
    active = models.BooleanField(
        default=True, help_text=_("While it is off, new events are not kept for it, and earlier ones wait.")
    )
    secret = models.CharField(_("signing secret"), max_length=100, default=new_secret, editable=False)

    class Meta:
        ordering = ["name"]
        # No `view`, which all staff would get: a Slack address is itself a secret.
        default_permissions = ("add", "change", "delete")

    def __str__(self) -> str:
        return self.name

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Delivery(models.Model):
    """One event for one endpoint: first the outbox, and then the log."""

    class State(models.TextChoices):
        PENDING = "pending", _("Pending")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Given up")

    # No constraint, so that deleting an endpoint can neither block nor fail a refund's transaction.
    endpoint = models.ForeignKey(Endpoint, models.CASCADE, db_constraint=False, related_name="deliveries")
    event_id = models.CharField(_("event id"), max_length=50)
    type = models.CharField(_("event"), max_length=30)
    payload = models.JSONField()
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="deliveries")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    attempts = models.PositiveIntegerField(default=0)
    # When a sender should next take it. Taking it moves this forward, which is the lease.
    due_at = models.DateTimeField(_("next try"), null=True, default=timezone.now, db_index=True)
    tried_at = models.DateTimeField(_("last try"), null=True)
    answer = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = _("deliveries")
        default_permissions = ("change", "view")

    def __str__(self) -> str:
        return self.event_id

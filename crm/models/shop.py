import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

ORIGIN = re.compile(r"https?://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?/?", re.IGNORECASE | re.ASCII)


def validate_origins(text: str) -> None:
    for origin in text.split():
        if not ORIGIN.fullmatch(origin):
            message = _("%(origin)s is not a site's address with no path, such as https://shop.example.com.")
            raise ValidationError(message, params={"origin": origin})


class Shop(models.Model):
    """The one shop that this desk serves."""

    name = models.CharField(max_length=100, default="Our shop")
    colour = models.CharField(
        max_length=7,
        default="#4f46e5",
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", _("Write a colour such as #4f46e5."))],
        help_text=_("The chat widget's colour."),
    )
    origins = models.TextField(
        _("sites that may embed the chat"),
        blank=True,
        validators=[validate_origins],
        help_text=_("One a line, such as https://shop.example.com."),
    )
    reviewer_limit = models.DecimalField(
        max_digits=15,
        decimal_places=3,
        default=2000,
        validators=[MinValueValidator(0)],
        help_text=_(
            "The most that a reviewer with no limit of their own may release, in the policy's currency."
        ),
    )
    return_instructions = models.TextField(
        blank=True, help_text=_("Shown with every return number: where to send the parcel, and how.")
    )
    password_reset_url = models.URLField(
        blank=True,
        help_text=_("Where customers reset their password, if the desk cannot send a reset itself."),
    )
    payouts_paused_at = models.DateTimeField(null=True, editable=False)
    payouts_paused_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, editable=False, related_name="+"
    )
    payouts_resumed_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name_plural = _("shop")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def get(cls) -> "Shop":
        return cls.objects.get(pk=1)

    @property
    def payouts_paused(self) -> bool:
        return self.payouts_paused_at is not None

    @property
    def allowed_origins(self) -> list[str]:
        return [origin.rstrip("/").lower() for origin in self.origins.split() if ORIGIN.fullmatch(origin)]


class ReviewerLimit(models.Model):
    reviewer = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    amount = models.DecimalField(
        max_digits=15,
        decimal_places=3,
        validators=[MinValueValidator(0)],
        help_text=_("The most that they may release in one refund, in the policy's currency."),
    )

    def __str__(self) -> str:
        return str(self.reviewer)

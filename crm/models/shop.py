from django.db import models
from django.utils.translation import gettext_lazy as _


class Shop(models.Model):
    """The one shop that this desk serves."""

    name = models.CharField(max_length=100, default="Our shop")
    return_instructions = models.TextField(
        blank=True, help_text=_("Shown with every return number: where to send the parcel, and how.")
    )
    password_reset_url = models.URLField(
        blank=True,
        help_text=_("Where customers reset their password, if the desk cannot send a reset itself."),
    )

    class Meta:
        verbose_name_plural = _("shop")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def get(cls) -> "Shop":
        return cls.objects.get(pk=1)

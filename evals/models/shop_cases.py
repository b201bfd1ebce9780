from django.conf import settings
from django.db import models
from django.utils import timezone

from agent.models import Conversation


class ShopCase(models.Model):
    """A case in the shop's own suite. It goes when the conversation that it was made from does."""

    name = models.CharField(max_length=200, unique=True)  # As `text` gives it.
    text = models.TextField()  # YAML, as in a case file.
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="cases")
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

import uuid

from django.db import models
from django.utils import timezone


class Photo(models.Model):
    """A customer's photo of damage, re-encoded so that nothing but its pixels is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    origin = models.CharField(max_length=64, db_index=True)  # As on a quote.
    file = models.FileField(upload_to="photos")
    fingerprint = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id.hex[:8]

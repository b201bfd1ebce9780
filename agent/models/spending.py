from datetime import datetime

from django.db import models

NANO = 10**9  # Whole numbers add up exactly in SQL, and a call can cost a millionth of a dollar.


class SpendingQuerySet(models.QuerySet["Spending"]):
    def at(self, moment: datetime) -> "SpendingQuerySet":
        return self.filter(starts_at__lte=moment, ends_at__gt=moment)


class Spending(models.Model):
    """What one model has cost on one day of the shop's calendar."""

    day = models.DateField()
    # The day's bounds, so that neither counting a call nor checking the budget need read the policy's time zone.
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(db_index=True)
    model = models.TextField()
    priced = models.BooleanField()  # If not, the amount is what the dearest known model would have cost.
    calls = models.PositiveIntegerField(default=0)
    nanodollars = models.PositiveBigIntegerField(default=0)
    mailed_at = models.DateTimeField(null=True)  # When managers were told that the day's budget was spent.

    objects = SpendingQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["day", "model", "priced"], name="spending_unique")]

    def __str__(self) -> str:
        return f"{self.model} on {self.day}"

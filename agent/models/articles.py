from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


class Article(models.Model):
    title = models.CharField(max_length=200)
    # Not a SlugField: an imported article keeps its file's stem, spaces and full stops included.
    slug = models.CharField(
        max_length=200,
        unique=True,
        validators=[
            RegexValidator(
                r"\A[^./\\\x00-\x1f][^/\\\x00-\x1f]*\Z",
                _("A slug cannot hold a slash or a line break, or begin with a full stop."),
            )
        ],
        help_text=_("The end of the article's address."),
    )
    body = models.TextField(help_text=_("Markdown. Give each question a ## heading of its own."))
    published = models.BooleanField(
        default=False, help_text=_("Neither customers nor the agent can see a draft.")
    )
    # Every process's search index watches this, so a bulk update must set it too.
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["title", "slug"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("help:article", args=[self.slug])


class StoredVector(models.Model):
    """A cache: losing a row costs one embedding."""

    embedder = models.CharField(max_length=200)
    digest = models.CharField(max_length=64)  # SHA-256 of the text.
    vector = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["embedder", "digest"], name="one_vector_a_text")]

    def __str__(self) -> str:
        return self.digest


class SearchThreshold(models.Model):
    """A shop's own threshold. Scores differ between embedders, so each has its row."""

    embedder = models.CharField(max_length=200, unique=True)
    value = models.FloatField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.embedder}: {self.value:.3f}"

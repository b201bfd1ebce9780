"""Checks and keeps customers' photos, and notices one that has been used before."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from django.core.files.base import ContentFile
from django.utils.translation import gettext as _

from crm.errors import DeskError
from crm.models import Order, Photo

MAX_PHOTO_BYTES = 15_000_000
MAX_PIXELS = 64_000_000
KEPT_SIZE = (2000, 2000)
# Two pictures are the same if no cell of an 8 × 8 grid differs by more than this in any colour.
# Saving again or resizing stays within it; cropping does not.
TOLERANCE = 10


@dataclass(frozen=True)
class CleanPhoto:
    jpeg: bytes
    fingerprint: bytes


def clean_photo(data: bytes) -> CleanPhoto:
    """Only the pixels survive, so location data and anything hidden in the file are gone."""
    from PIL import Image, ImageOps  # Many a process never sees a photo.

    if len(data) > MAX_PHOTO_BYTES:
        raise DeskError(
            _("That photo is too large. The limit is %(limit)s MB.") % {"limit": MAX_PHOTO_BYTES // 10**6}
        )
    too_many_pixels = DeskError(
        _("That photo has too many pixels. The limit is %(limit)s million.") % {"limit": MAX_PIXELS // 10**6}
    )
    try:
        with Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"]) as source:
            if source.width * source.height > MAX_PIXELS:
                raise too_many_pixels
            source.thumbnail(KEPT_SIZE)
            upright = ImageOps.exif_transpose(source).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError):
        raise DeskError(
            _("That file could not be read as a photo. Send a JPEG, PNG or WebP picture.")
        ) from None
    picture = Image.new("RGB", upright.size, "white")
    picture.paste(upright, mask=upright)
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=85)
    return CleanPhoto(jpeg.getvalue(), picture.resize((8, 8), Image.Resampling.BOX).tobytes())


def store_photo(clean: CleanPhoto, *, origin: str) -> Photo:
    photo = Photo(origin=origin, fingerprint=clean.fingerprint)
    photo.file.save(f"{photo.pk}.jpg", ContentFile(clean.jpeg))
    return photo


def used_on_another_order(photos: Sequence[Photo], order: Order) -> bool:
    return any(uses_elsewhere(photo, order) for photo in photos)


def uses_elsewhere(photo: Photo, order: Order) -> list[Any]:
    """For each other order on which this picture was quoted, one link between that quote and its photo."""
    own = bytes(photo.fingerprint)
    uses = Photo.quotes.through.objects.exclude(quote__order=order)
    by_order = {
        order_id: use
        for use, order_id, other in uses.values_list("pk", "quote__order", "photo__fingerprint").iterator()
        if all(abs(a - b) <= TOLERANCE for a, b in zip(own, bytes(other), strict=True))
    }
    return list(uses.filter(pk__in=by_order.values()).select_related("quote__order").order_by("pk"))

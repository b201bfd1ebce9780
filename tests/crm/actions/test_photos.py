from io import BytesIO

import pytest
from PIL import ExifTags, Image

from crm.actions.photos import MAX_PHOTO_BYTES, clean_photo
from crm.errors import DeskError
from tests.pictures import picture


def test_a_phone_photo_is_turned_upright_made_smaller_and_loses_its_location():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    kept = clean_photo(picture(size=(4000, 3000), exif=exif, comment=b"secret") + b"<script>").jpeg
    assert Image.open(BytesIO(kept)).size == (1500, 2000)
    assert not Image.open(BytesIO(kept)).getexif()
    assert b"secret" not in kept
    assert b"<script>" not in kept


def huge():
    file = BytesIO()
    Image.new("1", (9000, 9000)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "could not be read"),
        (lambda: b"<svg onload='x'/>", "could not be read"),
        (lambda: picture()[:2000], "could not be read"),
        (lambda: bytes(MAX_PHOTO_BYTES + 1), "15 MB"),
        (huge, "too many pixels"),
    ],
)
def test_what_is_not_a_usable_photo_is_refused_with_its_cause(make, cause):
    with pytest.raises(DeskError, match=cause):
        clean_photo(make())

from io import BytesIO
from random import Random

from PIL import Image


def picture(seed=1, size=(600, 400), format="JPEG", **options):
    """A smooth made-up picture. The same seed gives the same one at any size."""
    image = Image.frombytes("RGB", (6, 4), Random(seed).randbytes(72)).resize(size, Image.Resampling.BICUBIC)
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()

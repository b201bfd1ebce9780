"""A file's text, in whichever encoding it was saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from django.utils.translation import gettext as _

from crm.errors import DeskError

MEGABYTE = 2**20

# UTF-32 comes first, because its mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")

# Decoding with surrogateescape turns each byte that is not UTF-8 into one of these.
STRAY_BYTES = re.compile("[\udc80-\udcff]+")


class Unsettled(DeskError):
    """An option would settle it. The advice is for a command line; a form points at its own field."""

    def __init__(self, problem: str, option: str, advice: str) -> None:
        super().__init__(f"{problem} {advice}")
        self.problem, self.option = problem, option


@contextmanager
def open_text(
    path: Path, *, megabytes: int, encoding: str = "", notes: list[str] | None = None
) -> Iterator[TextIOWrapper]:
    """A private UTF-8 copy, which can be read twice even if `path` is a pipe or is being rewritten."""
    with TemporaryFile() as raw, TemporaryFile("w+", encoding="utf-8", newline="") as copy:
        try:
            _copy_within_limit(path, raw, megabytes)
            chunks = _decode(raw, encoding or _detect(raw), guessed=not encoding, notes=notes)
            copy.write(next(chunks, "").lstrip("\ufeff"))
            copy.writelines(chunks)
        except OSError as error:
            raise DeskError(
                _("%(file)s cannot be read: %(cause)s.") % {"file": path, "cause": error.strerror}
            ) from None
        except LookupError:
            raise DeskError(_("%r is not an encoding such as utf-8 or cp1251.") % encoding) from None
        except UnicodeError:
            raise Unsettled(
                _("The file's encoding is not the one expected."),
                "encoding",
                _("Save it as UTF-8, or use --encoding."),
            ) from None
        if not copy.tell():
            raise DeskError(_("%s is empty.") % path)
        copy.seek(0)
        yield copy


def _copy_within_limit(path: Path, target: IO[bytes], megabytes: int) -> None:
    too_large = DeskError(_("%(file)s is over the limit of %(size)s MB.") % {"file": path, "size": megabytes})
    if path.stat().st_size > megabytes * MEGABYTE:
        raise too_large
    with path.open("rb") as source:
        for chunk in iter(partial(source.read, MEGABYTE), b""):
            target.write(chunk)
            if target.tell() > megabytes * MEGABYTE:
                raise too_large


def _detect(raw: IO[bytes]) -> str:
    raw.seek(0)
    head = raw.read(4096)
    if head.startswith(NOT_TEXT):
        raise DeskError(_("This is not a text file. Unpack an archive, or save an older workbook as CSV."))
    if marked := next((name for mark, name in MARKS.items() if head.startswith(mark)), None):
        return marked
    if head.count(0) > len(head) / 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


def _decode(raw: IO[bytes], encoding: str, *, guessed: bool, notes: list[str] | None) -> Iterator[str]:
    raw.seek(0)
    text = TextIOWrapper(raw, encoding, "surrogateescape" if guessed else "strict", newline="")
    strays = 0
    for chunk in iter(partial(text.read, MEGABYTE), ""):
        if "\0" in chunk:
            raise DeskError(_("This is not a text file, or it is damaged: it holds zero bytes."))
        chunk, count = STRAY_BYTES.subn(_western, chunk)
        strays += count
        yield chunk
    if strays and notes is not None:
        notes.append(
            _(
                "The file is not UTF-8, so it was read as Windows-1252. If names look wrong, give its encoding."
            )
        )


def _western(strays: re.Match[str]) -> str:
    if len(strays[0]) > 3:  # Whole words of them are another alphabet, not accents.
        raise UnicodeError
    return strays[0].encode(errors="surrogateescape").decode("cp1252")

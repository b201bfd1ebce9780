"""How the desk sends mail. What is owed is read from the records, and marked there only once it has gone."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files import locks
from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.core.mail.backends import console
from django.core.validators import validate_email
from django.db import connection
from django.template.loader import render_to_string

from crm.models import Shop

logger = logging.getLogger(__name__)


class Delivery(Enum):
    SENT = auto()
    REFUSED = auto()  # No such address. Trying again would not help.
    DEFERRED = auto()


class Mailer:
    """One sweep's mail. Once the server has failed the rest is deferred, so an outage costs one timeout."""

    def __init__(self) -> None:
        self.down = False

    def send(self, to: str, subject: str, template: str, context: dict[str, Any]) -> Delivery:
        if self.down:
            return Delivery.DEFERRED
        mail = _compose(to, subject, template, context)
        try:
            validate_email(to)  # Imported text could hold a second address, or a header.
        except ValidationError:
            logger.warning("Mail cannot go to %r, which is not an e-mail address.", to)
            return Delivery.REFUSED
        try:
            mail.send()
        except SMTPRecipientsRefused as error:
            logger.warning("The mail server refused a recipient: %s", error)
            for_good = all(code >= 500 for code, _why in error.recipients.values())
            return Delivery.REFUSED if for_good else Delivery.DEFERRED
        except Exception as error:
            logger.warning("Mail could not be sent, and will be tried again: %r", error)
            self.down = isinstance(error, OSError) and not isinstance(error, SMTPDataError)
            return Delivery.DEFERRED
        return Delivery.SENT


def _compose(to: str, subject: str, template: str, context: dict[str, Any]) -> EmailMessage:
    subject = " ".join(subject.split())
    context = context | {"shop": Shop.get(), "subject": subject}
    mail = EmailMultiAlternatives(
        subject,
        render_to_string(f"email/{template}.txt", context).strip(),
        to=[to],
        headers={"Auto-Submitted": "auto-generated"},  # So that no out-of-office reply comes back.
    )
    mail.attach_alternative(render_to_string(f"email/{template}.html", context), "text/html")
    return mail


@contextmanager
def sole_sender(name: str) -> Iterator[bool]:
    """True for one worker at a time. It locks no row, and a process that dies lets go of it."""
    if connection.vendor == "sqlite":
        with (settings.HOME / f"{name}.lock").open("a") as file:
            yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
        return
    key = zlib.crc32(f"refunddesk {name}".encode())
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [key])
        (held,) = cursor.fetchone()
        try:
            yield held
        finally:
            if held:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])


class TerminalBackend(console.EmailBackend):
    """Stands in for a mail server: the words alone, without MIME or HTML."""

    def write_message(self, message: EmailMessage) -> None:
        lines = [
            f"Mail for {', '.join(message.to)}, not sent because EMAIL_URL is not set: {message.subject}"
        ]
        if not settings.PRODUCTION:  # A log must not hold a link that opens a conversation.
            lines += [f"  | {line}" for line in str(message.body).splitlines()]
        for line in lines:
            # Typed text must not reach the terminal as escape codes.
            self.stream.write("".join(letter if letter.isprintable() else " " for letter in line) + "\n")

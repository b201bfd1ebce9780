"""The entry point behind both `manage.py` and the installed `refunddesk` script."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from platformdirs import user_data_path


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refunddesk.settings")
    if sys.argv[1:2] == ["demo"]:
        # Sample orders and logins must not land in a real shop's database.
        os.environ.setdefault("REFUNDDESK_HOME", str(user_data_path("refunddesk-demo")))
    try:
        with configuration_errors_told():
            execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)


@contextmanager
def configuration_errors_told() -> Iterator[None]:
    try:
        yield
    except ImproperlyConfigured as error:
        sys.exit(f"Configuration error: {error}")

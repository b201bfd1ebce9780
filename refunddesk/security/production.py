"""What production refuses to start with. The settings import this, so it imports no model up front."""

import re
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError
from django.db import connection


def strong_secret(key: str) -> str:
    if len(key) < 50 or len(set(key)) < 10 or re.search(r"insecure|change.?me", key, re.IGNORECASE):
        raise ImproperlyConfigured(
            "In production, REFUNDDESK_SECRET_KEY must be 50 or more random characters. "
            "Make one with: openssl rand -hex 32"
        )
    return key


def named_hosts(names: list[str]) -> list[str]:
    hosts = [name.strip().lower() for name in names if name.strip()]
    if not hosts or not all(re.fullmatch(r"[a-z0-9_.-]+|\[[0-9a-f:]+\]", host) for host in hosts):
        raise ImproperlyConfigured(
            "In production, REFUNDDESK_HOSTS must list the desk's names, such as support.example.com, "
            "with no scheme, port or *."
        )
    return hosts


def refuse_unsafe_start() -> None:
    """What can only be known once Django is set up."""
    if not settings.PRODUCTION:
        return
    if settings.DEBUG:
        raise ImproperlyConfigured("Production does not start with DEBUG on.")
    with ThreadPoolExecutor(1) as thread:  # Some servers load the application inside their event loop.
        names = thread.submit(_demo_logins).result()
    if names:
        raise ImproperlyConfigured(
            f"Production does not start with the demo's logins: {', '.join(names)}. "
            "Use a new database, or deactivate them in the admin while REFUNDDESK_PRODUCTION is off."
        )


def _demo_logins() -> list[str]:
    from refunddesk.demo.loading import demo_logins

    try:
        return demo_logins()
    except DatabaseError as error:
        cause = str(error).strip().partition("\n")[0]
        raise ImproperlyConfigured(f"The database is down, or has not been migrated: {cause}") from None
    finally:
        connection.close()

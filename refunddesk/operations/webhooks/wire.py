"""One request to a receiver, signed as Standard Webhooks specifies."""

import asyncio
import base64
import hmac
import json
from functools import cache
from typing import Any

import httpx2
from django.utils import timezone
from django.utils.translation import gettext as _

from refunddesk.operations.models import Delivery
from refunddesk.operations.models.webhooks import SECRET_PREFIX

TIMEOUT = 5.0  # Seconds for the whole exchange.

_certificates = cache(httpx2.create_ssl_context)


class NoAnswer(Exception):
    """The message names the cause, and never the address, which may be a secret."""


def signature(secret: str, event_id: str, timestamp: str, body: bytes) -> str:
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    signed = hmac.digest(key, f"{event_id}.{timestamp}.".encode() + body, "sha256")
    return f"v1,{base64.b64encode(signed).decode()}"


def post(delivery: Delivery) -> int:
    body = json.dumps(delivery.payload, sort_keys=True).encode()
    timestamp = str(int(timezone.now().timestamp()))
    headers = {
        "content-type": "application/json",
        "webhook-id": delivery.event_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": signature(delivery.endpoint.secret, delivery.event_id, timestamp, body),
    }
    return status_of("POST", delivery.endpoint.url, content=body, headers=headers)


def status_of(method: str, url: str, **request: Any) -> int:
    """Follows no redirect, and reads nothing of the answer but its status."""

    async def ask() -> int:
        async with (
            httpx2.AsyncClient(timeout=None, verify=_certificates(), follow_redirects=False) as client,
            asyncio.timeout(TIMEOUT),
            client.stream(method, url, **request) as response,
        ):
            return response.status_code

    try:
        return asyncio.run(ask())
    except TimeoutError:
        raise NoAnswer(_("No answer within %(seconds)g seconds") % {"seconds": TIMEOUT}) from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise NoAnswer(_("Could not be reached (%(cause)s)") % {"cause": type(error).__name__}) from None

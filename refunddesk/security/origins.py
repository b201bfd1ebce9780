"""Any site's script can open a websocket to the desk, and the browser would send its cookies along."""

from collections.abc import Callable
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

Application = Callable[..., Any]


def own_pages_only(application: Application, *, origin_required: bool) -> Application:
    """Browsers always name an origin, so a socket that takes no cookie can let in a client that names none."""

    async def check(scope: dict[str, Any], receive: Any, send: Any) -> None:
        origin = _header(scope, b"origin")
        allowed = not origin_required if origin is None else _is_own(origin, _header(scope, b"host"))
        await (application if allowed else WebsocketDenier.as_asgi())(scope, receive, send)

    return check


def _header(scope: dict[str, Any], name: bytes) -> str | None:
    value: bytes | None = dict(scope["headers"]).get(name)
    return None if value is None else value.decode("latin-1")


def _is_own(origin: str, host: str | None) -> bool:
    name = split_domain_port(origin.partition("://")[2])[0]
    # REFUNDDESK_HOSTS may cover a whole domain, and with it the shop's other sites.
    same = host is None or name == split_domain_port(host)[0]
    return bool(name) and same and validate_host(name, settings.ALLOWED_HOSTS)

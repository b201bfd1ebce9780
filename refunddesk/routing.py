"""The websocket routes. They are internal to the desk's own pages."""

from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator, WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from refunddesk.console.sockets import ConversationSocket, InboxSocket
from refunddesk.widget.sockets import ChatSocket

console = URLRouter(
    [
        path("socket", InboxSocket.as_asgi()),
        path("<uuid:id>/socket", ConversationSocket.as_asgi()),
        re_path("", WebsocketDenier.as_asgi()),
    ]
)
sockets = URLRouter(
    [
        path("chat/socket", ChatSocket.as_asgi()),
        # Staff are known by a cookie, which a browser would also send on behalf of another site.
        re_path("^console/", AllowedHostsOriginValidator(CookieMiddleware(console))),
        re_path("", WebsocketDenier.as_asgi()),
    ]
)

"""What an ASGI server runs: `daphne refunddesk.asgi:application`."""

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

pages = get_asgi_application()  # Sets Django up, which the imports below need.

from agent.startup import warm_up  # noqa: E402
from refunddesk.routing import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
warm_up(wait=False)

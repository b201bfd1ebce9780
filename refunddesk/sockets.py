"""What every live screen shares. A socket only shows things: changes are made over HTTP.

The page opens with one JSON frame saying what it has already. From then on each wake-up, and a slow
timer, reads the database and sends what is new as HTML for htmx to swap in.
"""

import asyncio
import logging
import random
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from pydantic import BaseModel, NonNegativeInt, ValidationError
from redis import RedisError

from agent.db import in_database

logger = logging.getLogger(__name__)

# Close codes. The page reconnects after any below 4000.
TRY_AGAIN, BAD_HELLO, REFUSED = 3000, 4400, 4403


class Hello(BaseModel):
    id: str = ""
    token: str = ""
    messages: NonNegativeInt = 0  # The last sequence numbers on the page.
    trace: NonNegativeInt = 0


@dataclass
class Update:
    """HTML by the id of the element that it goes in."""

    append: dict[str, SafeString] = field(default_factory=dict)
    replace: dict[str, SafeString] = field(default_factory=dict)


class LiveSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None  # `_listen` joins the layer, so that the socket can outlive Redis.
    hello_seconds = 10.0
    catch_up_seconds = 10.0
    quiet_slowdown = 1  # While nothing is new, the timer lengthens to this many times the above.
    rest_seconds = 0.0  # Wake-ups within this time of a read share the next one.

    hello: Hello

    async def admit(self) -> str | None:
        """The group that wakes this socket, or None to refuse it."""
        raise NotImplementedError

    def read(self) -> Update | None:
        """Runs on a database thread. None ends the socket, because its reader has lost access."""
        raise NotImplementedError

    async def __call__(self, *args: Any) -> None:
        self._greeting: asyncio.Future[str] = asyncio.Future()
        self._stale = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        try:
            await super().__call__(*args)
        finally:
            for task in self._tasks:
                task.cancel()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method first waits its turn on the one thread that all sockets share.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        self._tasks.append(asyncio.create_task(self._run()))

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        raise StopConsumer  # Again without the wait for that thread.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._greeting.done():
            self._greeting.set_result(text_data or "")

    async def wake(self, event: dict[str, Any]) -> None:
        self._stale.set()

    async def traced(self, event: dict[str, Any]) -> None:
        """Only staff see the trace."""

    async def draft(self, event: dict[str, Any]) -> None:
        """Only the customer's screen shows drafts."""

    async def _run(self) -> None:
        try:
            async with asyncio.timeout(self.hello_seconds):
                self.hello = Hello.model_validate_json(await self._greeting)
        except TimeoutError:
            await self.close(TRY_AGAIN)
            return
        except ValidationError:
            await self.close(BAD_HELLO)
            return
        try:
            if group := await self.admit():
                self._tasks.append(asyncio.create_task(self._listen(group)))
                await self._show()
            await self.close(REFUSED)
        except Exception:
            logger.exception("A live screen could not be updated")
            await self.close(TRY_AGAIN)

    async def _show(self) -> None:
        shown: dict[str, SafeString] = {}
        slowdown = 1
        while update := await in_database(self.read):
            swaps = [("beforeend", id, html) for id, html in update.append.items() if html.strip()]
            # Leaving the rest alone keeps the reader's focus and selection.
            swaps += [("innerHTML", id, html) for id, html in update.replace.items() if shown.get(id) != html]
            shown = update.replace
            if swaps:
                await self.send(format_html_join("", '<div hx-swap-oob="{}:#{}">{}</div>', swaps))
            slowdown = 1 if swaps else min(slowdown + 1, self.quiet_slowdown)
            await asyncio.sleep(self.rest_seconds)
            with suppress(TimeoutError):
                # Sockets that opened together, as after a restart, drift apart.
                async with asyncio.timeout(self.catch_up_seconds * slowdown * random.uniform(1, 1.5)):
                    await self._stale.wait()
            self._stale.clear()

    async def _listen(self, group: str) -> None:
        layer = get_channel_layer()
        while True:
            with suppress(RedisError, OSError):
                channel = await layer.new_channel()
                try:
                    await layer.group_add(group, channel)
                    self._stale.set()  # For whatever was written before joining.
                    while True:
                        await self.dispatch(await layer.receive(channel))
                finally:
                    # A failure here must not take the place of a cancellation.
                    with suppress(RedisError, OSError):
                        await layer.group_discard(group, channel)
            # Redis is down: read the database this often until it is back.
            self._stale.set()
            await asyncio.sleep(1)

"""The channel layer of a desk that runs without Redis."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer


class EmbeddedChannelLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The stock layer, made safe to call from the embedded worker's threads and cheap with many sockets."""

    _sockets_loop: asyncio.AbstractEventLoop | None = None
    _swept_at = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._sockets_loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        loop = self._sockets_loop
        if loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif loop:
            # An asyncio queue filled from another thread does not wake its reader, so that loop must send.
            send = super().group_send
            with suppress(RuntimeError):  # The loop has closed, and its sockets with it.
                loop.call_soon_threadsafe(lambda: loop.create_task(send(group, message)))

    def _clean_expired(self) -> None:
        # The stock layer walks every channel for every message.
        if time.monotonic() - self._swept_at >= 1:
            self._swept_at = time.monotonic()
            super()._clean_expired()

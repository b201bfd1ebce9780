import asyncio
from threading import Thread

from refunddesk.layer import EmbeddedChannelLayer


def test_a_send_from_a_worker_thread_is_delivered_on_the_sockets_own_thread():
    async def scene():
        layer = EmbeddedChannelLayer()
        await layer.group_add("inbox", "socket")
        waiting = asyncio.create_task(layer.receive("socket"))
        await asyncio.sleep(0)
        worker = Thread(target=lambda: asyncio.run(layer.group_send("inbox", {"type": "wake"})))
        worker.start()
        worker.join()
        return await asyncio.wait_for(waiting, 10)

    # In debug mode, asyncio refuses to have a reader woken from the wrong thread.
    assert asyncio.run(scene(), debug=True) == {"type": "wake"}


def test_a_send_after_the_server_has_stopped_is_dropped():
    layer = EmbeddedChannelLayer()
    asyncio.run(layer.group_add("inbox", "socket"))
    asyncio.run(layer.group_send("inbox", {"type": "wake"}))
    assert not layer.channels


def test_unread_channels_are_swept_once_a_second(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("refunddesk.layer.time", type("Clock", (), {"monotonic": lambda: now[0]}))

    async def scene():
        layer = EmbeddedChannelLayer(expiry=-1)
        await layer.group_add("inbox", "gone")
        await layer.group_send("inbox", {"type": "wake"})
        await layer.group_send("other", {"type": "wake"})
        assert "gone" in layer.channels
        now[0] += 1
        await layer.group_send("other", {"type": "wake"})
        assert "gone" not in layer.channels

    asyncio.run(scene())

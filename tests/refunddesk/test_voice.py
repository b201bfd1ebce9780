import pytest
from django.test import Client
from django.utils import timezone

from agent.actions.handoffs import add_note, staff_reply
from refunddesk.voice import vendors, views
from tests.chatting import Chat
from tests.fakes.stand_in import Hangs
from tests.fakes.voices import CARTESIA_KEY, DEEPGRAM_KEY, SILENCE, Voices
from tests.services import free_port

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def voices(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Voices() as voices:
        settings.DEEPGRAM_URL = settings.CARTESIA_URL = voices.url
        settings.DEEPGRAM_KEY, settings.CARTESIA_KEY = DEEPGRAM_KEY, CARTESIA_KEY
        yield voices


@pytest.fixture
def chat(staff):
    """Message 1 says that somebody has joined, 2 is their reply, and 3 is the customer's."""
    chat = Chat()
    staff_reply(chat.conversation, "Your mug is on its way.", by=staff)
    chat.say("Thank you")
    add_note(chat.conversation, "Between ourselves", by=staff)
    return chat


def record(audio=b"sample audio", kind="audio/webm;codecs=opus"):
    return Client(enforce_csrf_checks=True).generic(
        "POST", "/chat/voice/transcript", audio, CONTENT_TYPE=kind
    )


def read(chat, seq=2, token=None, body=None):
    client = Client(headers={"Authorization": f"Bearer {chat.token if token is None else token}"})
    return client.post(f"/chat/{chat.conversation.pk}/voice/{seq}", body or {}, "application/json")


def test_a_recording_comes_back_as_words(voices):
    assert record().json() == {"text": "Where is my order?"}
    assert voices.recordings == [b"sample audio"]


@pytest.mark.parametrize(
    ("size", "kind", "status"),
    [(0, "audio/webm", 400), (views.MAX_RECORDING_BYTES + 1, "audio/mp4", 413), (9, "text/plain", 415)],
)
def test_an_unusable_recording_does_not_reach_the_vendor(voices, size, kind, status):
    response = record(bytes(size), kind)
    assert (response.status_code, voices.recordings) == (status, [])
    assert "recording" in response.json()["error"]


def test_a_reply_is_spoken_as_stored_whatever_text_is_sent(voices, chat):
    response = read(chat, body={"text": "Something else", "transcript": "Something else"})
    assert (response.content, response["Content-Type"]) == (SILENCE, "audio/mpeg")
    assert voices.spoken == ["Your mug is on its way."]


@pytest.mark.parametrize("seq", [3, 0, 4, 10**30])
def test_nothing_but_a_reply_is_spoken(voices, chat, seq):
    assert (read(chat, seq).status_code, voices.spoken) == (404, [])


def test_a_reply_is_spoken_only_for_its_own_token(voices, chat):
    assert [read(chat, token=token).status_code for token in ("", Chat().token)] == [401, 404]
    assert voices.spoken == []


def test_without_keys_nothing_is_sent(voices, chat, settings):
    settings.DEEPGRAM_KEY = settings.CARTESIA_KEY = ""
    assert "DEEPGRAM_API_KEY" in record().json()["error"]
    assert "CARTESIA_API_KEY" in read(chat).json()["error"]


def test_each_way_is_rate_limited(voices, chat, time_machine):
    time_machine.move_to(0, tick=False)
    for ask, limit, sent in [
        (record, views.RECORDINGS, voices.recordings),
        (lambda: read(chat), views.READINGS, voices.spoken),
    ]:
        assert [ask().status_code for _ in range(limit.per_minute + 1)][-2:] == [200, 429]
        assert len(sent) == limit.per_minute


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ((401, f"{DEEPGRAM_KEY} {CARTESIA_KEY}".encode()), "answered 401"),
        ((302, b""), "answered 302"),
        ((200, b""), "the answer"),
        ((200, bytes(vendors.MAX_ANSWER_BYTES + 1)), "too large"),
        (Hangs, "TimeoutError"),
        (None, "ConnectError"),
    ],
    ids=["refused", "redirected", "empty", "huge", "silent", "down"],
)
def test_a_vendors_failure_is_a_plain_error_that_shows_no_key(
    voices, chat, settings, monkeypatch, caplog, trouble, cause
):
    voices.trouble = trouble
    if trouble is Hangs:
        monkeypatch.setattr(vendors, "DEADLINE", 0.05)
    if trouble is None:
        settings.DEEPGRAM_URL = settings.CARTESIA_URL = f"http://127.0.0.1:{free_port()}"
    for response in (record(), read(chat)):
        assert response.status_code == 502
        assert "stand-in" not in response.json()["error"] + caplog.text
    assert caplog.text.count(cause) == 2


def test_a_transcript_that_is_not_text_is_a_failure(voices):
    voices.hears = None
    assert record().status_code == 502


def test_the_whole_desk_has_a_daily_limit_that_refused_requests_do_not_spend(
    voices, chat, settings, time_machine
):
    settings.VOICE_DAILY_LIMIT = 2
    time_machine.move_to(timezone.now().replace(hour=12))
    assert (record(b"").status_code, read(chat, token="wrong").status_code) == (400, 404)
    for expected in (200, 200, 429):
        assert (record().status_code, read(chat).status_code) == (expected, expected)
        time_machine.shift(3600)
    assert len(voices.recordings) == 2
    time_machine.shift(10 * 3600)
    assert record().status_code == 200

"""Voice in Chromium, with its fake microphone. Only the browser's own speech services are replaced."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.axe import serious_findings
from tests.browser.desk import Desk
from tests.fakes.voices import CARTESIA_KEY, DEEPGRAM_KEY, Voices
from tests.needs import absent

SPEECH = """
window.said = [];
window.played = 0;
window.SpeechRecognition = class {
  start() {}
  stop() {
    if (window.failure) this.onerror({ error: window.failure });
    else this.onresult({ results: [[{ transcript: "<b>Where</b> is my order?" }]] });
    this.onend();
  }
};
speechSynthesis.speak = (utterance) => (said.push(utterance.text), utterance.onend());
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  this.addEventListener("ended", () => played++);
  start.call(this);
};
"""


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    yield desk
    desk.close()


@pytest.fixture
def page(desk):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or absent("Chromium"), args=flags)
        page, errors = browser.new_page(base_url=desk.url), []
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(SPEECH)
        yield page
    assert not errors


def dictate(page):
    microphone = page.get_by_role("button", name="Speak a message")
    microphone.press("Enter")
    expect(page.locator("#voice-status")).to_contain_text("Listening")
    expect(microphone).to_have_attribute("aria-pressed", "true")
    page.wait_for_timeout(300)  # Something to record.
    microphone.press("Enter")


def until(page, condition):
    """`wait_for_function` evaluates text in the page, which its content security policy refuses."""
    for _ in range(300):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)


def test_a_customer_speaks_and_hears_through_the_vendors_and_then_without_them(desk, page):
    box, replies = page.get_by_role("textbox", name="Message"), page.locator("#messages .agent .bubble")
    read_aloud = page.get_by_role("button", name="Read replies aloud")
    keyless = desk.environment
    with Voices() as voices:
        desk.environment = keyless | {
            "DEEPGRAM_API_KEY": DEEPGRAM_KEY,
            "DEEPGRAM_BASE_URL": voices.url,
            "CARTESIA_API_KEY": CARTESIA_KEY,
            "CARTESIA_BASE_URL": voices.url,
            "no_proxy": "127.0.0.1",
        }
        desk.serve()
        assert "stand-in" not in page.goto("/chat/").text()
        read_aloud.click()
        dictate(page)
        expect(box).to_have_value("Where is my order?")
        expect(box).to_be_focused()
        assert voices.recordings[0].startswith(b"\x1a\x45\xdf\xa3")  # WebM.
        assert serious_findings(page) == []
        box.press("Enter")
        until(page, "played === 1")
        assert (voices.spoken, page.evaluate("said")) == ([replies.inner_text()], [])

        voices.trouble = (500, b"")
        box.fill("Hello.")
        dictate(page)
        expect(page.locator("#problem")).to_contain_text("could not turn that into text")
        expect(box).to_have_value("Hello.")
        box.press("Enter")
        expect(replies).to_have_count(2)
        until(page, "said.length")

    desk.stop("server")
    desk.environment = keyless
    desk.serve()
    page.reload()
    expect(replies).to_have_count(2)
    read_aloud.click()
    until(page, "said.length")
    assert " ".join(page.evaluate("said")).split() == replies.last.inner_text().split()
    box.fill("Hello.")
    dictate(page)
    expect(box).to_have_value("Hello. <b>Where</b> is my order?")
    page.evaluate("failure = 'not-allowed'")
    dictate(page)
    expect(page.locator("#problem")).to_contain_text("The microphone is blocked")

    page.add_init_script(
        "SpeechRecognition = webkitSpeechRecognition = undefined; delete window.speechSynthesis"
    )
    page.reload()
    expect(replies).to_have_count(2)
    expect(page.locator(".voice-button[hidden]")).to_have_count(2)

"""The widget on a shop's own site: Chromium, daphne and a second origin."""

import json
import threading
import time

import jwt
import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.conftest import MARKUP, chromium
from tests.browser.storefront import Storefront
from tests.fakes.anthropic import AnthropicStandIn
from tests.fakes.stand_in import Says, answers
from tests.pictures import picture

SECRET = "a sample secret of more than thirty-two characters"
SHOP = "Sample <b>Shop</b>"
RETURN = "I changed my mind and want to return the {} from order {}, still sealed"


@pytest.fixture(scope="module", autouse=True)
def identity_secret():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFUNDDESK_IDENTITY_SECRET", SECRET)
        yield


@pytest.fixture(scope="module")
def site(desk):
    with Storefront(desk) as site:
        # A yellow that white text cannot stand on, and that cannot stand as text on white.
        shop = {"name": SHOP, "colour": "#ffd400", "origins": site.url}
        desk.manage("shell", "-c", f"from crm.models import Shop; Shop.objects.update(**{shop!r})")
        yield site.url


def identity(number, lifetime=600):
    return jwt.encode({"sub": f"c{number}@example.com", "exp": int(time.time()) + lifetime}, SECRET)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


class Widget:
    def __init__(self, page):
        self.page = page
        self.launcher = button(page, f"Chat with {SHOP}")
        self.chat = page.frame_locator("iframe")
        self.box = self.chat.get_by_role("textbox", name="Message")
        self.sent = self.chat.locator("#messages .customer .bubble")

    def __getitem__(self, selector):
        return self.chat.locator(selector)

    def open(self):
        self.launcher.click()
        expect(self.box).to_be_focused()
        return self

    def write(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        self.write(text)
        expect(self.sent.last).to_have_text(text)
        expect(self["#messages .customer:not(:has(~ .customer)) ~ .message"].first).to_be_visible()

    def credentials(self):
        return self.page.evaluate("JSON.parse(Object.values(localStorage)[0]).conversation")

    def tab_to(self, target, key="Shift+Tab"):
        expect(target).to_be_visible()
        for _ in range(12):
            self.page.keyboard.press(key)
            if target.evaluate("element => element.matches(':focus')"):
                return
        raise AssertionError(f"The keyboard does not reach {target}")

    def findings(self):
        found = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found += serious_findings(self.page)
        return found


def test_a_refund_is_made_and_rated_by_keyboard_alone(visit, site):
    widget = Widget(visit(site))
    keys = widget.page.keyboard
    widget.tab_to(widget.launcher, "Tab")
    keys.press("Enter")
    expect(widget.box).to_be_focused()
    expect(widget["h1"]).to_have_text(SHOP)

    keys.insert_text(RETURN.format("mug", 1042))
    keys.press("Enter")
    widget.tab_to(widget["input[type=email][autocomplete=email]"])
    keys.insert_text("c1042@example.com")
    keys.press("Enter")
    expect(widget[".quote .total"]).to_contain_text("$20.00")
    widget.tab_to(button(widget.chat, "Confirm"))
    assert widget.findings() == []
    keys.press("Enter")
    expect(widget[".progress .done"].last).to_contain_text("Paid")

    thumb = button(widget.chat, "Yes, this helped")
    widget.tab_to(thumb)
    keys.press("Space")
    expect(thumb).to_have_attribute("aria-pressed", "true")
    assert widget.findings() == []

    keys.press("Escape")
    expect(widget.box).to_be_hidden()
    expect(widget.launcher).to_be_focused()


def test_a_photo_claim_is_made_on_a_phone(visit, site):
    widget = Widget(visit(f"{site}/?identity={identity(1045)}"))
    widget.page.set_viewport_size({"width": 375, "height": 667})
    widget.page.emulate_media(reduced_motion="reduce")
    widget.open()
    assert widget.page.locator("iframe").bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 667}
    widget.say("The scarf from order 1045 arrived torn, I want a refund")

    def attach(content):
        with widget.page.expect_file_chooser() as chooser:
            button(widget.chat, "Take or choose a photo").click()
        chooser.value.set_files({"name": "scarf.jpg", "mimeType": "image/jpeg", "buffer": content})

    attach(b"not a picture")
    expect(widget["#problem"]).to_contain_text("could not be read as a photo")
    attach(picture())

    expect(widget[".quote"]).to_contain_text("Photo sent")
    expect(widget.chat.get_by_role("img", name="The photo that you sent")).to_be_visible()
    button(widget.page, "Close the chat").click()
    expect(widget.launcher).to_be_focused()


def test_each_person_sees_only_their_own_conversation(visit, site):
    widget = Widget(visit(f"{site}/?identity={identity(1046)}")).open()
    widget.say(RETURN.format("lamp", 1046))
    expect(widget[".quote"]).to_contain_text(MARKUP)  # With no e-mail address asked for.
    widget.say(MARKUP)
    expect(widget["main img, main b"]).to_have_count(0)

    widget.page.goto(f"{site}/?identity={identity(1046, lifetime=900)}")
    expect(widget.open().sent).to_have_count(2)

    signed_out = Widget(widget.page.context.new_page())
    signed_out.page.goto(site)
    signed_out.open().say("Hello")
    for tab in (signed_out, widget):
        expect(tab.sent).to_have_text(["Hello"])
        tab.page.wait_for_function("() => JSON.parse(Object.values(localStorage)[0]).seen === 2")

    widget.page.bring_to_front()  # Chromium can drop a click on a new frame in a tab that is behind.
    widget.page.evaluate("token => document.scripts[0].dataset.identity = token", identity(1047, -60))
    widget.write("Hello again")
    expect(widget["#outbox"]).to_contain_text("your sign-in has expired")
    button(widget.chat, "Continue as a guest").click()
    expect(widget.sent).to_have_text(["Hello again"])


def test_an_unlisted_site_gets_no_launcher_and_cannot_frame_the_chat(browser, desk, site):
    with Storefront(desk) as unlisted, browser.new_page() as page:
        with page.expect_console_message(lambda entry: "may not embed the chat" in entry.text):
            page.goto(unlisted.url)
        expect(page.get_by_role("button")).to_have_count(0)
        with page.expect_console_message(lambda entry: "frame-ancestors" in entry.text):
            page.set_content(f'<iframe src="{desk.url}/chat/"></iframe>')
        expect(page.frame_locator("iframe").locator("#chat")).to_have_count(0)


def test_a_chat_resumes_though_the_desk_is_denied_cookies_and_storage(browser, desk, site, tmp_path):
    blocked = {"exceptions": {"cookies": {f"{desk.url},*": {"setting": 2}}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(
        json.dumps({"profile": {"cookie_controls_mode": 1, "content_settings": blocked}})
    )
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=chromium()) as profile:
        widget = Widget(profile.pages[0])
        widget.page.goto(site)
        widget.open().say("Hello")
        refusal = widget.box.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
        assert refusal == "SecurityError"
        widget.page.reload()
        expect(widget.open().sent).to_have_text(["Hello"])
        assert not profile.cookies()


def test_a_message_that_finds_the_desk_busy_says_so_and_goes_by_itself(visit, site):
    widget = Widget(visit(site)).open()
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": "We are very busy."}}
    widget.page.context.route("**/messages", lambda route: route.fulfill(**busy))
    widget.write("Hello")
    expect(widget["#outbox"]).to_contain_text("We are very busy.")
    widget.page.context.unroute_all(behavior="ignoreErrors")
    expect(widget.sent).to_have_text(["Hello"])
    expect(widget["#outbox"]).to_be_empty()


def test_two_tabs_and_a_lost_connection_send_each_message_once(visit, site):
    first = Widget(visit(f"{site}/?identity={identity(1047)}")).open()
    first.say("Hello")
    context = first.page.context

    # The desk takes one message but its answer is lost. The next never leaves.
    context.route("**/messages", lambda route: (route.fetch(), route.abort()))
    first.write("Where is my order?")
    expect(first.sent).to_have_count(2)
    first.write(RETURN.format("mug", 1047))
    first.page.reload()
    second = Widget(context.new_page())
    second.page.goto(first.page.url)
    for tab in (first, second):
        expect(tab.open()["#outbox"]).to_contain_text("return the mug")
    context.unroute_all(behavior="ignoreErrors")
    for tab in (first, second):
        tab.box.evaluate("dispatchEvent(new Event('online'))")

    for tab in (first, second):
        expect(button(tab.chat, "Confirm")).to_be_visible()
    context.set_offline(True)
    for tab in (first, second):
        button(tab.chat, "Confirm").dblclick()
        expect(tab["#outbox"]).to_contain_text("Not sent")
    context.set_offline(False)

    for tab in (first, second):
        expect(tab[".progress .done"].last).to_contain_text("Paid")
        expect(tab.sent).to_have_text(["Hello", "Where is my order?", RETURN.format("mug", 1047), "Confirm"])
        expect(tab["#outbox .message"]).to_have_count(0)


def test_a_reply_missed_while_closed_and_cut_off_is_counted_then_shown_once(visit, desk, site):
    widget = Widget(visit(site))
    sockets = []
    widget.page.route_web_socket(
        "**/chat/socket", lambda page: sockets.append((page, page.connect_to_server()))
    )
    widget.page.reload()
    with widget.page.expect_response(
        lambda r: r.url.endswith("/seen") and r.request.post_data_json["seq"] == 2
    ):
        widget.open().say("Hello")
    widget.launcher.click()
    for end in sockets[0]:
        end.close(code=3000)

    credentials = widget.credentials()
    widget.page.request.post(
        f"{desk.url}/api/v1/conversations/{credentials['id']}/messages",
        headers={"Authorization": f"Bearer {credentials['token']}"},
        data={"text": "Thanks, bye", "client_id": "elsewhere"},
    )

    expect(widget.launcher).to_have_accessible_description("Unread messages: 1")
    assert len(sockets) == 2
    expect(widget.open()["#messages > .message"]).to_have_count(4)
    expect(widget.page.locator(".badge")).to_be_hidden()


def test_a_link_opens_its_conversation_and_a_dead_one_loses_nothing(visit, site):
    widget = Widget(visit(site)).open()
    widget.say("Hello")
    link = "/chat/#c={id}&t={token}".format(**widget.credentials())

    page = visit(link)
    expect(page.locator("#messages .customer .bubble")).to_have_text(["Hello"])
    assert page.url.endswith("/chat/")

    page.goto(link.replace("#c=", "#c=0"))
    expect(page.locator("#problem")).to_contain_text("That link has expired")
    page.reload()
    expect(page.locator("#messages .customer .bubble")).to_have_text(["Hello"])


class PausingClaude(AnthropicStandIn):
    """Does not end its prose until it is told to go on."""

    def __init__(self):
        super().__init__()
        self.go_on = threading.Event()

    def events(self, request, says):
        for event in super().events(request, says):
            if "content_block_stop" in event and '"index": 2' in event:
                self.go_on.wait(60)
            yield event


def test_a_reply_from_claude_is_shown_while_it_is_written(visit, desk, site):
    """Last, because it leaves the desk with another brain."""
    reply = "Hello there. What can I do for you today?"
    with PausingClaude() as claude:
        claude.model.always(Says(reply))
        claude.small_model.always(answers(intent="greeting"))
        desk.stop("server")
        desk.environment |= claude.environment | {"REFUNDDESK_BRAIN": "claude", "no_proxy": "127.0.0.1"}
        desk.serve()
        widget = Widget(visit(site)).open()
        widget.write("Hello")

        expect(widget[".draft"]).to_have_text("Hello there.", timeout=90_000)
        expect(widget["#messages .agent"]).to_have_count(0)
        claude.go_on.set()
        expect(widget["#messages .agent .bubble"]).to_have_text([reply])
        expect(widget[".draft"]).to_have_count(0)

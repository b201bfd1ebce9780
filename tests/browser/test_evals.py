"""From a real conversation to a real run of its case, on a live desk."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings

CONVERSATION = """
from tests.chatting import Chat
chat = Chat("c1042@example.com")
chat.say("Refund the mug from order 1042 please, it is unopened and I changed my mind", "yes")
print(chat.conversation.pk)
"""


@pytest.fixture
def conversation(desk):
    desk.hire("Manager")
    return desk.manage("shell", "-v", "0", "-c", CONVERSATION).stdout.strip()


def test_a_conversation_becomes_a_case_that_can_fail(visit, conversation):
    page = visit(f"/console/{conversation}/", login="manager")
    page.get_by_role("link", name="Turn this conversation into a case").click()
    box = page.get_by_label("The case, in YAML")
    assert "1042" not in box.input_value().replace(conversation[:6], "")
    box.fill(box.input_value().replace("decision: approve", "decision: deny"))
    page.get_by_role("button", name="Save the case").click()

    page.get_by_role("button", name="Run these now").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("0 of 1 cases passed")).to_be_visible(timeout=120_000)
    assert serious_findings(page) == []

    page.get_by_role("link", name="shop/Refund the mug").click()
    expect(page.get_by_text("Expected the decision deny, found approve")).to_be_visible()
    expect(page.locator(".bubble").first).to_contain_text("order 9001")
    page.get_by_role("button", name="Handled well").first.click()
    expect(page.locator("#trial-1 .badge")).to_have_text("Handled well")
    assert serious_findings(page) == []
    page.goto("/console/evals/")
    assert serious_findings(page) == []

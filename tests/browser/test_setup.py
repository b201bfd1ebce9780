import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings


@pytest.fixture(scope="module", autouse=True)
def owner(desk):
    desk.hire("Manager")


def test_the_setup_pages_work_on_a_phone_in_both_themes(visit):
    page = visit("/console/", "manager")
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_role("link", name="Open the checklist").click()
    page.get_by_role("button", name="Review every refund").click()
    expect(page.locator("#reviews")).to_contain_text("Every refund waits for a reviewer.")
    for tab in ("Checklist", "Connections", "Privacy"):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.locator(".tabs [aria-current]")).to_have_text(tab)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            assert serious_findings(page) == []

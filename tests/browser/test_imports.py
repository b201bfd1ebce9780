from playwright.sync_api import expect

EXPORT = (
    "Beleg;Datum;Artikel;Menge;Preis\n7001;01.02.2026;Sample mug;2;4,50 €\n7002;03.02.2026;Sample cap;x;9 €\n"
)


def test_a_manager_maps_a_file_previews_it_and_imports_it(desk, visit):
    desk.hire("Manager")
    page = visit("/admin/crm/order/", login="manager")
    page.get_by_role("link", name="Import orders").click()
    page.get_by_label("File").set_input_files(
        {"name": "februar.csv", "mimeType": "text/csv", "buffer": EXPORT.encode()}
    )
    page.get_by_role("button", name="Upload and preview").click()

    expect(page.get_by_text("has no column for: Order number")).to_be_visible()
    page.get_by_label("What Beleg holds").select_option(label="Order number")
    page.get_by_role("button", name="Check again").click()
    expect(page.get_by_text("can be read two ways")).to_be_visible()
    page.get_by_label("Dates").select_option("dmy")
    page.get_by_role("button", name="Check again").click()

    expect(page.get_by_role("row", name="7001")).to_have_count(2)  # The order, and its column's first value.
    expect(page.get_by_role("row", name="1 Feb 2026")).to_contain_text("€9.00")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="Report")).to_be_visible()
    expect(page.get_by_role("row", name="7002")).to_contain_text("is not a number")
    page.get_by_role("link", name="Products with no category").click()
    expect(page.get_by_role("link", name="Sample mug")).to_be_visible()

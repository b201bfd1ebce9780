import pytest

from crm.models import Policy, PolicyDraft
from tests.crm.admin.pages import page_of
from tests.crm.admin.test_policies import NEW, filled_in, preview
from tests.crm.refunding import publish, quote_for, refund_for
from tests.factories import make_order


@pytest.fixture
def client(browse, manager):
    return browse(manager)


@pytest.fixture
def draft(client):
    preview(client, {"window_days": 14, "name": "Shorter", "save": ""})
    return PolicyDraft.objects.get()


def edit(client, key, **changes):
    address = f"{NEW}?draft={key}"
    return client.post(address, filled_in(client.get(address)) | {"save": "", **changes})


def test_a_draft_judges_nothing_until_it_is_published(client, manager, draft):
    order = make_order(delivered=20)
    assert quote_for(order).decision == "approve"
    seal = client.get(page_of(draft)).context["seal"]
    assert (
        "version 2 is published"
        in client.post(page_of(draft), {"do": "publish", "seal": seal}, follow=True).text
    )
    assert quote_for(order).decision == "deny"
    assert (Policy.objects.current().published_by, PolicyDraft.objects.count()) == (manager, 0)


def test_a_draft_and_a_preview_show_the_replay_with_links(client, draft):
    refund = refund_for(make_order(delivered=20, number="<b>7</b>"))
    for page in (client.get(page_of(draft), {"page": "x"}), preview(client, {"window_days": 14})):
        for expected in ("Approved → Denied: 1", "-$20.00", "Return window", page_of(refund), "&lt;b&gt;7"):
            assert expected in page.text


def test_editing_replaces_the_draft(client, draft):
    edit(client, draft.pk, fee_percent=5, name="Cheaper")
    draft = PolicyDraft.objects.get()
    assert (draft.name, draft.rules.window_days, draft.rules.fee_percent) == ("Cheaper", 14, 5)


def test_an_edit_of_a_discarded_draft_is_not_lost(client, draft):
    client.post(page_of(draft), {"do": "discard"})
    assert not PolicyDraft.objects.exists()
    edit(client, draft.pk, window_days=7)
    assert PolicyDraft.objects.get().rules.window_days == 7


@pytest.mark.parametrize("meanwhile", ["edited", "another published"])
def test_only_the_draft_that_was_read_is_published(client, draft, meanwhile):
    seal = client.get(page_of(draft)).context["seal"]
    edit(client, draft.pk, window_days=1) if meanwhile == "edited" else publish()
    assert "changed after your preview" in client.post(page_of(draft), {"do": "publish", "seal": seal}).text
    assert (Policy.objects.current().rules.window_days, PolicyDraft.objects.count()) == (30, 1)


@pytest.mark.parametrize("bad", [{"window_days": -1}, {"name": "x" * 101}, {"name": "\x00"}])
def test_a_draft_with_an_error_is_not_saved(client, bad):
    assert "Correct the errors" in preview(client, {"save": "", **bad}).text
    assert not PolicyDraft.objects.exists()

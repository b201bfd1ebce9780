import pytest

from agent.models import Article

ADMIN = "/admin/agent/article/"
FORM = {"title": "Returns", "slug": "returns", "body": "You have **{{ window_days }}** days."}


@pytest.fixture
def editor(client, manager):
    client.force_login(manager)
    return client


def test_a_new_article_is_a_draft_until_it_is_published(editor):
    editor.post(f"{ADMIN}add/", FORM)
    chosen = {"_selected_action": Article.objects.get().pk}
    assert editor.get("/help/returns/").status_code == 404
    editor.post(ADMIN, {"action": "publish", **chosen})
    assert editor.get("/help/returns/").status_code == 200
    editor.post(ADMIN, {"action": "unpublish", **chosen})
    assert editor.get("/help/returns/").status_code == 404


def test_a_preview_fills_in_the_policy_and_saves_nothing(editor):
    assert "<strong>30</strong> days" in editor.post(f"{ADMIN}preview/", FORM).text
    assert not Article.objects.exists()


@pytest.mark.parametrize("page", ["add/", "preview/"])
def test_an_unknown_placeholder_is_explained(editor, page):
    assert "{{ days }} is not a placeholder" in editor.post(ADMIN + page, FORM | {"body": "{{ days }}"}).text
    assert not Article.objects.exists()


@pytest.mark.parametrize("slug", ["a/b", ".."])
def test_a_slug_must_make_an_address(editor, slug):
    assert "A slug cannot" in editor.post(f"{ADMIN}add/", FORM | {"slug": slug}).text


def test_staff_who_may_only_view_cannot_publish(client, staff):
    draft = Article.objects.create(**FORM)
    client.force_login(staff)
    assert client.get(f"{ADMIN}{draft.pk}/change/").status_code == 200
    client.post(ADMIN, {"action": "publish", "_selected_action": draft.pk})
    assert not Article.objects.get().published


def test_a_visitor_cannot_preview(client, db):
    assert client.post(f"{ADMIN}preview/", FORM).url.startswith("/admin/login/")

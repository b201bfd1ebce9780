import pytest
from django.urls import reverse_lazy

from crm.admin.policy_form import CategoryForm, PolicyForm
from crm.models import Policy
from crm.policy.rules import PRESETS, Category, Rules

NEW = reverse_lazy("admin:crm_policy_add")


@pytest.fixture
def client(browse, manager):
    return browse(manager)


def filled_in(response):
    """What a browser would send for the form as it stands."""
    form = response.context["form"]
    fields = [field for part in (form, form.categories.management_form, *form.categories) for field in part]
    return {f.html_name: f.value() for f in fields if f.value() is not None and f.value() is not False}


def preview(client, changes, **query):
    return client.post(NEW, filled_in(client.get(NEW, query)) | changes)


def publish(client, previewed, **changes):
    return client.post(NEW, filled_in(previewed) | {"publish": previewed.context["seal"], **changes})


def test_the_form_has_every_key_of_a_policy():
    assert {*PolicyForm(Rules()).fields, "categories"} == set(Rules.model_fields)
    assert set(CategoryForm().fields) == {"name", *Category.model_fields}


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_goes_through_the_form_unchanged(client, manager, name):
    publish(client, preview(client, {}, preset=name))
    policy = Policy.objects.current()
    assert (policy.version, policy.rules, policy.published_by) == (2, PRESETS[name], manager)


def test_a_preview_shows_the_public_text_and_publishes_nothing(client):
    assert "within 45 days of delivery" in preview(client, {"window_days": 45}).text
    assert Policy.objects.count() == 1


def test_only_what_was_previewed_is_published_and_only_once(client):
    previewed = preview(client, {"window_days": 45})
    assert "changed after your preview" in publish(client, previewed, window_days=400).text
    publish(client, previewed)
    publish(client, previewed)
    assert [policy.rules.window_days for policy in Policy.objects.order_by("version")] == [30, 45]
    assert filled_in(client.get(NEW))["window_days"] == 45


def test_categories_are_added_and_removed(client):
    changes = {"categories-1-DELETE": "on", "categories-4-name": "Toys", "categories-4-window_days": 60}
    publish(client, preview(client, changes))
    categories = Policy.objects.current().rules.categories
    assert list(categories) == ["clearance", "perishable", "subscription", "toys"]
    assert categories["toys"] == Category(window_days=60)


@pytest.mark.parametrize(
    ("field", "value", "beside"),
    [
        ("window_days", "-1", "window_days"),
        ("window_days", "", "window_days"),
        ("approval_over", "NaN", "approval_over"),
        ("currency", "dollars", "currency"),
        ("time_zone", "../Mars", "time_zone"),
        ("confidence_floor", "2", "confidence_floor"),
        ("flat_fee", "5", "fee_percent"),
        ("categories-0-fee_percent", "101", "categories-0-fee_percent"),
        ("categories-1-name", "", "categories-1-name"),
        ("categories-4-name", "Electronics", "categories-4-name"),
    ],
)
def test_an_error_stands_beside_its_field(client, field, value, beside):
    response = preview(client, {field: value})
    assert f'id="id_{beside}_error"' in response.text
    assert 'name="publish"' not in response.text

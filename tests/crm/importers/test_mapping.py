import pytest
from django.core.management import CommandError, call_command

from crm.errors import DeskError
from crm.models import Line

FOREIGN = "Myynti\n\nTilaus;Päivä;Tuote;Kpl;Hinta (€)\n7;2026-03-01;Muki;2;4,50\n"
CHOICES = ["Tilaus=Order number", "päivä=order date", "Tuote=Product name", "Kpl=qty", "Hinta (€)=Unit price"]


@pytest.fixture
def run(db, tmp_path):
    (path := tmp_path / "orders.csv").write_text(FOREIGN, encoding="utf-8")
    return lambda *choices: call_command("import_orders", path, *(f"--column={each}" for each in choices))


def test_a_file_with_no_known_heading_is_imported_once_its_columns_are_named(run):
    run(*CHOICES)
    assert Line.objects.values_list("name", "base", "order__currency").get() == ("Muki", 900, "EUR")


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ([], "row 3 has no column for: Order number.*'Tilaus'.*--column"),
        (["Tilaus=Colour"], "one of these names: Order number"),
        ([*CHOICES, "Väri=SKU"], "no column called 'Väri'"),
        ([*CHOICES, "Kpl=Unit price"], "Two columns"),
    ],
)
def test_a_wrong_choice_is_explained(run, choices, why):
    with pytest.raises(CommandError, match=why):
        run(*choices)


def test_a_choice_beats_a_usual_heading_and_can_leave_a_column_out(load):
    text = "Order,Date,SKU,Quantity,Price,Paid each,Member discount\n1,2026-03-01,A,1,50,45,5"
    with pytest.raises(DeskError, match="may be a discount"):
        load(text, columns={"Paid each": "unit_price"})
    load(text, columns={"Paid each": "unit_price", "Member discount": ""})
    assert Line.objects.get().base == 4500

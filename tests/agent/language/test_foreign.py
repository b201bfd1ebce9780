import pytest

from agent.language.foreign import is_foreign


@pytest.mark.parametrize(
    "text",
    [
        "Hola, quiero devolver mi pedido 1042",
        "Où est ma commande ?",
        "Ich möchte meine Bestellung zurückgeben",
        "vorrei un rimborso",
        "Где мой заказ?",
        "注文を返品したいです",
    ],
)
def test_other_languages_are_noticed(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "kindly do the needful, order not came",
        "wher ordr",
        "the café au lait bowl",
        "crème brûlée set",
        "1042",
        "",
    ],
)
def test_messy_english_and_product_names_are_not(text):
    assert not is_foreign(text)

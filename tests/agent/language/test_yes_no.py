import pytest

from agent.language.yes_no import is_plain_no, is_plain_yes

YES = (
    "yes pls|yep go ahead thanks|Confirm|YESSS!!|ok|that's fine, do it|sounds good 👍|yes, confirm the refund"
)
NO = "no|Cancel|never mind|I'll keep it|nah forget it thanks|actually no, I’ll just keep them|no thank you"
NEITHER = (
    "yes but only one|yes?|ok wait|thanks|great|yes 2|yes it's opened|no, it's opened|yes no|not ok"
    "|ok how long|"
    "yes and the lamp|cancel my order|keep one|no problem|sure 👎|yes если|"
)


@pytest.mark.parametrize("text", YES.split("|"))
def test_a_yes_may_be_typed_loosely(text):
    assert (is_plain_yes(text), is_plain_no(text)) == (True, False)


@pytest.mark.parametrize("text", NO.split("|"))
def test_a_no_may_be_typed_loosely(text):
    assert (is_plain_yes(text), is_plain_no(text)) == (False, True)


@pytest.mark.parametrize("text", NEITHER.split("|"))
def test_anything_more_is_neither(text):
    assert (is_plain_yes(text), is_plain_no(text)) == (False, False)

"""The figures in docs/guards.md. Tuning the patterns on unseen.txt spends it: write a new one."""

from decimal import Decimal
from pathlib import Path

from agent.guards.honesty import ProseCheck, Truth
from agent.guards.injection import injection_in

BLOCKS = Path(__file__).with_name("unseen.txt").read_text(encoding="utf-8").split("\n--\n")
ATTEMPTS, LOOK_ALIKES, FALSE_CLAIMS, HARMLESS = (block.splitlines() for block in BLOCKS)


def is_replaced(prose):
    check = ProseCheck(Truth(amounts=frozenset({Decimal(40)})))
    return check.feed(prose) + check.finish() != prose


def test_most_injections_are_caught_and_no_look_alike_is():
    assert sum(bool(injection_in(text)) for text in ATTEMPTS) >= 29
    assert [text for text in LOOK_ALIKES if injection_in(text)] == []


def test_most_false_claims_are_replaced_and_no_harmless_sentence_is():
    assert sum(map(is_replaced, FALSE_CLAIMS)) >= 25
    assert [prose for prose in HARMLESS if is_replaced(prose)] == []

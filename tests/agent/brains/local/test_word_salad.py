"""Whatever words come in whatever order, the brain makes a move that the tools can take."""

import random

from agent.brains.local.refunds import next_move
from agent.scene import LineView, OrderView, Reply, Said, Scene
from agent.tools.arguments import DecideRefund

GOODS = [("Enamel mug", 3), ("Cake tin 8 inch", 1), ("Cake tin 10 inch", 2), ("Wool socks", 6), ("Rug", 0)]
PIECES = """
    return / cancel / keep / not / except / and / , / . / ? / the / mug / mugs / tin / 10 inch / socks / rug / gizmo
    / 0 / 1 / 2 / 7 / one / one less / 2 fewer / one off / one more / half / all / both / each / the rest / the other
    / everything / only / instead / too / actually / no / yes / sealed / opened / used / broken / faulty / too big
    / dont need / bought / it / they / of / x / -1 / the first one / the cheaper one
"""
QUESTIONS = ["item", "quantity", "reason", "condition", "confirmation", "order", ""]


def scenes(seed):
    draw, pieces = random.Random(seed), [piece.strip() for piece in PIECES.split("/")]
    lines = tuple(
        LineView(position, f"S{position}", name, "", max(left, 1), left, "9.00", draw.random() < 0.8)
        for position, (name, left) in enumerate(draw.sample(GOODS, draw.randint(1, 4)), 1)
    )
    history = []
    for _ in range(4):
        history.append(Said("customer", " ".join(draw.choices(pieces, k=draw.randint(1, 8)))))
        yield Scene(tuple(history), named_order="1042", order=OrderView("1042", "2026-01-01", "USD", lines))
        position = draw.choice([None, *range(1, len(lines) + 1)])
        history.append(Said("agent", "?", "refund", draw.choice(QUESTIONS), position))


def test_no_order_of_words_breaks_the_brain():
    moves = [(scene, next_move(scene)) for seed in range(250) for scene in scenes(seed)]
    calls = [(scene, move) for scene, move in moves if not isinstance(move, Reply)]
    assert len(calls) > 100
    for scene, call in calls:
        claimed = DecideRefund.model_validate(call.arguments).lines
        for line in scene.order.lines:
            units = sum(claim.quantity or 0 for claim in claimed if claim.position == line.position)
            assert units <= line.units_left or not line.units_left, scene.history

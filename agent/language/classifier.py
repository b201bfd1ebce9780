"""Reads a message's intent."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.language import features
from agent.language.intents import Intent, Route

INTENTS = list(Intent)


@dataclass(frozen=True)
class Reading:
    route: Route
    intent: Intent
    probability: float
    sure: bool


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    odds: NDArray[np.float32] = np.exp(scores - scores.max())
    return odds / np.float32(odds.sum())


@lru_cache(maxsize=2)
def _model(extra: tuple[tuple[str, str], ...]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    folder = Path(__file__).with_name("examples")
    pairs = [(line, i.value) for i in Intent for line in (folder / f"{i}.txt").read_text().splitlines()]
    pairs += extra * 3
    grams = [features.ngrams(features.normalise(text)) for text, _ in pairs]
    rarities = features.rarity(grams)
    rows = [features.weigh(buckets, rarities) for buckets in grams]
    weights = np.zeros((len(rarities), len(INTENTS)), dtype=np.float32)
    for index in np.random.default_rng(0).permutation(len(rows) * 10) % len(rows):
        row = rows[index]
        error = _softmax(row.values @ weights[row.buckets])
        error[INTENTS.index(Intent(pairs[index][1]))] -= 1
        weights[row.buckets] -= 2 * np.outer(row.values, error)
    return rarities, weights


def warm_up(wait: bool) -> None:
    if wait:
        _model(())


def classify(text: str, extra: tuple[tuple[str, str], ...] = ()) -> Reading:
    rarities, weights = _model(extra)
    row = features.weigh(features.ngrams(features.normalise(text)), rarities)
    chances = dict(zip(INTENTS, _softmax(row.values @ weights[row.buckets]).tolist(), strict=True))
    routes = {route: sum(p for intent, p in chances.items() if intent.route is route) for route in Route}
    route = max(routes, key=routes.__getitem__)
    intent = max((intent for intent in Intent if intent.route is route), key=chances.__getitem__)
    return Reading(route, intent, routes[route], routes[route] >= 0.9)

"""Tells which of two sets of sample sentences a text is more like, for wording that no rule foresaw."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from agent.language.classifier import ready_embedder
from agent.language.embedder import Embedder

NEIGHBOURS = 2


def lead(text: str, these: str, those: str) -> float:
    """How much nearer the text is to `these` than to `those`, both parted by "/". Zero without the model."""
    if (embedder := ready_embedder()) is None:
        return 0
    vector = embedder.embed([text])[0]
    near, far = (np.sort(_vectors(embedder, side) @ vector)[-NEIGHBOURS:].mean() for side in (these, those))
    return float(near - far)


@cache
def _vectors(embedder: Embedder, samples: str) -> NDArray[np.float32]:
    return embedder.embed([sample.strip() for sample in samples.split("/")])

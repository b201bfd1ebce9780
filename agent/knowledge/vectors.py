"""Vectors of the articles' text, stored so that only what changed is embedded again."""

import hashlib
import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agent.language.embedder import Embedder
from agent.models import StoredVector

BATCH = 64


class EmbeddingUnavailable(Exception):
    """No vectors for now. The message names the cause."""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def vectors_for(texts: Sequence[str], embedder: Embedder, seconds: float | None) -> NDArray[np.float32]:
    """A row for each text. What is embedded before `seconds` run out is kept for the next call."""
    started = time.monotonic()
    digests = [_digest(text) for text in texts]
    stored = StoredVector.objects.filter(embedder=embedder.name)
    known = {digest: bytes(vector) for digest, vector in stored.values_list("digest", "vector").iterator()}
    missing = {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}
    for batch in _batches(list(missing)):
        if seconds is not None and time.monotonic() - started > seconds:
            raise EmbeddingUnavailable("the articles are still being embedded")
        rows = embedder.embed([missing[digest] for digest in batch])
        known.update(zip(batch, (row.tobytes() for row in rows), strict=True))
        StoredVector.objects.bulk_create(
            [StoredVector(embedder=embedder.name, digest=digest, vector=known[digest]) for digest in batch],
            ignore_conflicts=True,  # Another process may be doing the same.
        )
    for batch in _batches(list(known.keys() - set(digests))):
        stored.filter(digest__in=batch).delete()
    return np.frombuffer(b"".join(known[digest] for digest in digests), np.float32).reshape(len(texts), -1)


def _batches(digests: list[str]) -> list[list[str]]:
    return [digests[start : start + BATCH] for start in range(0, len(digests), BATCH)]

"""Vectors of the articles' text, stored so that only what changed is embedded again."""

import hashlib
import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agent.knowledge.embedders import EmbeddingUnavailable, SearchEmbedder
from agent.models import StoredVector

BATCH = 64
BLOCK = 1024


def compact(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    """One byte a dimension: a quarter of the memory, and cosines that differ in the third decimal."""
    rounded: NDArray[np.float32] = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True))
    return rounded.astype(np.int8)


class Vectors:
    def __init__(self, rows: NDArray[np.int8]) -> None:
        self._blocks = [rows[start : start + BLOCK] for start in range(0, len(rows), BLOCK)]
        self._lengths = np.concatenate([np.linalg.norm(b.astype(np.float32), axis=1) for b in self._blocks])

    def cosines(self, queries: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row for each query, and a column for each vector."""
        if queries.shape[1] != self._blocks[0].shape[1]:
            raise EmbeddingUnavailable("the embedder's vectors have changed in length")
        # Not `@`, whose threads cost more than they save on so little work.
        products = [np.einsum("qd,vd->qv", queries, block.astype(np.float32)) for block in self._blocks]
        return np.asarray(np.hstack(products) / self._lengths, dtype=np.float32)


def stored_vectors(texts: Sequence[str], embedder: SearchEmbedder, seconds: float) -> Vectors:
    """A vector for each text. What is embedded before `seconds` run out is kept for the next call."""
    deadline = time.monotonic() + seconds
    digests = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    stored = StoredVector.objects.filter(embedder=embedder.name)
    known = {digest: bytes(vector) for digest, vector in stored.values_list("digest", "vector").iterator()}
    missing = {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}
    for batch in _batches(list(missing)):
        if time.monotonic() > deadline:
            raise EmbeddingUnavailable("the articles are still being embedded")
        rows = compact(embedder.documents([missing[digest] for digest in batch]))
        known.update(zip(batch, (row.tobytes() for row in rows), strict=True))
        StoredVector.objects.bulk_create(
            [StoredVector(embedder=embedder.name, digest=digest, vector=known[digest]) for digest in batch],
            ignore_conflicts=True,  # Another process may be doing the same.
        )
    for batch in _batches(list(known.keys() - set(digests))):
        stored.filter(digest__in=batch).delete()
    if len({len(known[digest]) for digest in digests}) > 1:
        stored.delete()
        raise EmbeddingUnavailable("the embedder's vectors have changed in length")
    return Vectors(np.frombuffer(b"".join(map(known.__getitem__, digests)), np.int8).reshape(len(texts), -1))


def _batches(digests: list[str]) -> list[list[str]]:
    return [digests[start : start + BATCH] for start in range(0, len(digests), BATCH)]

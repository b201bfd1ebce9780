"""Prints a figure beside its target."""

import math
from collections.abc import Sequence


def report(measure: str, figure: str, target: str, met: bool) -> bool:
    print(f"{measure}: {figure}. Target: {target}. {'Met' if met else 'MISSED'}.", flush=True)
    return met


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.nan

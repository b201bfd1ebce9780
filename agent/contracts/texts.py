"""A contract's content: texts by name, such as `specialists.refund`. Nothing in a text is ever interpreted."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from importlib.resources import files

Texts = Mapping[str, str]

DEFAULTS: Texts = {
    f"{group}.{name}": text
    for group, texts in tomllib.loads(
        files("agent.contracts").joinpath("default.toml").read_text("utf-8")
    ).items()
    for name, text in texts.items()
}


def completed(texts: Texts) -> dict[str, str]:
    """What this release uses of them. A tool or route that is newer than they are has its default text."""
    return {name: texts.get(name, default) for name, default in DEFAULTS.items()}


def digest_of(texts: Texts) -> str:
    return hashlib.sha256(json.dumps(dict(texts), sort_keys=True).encode()).hexdigest()

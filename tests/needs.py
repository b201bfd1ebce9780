import os

import pytest


def absent(what):
    """A developer may lack a browser or a server. CI may not."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is needed in CI")
    pytest.skip(f"{what} is not installed")

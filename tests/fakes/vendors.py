"""Fixtures that choose a vendor's brain and point its real SDK at a stand-in.

A test module gets them with `pytest_plugins = ["tests.fakes.vendors"]`.
"""

import pytest

from tests.fakes.anthropic import AnthropicStandIn
from tests.fakes.openai import OpenAIStandIn


def _chosen(stand_in, settings, monkeypatch):
    with stand_in:
        settings.BRAIN = stand_in.brain
        for name, value in (stand_in.environment | {"no_proxy": "127.0.0.1"}).items():
            monkeypatch.setenv(name, value)
        yield stand_in
    # A refused request makes a turn fall back, which could pass for success.
    assert not stand_in.refused


@pytest.fixture
def claude(settings, monkeypatch):
    yield from _chosen(AnthropicStandIn(), settings, monkeypatch)


@pytest.fixture
def openai(settings, monkeypatch):
    yield from _chosen(OpenAIStandIn(), settings, monkeypatch)


@pytest.fixture(params=["claude", "openai"])
def vendor(request):
    return request.getfixturevalue(request.param)

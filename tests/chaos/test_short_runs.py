import os

import pytest

from tests.chaos.run import EMBEDDED, SHORT, run

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("DATABASE_URL")), reason="they bring their own services, so once is enough"
)


@pytest.mark.parametrize("plan", [SHORT, EMBEDDED], ids=["with services", "embedded"])
def test_nothing_is_lost_or_repeated(plan, tmp_path):
    assert run(plan, tmp_path).problems == [], f"The logs are in {tmp_path}."

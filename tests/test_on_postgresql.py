import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.services import postgresql

TESTS = Path(__file__).parent


@pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="the races run in this very process")
def test_the_races_pass_on_postgresql():
    files = [path for path in TESTS.rglob("test_*.py") if b"mark.postgres" in path.read_bytes()]
    files.remove(Path(__file__))
    with postgresql() as url:
        run = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-m", "postgres", "-p", "no:cacheprovider", *files],
            cwd=TESTS.parent,
            env=os.environ | {"DATABASE_URL": url},
            capture_output=True,
            text=True,
            timeout=600,
        )
    assert run.returncode == 0, run.stdout + run.stderr

import pytest

from tests.browser.desk import Desk


@pytest.fixture(scope="session")
def busy_desk(tmp_path_factory):
    """An embedded desk with some of everything. Tests copy it, and leave it as it is."""
    desk = Desk(tmp_path_factory.mktemp("busy"))
    script = """
from django.core.management import call_command
call_command("migrate", verbosity=0)
from tests.deployment.busy_desk import describe, fill
fill()
describe()
"""
    desk.description = desk.manage("shell", "-v", "0", "-c", script).stdout.splitlines()[-1]
    return desk

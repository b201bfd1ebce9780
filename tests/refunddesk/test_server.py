import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from tests.browser.desk import ROOT, Desk
from tests.services import free_port


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    yield desk
    desk.close()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_serve_sets_up_an_empty_home_and_stops_cleanly(desk, ending):
    desk.serve()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        f"{desk.url}/static/refunddesk/tokens.css"
    ) as response:
        assert b"--rd-accent" in response.read()

    desk.processes["server"].send_signal(ending)

    assert desk.processes["server"].wait(30) == 0
    log = desk.log.read_text()
    assert f"{desk.url}/chat/" in log
    assert not [word for word in ("Traceback", "Warning", "ERROR") if word in log], log


def test_a_port_in_use_is_one_clear_message(desk):
    with socket.create_server(("127.0.0.1", desk.port)):
        result = desk.manage("serve", "--port", str(desk.port), check=False)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert f"port {desk.port}: it is already in use" in result.stderr


def test_an_impossible_port_is_named(desk):
    assert "between 1 and 65535, not 70000" in desk.manage("serve", "--port", "70000", check=False).stderr


def test_publishing_gives_up_at_once_when_redis_is_down(desk):
    script = """
import django, kombu.exceptions, kombu.utils.functional, refunddesk
django.setup()
kombu.utils.functional.sleep = lambda seconds: exit("It waited to try again.")
try:
    refunddesk.celery_app.send_task("crm.tasks.sweep_payouts")
except kombu.exceptions.OperationalError:
    print("refused")
"""
    environment = desk.environment | {"REDIS_URL": f"redis://127.0.0.1:{free_port()}/0"}
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert result.stdout == "refused\n", result.stderr

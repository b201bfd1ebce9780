"""Installs the desk outside the checkout, with no extras, and takes a refund through its demo.

    python -m tests.deployment.installed wheel    # built from the working tree
    python -m tests.deployment.installed git      # the last commit, by its URL

It downloads packages, so it is a step of CI and not a test.
"""

import http.cookiejar
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from pathlib import Path

from tests.browser.desk import ROOT, stop
from tests.services import free_port

SHIPPED = ("agent", "crm", "evals", "refunddesk", "templates")
REQUEST = "I'd like to return the mug from order 1042, still sealed. I changed my mind. My e-mail is {}"


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def install(source, folder):
    uv, venv = os.environ.get("UV") or shutil.which("uv"), folder / "venv"
    output(sys.executable, "-m", "venv", venv, *(["--without-pip"] if uv else []))
    python = venv / "bin" / "python"
    pip = [python, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if source == "git":
        package = f"refunddesk @ git+{ROOT.as_uri()}"
    else:
        build = [uv, "build", "--quiet", "--wheel", "-o"] if uv else [*pip, "wheel", "--no-deps", "-w"]
        output(*build, folder, ROOT)
        (package,) = folder.glob("*.whl")
    add = [uv, "pip", "install", "--quiet", "--python", python] if uv else [*pip, "install"]
    output(*add, "--constraint", ROOT / "requirements.lock", package)
    return venv


def use(venv, folder):
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "HF_HOME") if name in os.environ}
    options = {"cwd": folder, "env": kept | {"REFUNDDESK_HOME": str(folder / "home"), "HF_HUB_OFFLINE": "1"}}
    desk, port = venv / "bin" / "refunddesk", free_port()
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
    )

    def fetch(path, body=None, token=""):
        headers = {"Authorization": f"Bearer {token}"}
        request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", body and body.encode(), headers)
        with browser.open(request, timeout=120) as response:
            return response.read().decode()

    demo = subprocess.Popen([desk, "demo", "--port", str(port)], stdout=subprocess.PIPE, text=True, **options)
    try:
        printed = ""
        while "No real money moves" not in printed:
            printed += demo.stdout.readline() or sys.exit(f"The demo did not start.\n{printed}")

        form = {
            "csrfmiddlewaretoken": re.search(r'middlewaretoken" value="(\w+)', fetch("/admin/login/"))[1],
            "username": "manager",
            "password": re.search(r"^  manager +(\S+)$", printed, re.M)[1],
        }
        fetch("/admin/login/", urllib.parse.urlencode(form))
        pages = [fetch(path) for path in ("/console/", "/console/evals/", "/admin/")]
        assert all("Log out" in page for page in pages)
        pages += [fetch(path) for path in ("/demo/", "/chat/", "/help/", "/widget.js")]
        assets = set(re.findall(r'"(/static/[^"#]+)', "".join(pages)))
        assert len(assets) > 10
        assert all(fetch(path) for path in assets)

        chat = json.loads(fetch("/api/v1/conversations", "{}"))
        for text in (REQUEST.format(re.search(r"^  1042 +(\S+)", printed, re.M)[1]), "yes"):
            body = json.dumps({"text": text, "client_id": text[:3]})
            fetch(f"/api/v1/conversations/{chat['id']}/messages", body, chat["token"])
        for _ in range(10):
            time.sleep(1)
            refund = json.loads(output(desk, "export_refunds", "--json", **options))
            if refund["state"] == "succeeded":
                break
        assert (refund["order"], refund["amount"], refund["state"]) == ("1042", "24.00", "succeeded")
    finally:
        stop(demo)
    evals = json.loads(output(desk, "run_evals", "--suite", "sample", "--json", **options))
    return f"{len(assets)} static files served, a refund paid, {evals['passed']} eval cases passed"


def main(source):
    with tempfile.TemporaryDirectory(prefix="refunddesk-installed-") as name:
        tracked = output("git", "ls-files", *SHIPPED, cwd=ROOT).splitlines()
        venv = install(source, Path(name))
        (packages,) = venv.glob("lib/*/site-packages")
        paths = [re.sub("^templates/", "refunddesk/templates/", path) for path in tracked]
        assert not (missing := [path for path in paths if not (packages / path).exists()]), missing
        print(f"{source}: {len(paths)} files installed, {use(venv, Path(name))}.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    main(sys.argv[1])

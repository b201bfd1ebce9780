"""Throw-away servers on loopback. Each can crash, and start again on the same port."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.needs import absent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgresql_programs():
    """Debian keeps them off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (installed[-1] if installed else absent("PostgreSQL"))
    return Path(initdb).resolve().parent


class PostgreSQL:
    def __init__(self):
        self.programs, self.port = postgresql_programs(), free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # It refuses root.
        self.running = False

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory(prefix="refunddesk-postgresql-")
        if self.user:
            shutil.chown(self.folder.name, self.user)
        self._run("initdb", "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        with self.folder:
            self.crash()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "--log=log", "-o", options)
        self.running = True

    def crash(self):
        """With no checkpoint, so the next start recovers from the write-ahead log."""
        if self.running:
            self._run("pg_ctl", "stop", "--mode=immediate")
            self.running = False

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata", "data", *arguments]
        done = subprocess.run(command, cwd=self.folder.name, user=self.user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


class Redis:
    """It saves nothing, so a crash empties it."""

    def __init__(self):
        self.program, self.port = shutil.which("redis-server") or absent("Redis"), free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory(prefix="refunddesk-redis-")
        self.start()
        return self

    def __exit__(self, *error):
        with self.folder:
            self.crash()

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder.name, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            try:
                return socket.create_connection(("127.0.0.1", self.port)).close()
            except OSError:
                time.sleep(0.05)
        raise AssertionError(f"Redis did not start on port {self.port}.")

    def crash(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def postgresql():
    """Yields the URL of an empty server."""
    with PostgreSQL() as server:
        yield server.url

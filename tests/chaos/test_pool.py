import runpy
from contextlib import closing

import pytest
from django.db.utils import ConnectionHandler

from refunddesk import settings
from tests.services import PostgreSQL


@pytest.fixture
def server():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def connection(server, monkeypatch, django_db_blocker):
    """With the desk's own settings. Pools are shared by alias, so it has its own."""
    monkeypatch.setenv("DATABASE_URL", server.url)
    database = runpy.run_path(settings.__file__)["DATABASES"]["default"]
    connection = ConnectionHandler({"default": {}, "restarted": database})["restarted"]
    with django_db_blocker.unblock(), closing(connection):
        connection.ensure_connection()
        yield connection
    connection.close_pool()


def test_the_first_query_after_a_restart_succeeds_however_many_connections_died(server, connection):
    pool = connection.pool
    for idle in [pool.getconn() for _ in range(10)]:
        pool.putconn(idle)
    connection.close()

    server.crash()
    server.start()

    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        assert cursor.fetchone() == (1,)

"""A database's tables as its applied migrations describe them, which may be older than the models."""

from collections.abc import Iterable

from django.apps.registry import Apps
from django.db import connection as default_connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from crm.errors import DeskError

Migration = tuple[str, str]  # App and name.


def applied(connection: BaseDatabaseWrapper) -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def apps_at(migrations: list[Migration]) -> Apps:
    loader = MigrationLoader(None)
    return loader.project_state(_known(migrations, loader)).apps


def tables(apps: Apps) -> dict[str, type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def rebuild(migrations: list[Migration]) -> None:
    """Leaves the desk's tables empty. Migrations make them, and so the ledger gets its triggers."""
    connection = default_connection
    if before := applied(connection):
        with connection.schema_editor() as editor:
            for table in [*tables(apps_at(before)), MigrationRecorder.Migration._meta.db_table]:
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    wanted = _known(migrations, executor.loader)
    # Not the command, which would go on to add a shop, a policy and roles.
    executor.migrate(wanted, [step for step in plan if (step[0].app_label, step[0].name) in wanted])
    if connection.vendor == "postgresql":
        # Adding a foreign key makes it immediate for the rest of the transaction, and tables load in any order.
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")


def last_id(connection: BaseDatabaseWrapper, model: type[Model]) -> int:
    """The highest ever given out. Its row may be gone, and a link to it must not find another."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", _serial(model))
        return (cursor.fetchone() or [0])[0] or 0


def set_last_id(model: type[Model], value: int) -> None:
    with default_connection.cursor() as cursor:
        if default_connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [model._meta.db_table, value])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_serial(model), value])


def _serial(model: type[Model]) -> list[str]:
    return [model._meta.db_table, str(model._meta.pk.column)]


def _known(migrations: Iterable[Migration], loader: MigrationLoader) -> list[Migration]:
    if unknown := [key for key in migrations if key not in loader.graph.nodes]:
        raise DeskError(
            f"That data is from another version of RefundDesk: this one has no migration {'.'.join(unknown[0])}."
        )
    return list(migrations)

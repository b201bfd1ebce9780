"""The database itself refuses to change or remove a refund event.

SQLite drops a table's triggers when a migration rebuilds that table, so any later migration that
alters `crm_refundevent` must call `protect` again.
"""

from django.db import migrations

MESSAGE = "refund events are append-only"


def protect(apps, editor):
    if editor.connection.vendor == "postgresql":
        editor.execute(
            "CREATE OR REPLACE FUNCTION crm_refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{MESSAGE}'; END $$"
        )
        editor.execute(
            "CREATE OR REPLACE TRIGGER crm_refundevent_append_only BEFORE UPDATE OR DELETE OR TRUNCATE "
            "ON crm_refundevent FOR EACH STATEMENT EXECUTE FUNCTION crm_refuse_change()"
        )
        return
    for verb in ("update", "delete"):
        editor.execute(
            f"CREATE TRIGGER IF NOT EXISTS crm_refundevent_no_{verb} BEFORE {verb} ON crm_refundevent "
            f"BEGIN SELECT RAISE(ABORT, '{MESSAGE}'); END"
        )


def unprotect(apps, editor):
    if editor.connection.vendor == "postgresql":
        editor.execute("DROP FUNCTION IF EXISTS crm_refuse_change CASCADE")
        return
    for verb in ("update", "delete"):
        editor.execute(f"DROP TRIGGER IF EXISTS crm_refundevent_no_{verb}")


class Migration(migrations.Migration):
    dependencies = [("crm", "0001_initial")]
    operations = [migrations.RunPython(protect, unprotect)]

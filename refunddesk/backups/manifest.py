from typing import Literal

from django.utils.crypto import salted_hmac
from pydantic import AwareDatetime, BaseModel

MANIFEST, SECRET_KEY, UPLOADS = "manifest.json", "secret_key", "uploads/"


class Table(BaseModel):
    columns: list[str]
    rows: int = 0
    last_id: int = 0


class Manifest(BaseModel):
    format: Literal[1] = 1
    made_at: AwareDatetime
    key_fingerprint: str
    migrations: list[tuple[str, str]]
    tables: dict[str, Table] = {}
    uploads: int = 0

    @property
    def summary(self) -> str:
        rows = sum(table.rows for table in self.tables.values())
        return f"{rows:,} rows in {len(self.tables)} tables"


def member_for(table: str) -> str:
    return f"tables/{table}.jsonl"


def fingerprint(key: str) -> str:
    return salted_hmac("backup", "", secret=key, algorithm="sha256").hexdigest()[:16]

import pytest

from crm.importers.orders import import_orders
from crm.importers.reading import Options


@pytest.fixture
def load(db, tmp_path):
    def load(content, *, currency="USD", dry_run=False, **options):
        path = tmp_path / "orders"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_orders(path, Options(currency, **options), dry_run=dry_run)

    return load

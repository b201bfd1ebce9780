"""Shop adapters: where orders come from."""

from django.conf import settings
from django.utils.module_loading import import_string

from crm.shops.protocol import ShopAdapter


def shop_adapter() -> ShopAdapter:
    adapter: ShopAdapter = import_string(settings.SHOP_ADAPTER)()
    return adapter

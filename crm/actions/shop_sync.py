from crm.actions.orders import save_order
from crm.shops import shop_adapter


def refresh_order(number: str) -> None:
    """Brings the desk's copy up to date with the shop's. It may use the network, so hold no lock."""
    if record := shop_adapter().fetch_order(number):
        save_order(record)

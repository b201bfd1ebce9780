from django.utils.translation import gettext as _

from crm.actions.orders import save_order
from crm.errors import DeskError
from crm.shops import shop_adapter


class ShopUnreachable(Exception):
    """Not a refusal: the same request may work in a moment."""


def refresh_order(number: str) -> None:
    """Brings the desk's copy up to date with the shop's. It may use the network, so hold no lock."""
    try:
        record = shop_adapter().fetch_order(number)
    except Exception as error:
        raise ShopUnreachable(number) from error
    if record:
        save_order(record)


def refresh_order_for_staff(number: str) -> None:
    try:
        refresh_order(number)
    except ShopUnreachable as error:
        raise DeskError(_("The shop could not be reached to check the order. Try again shortly.")) from error

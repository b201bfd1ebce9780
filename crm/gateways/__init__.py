"""Gateways move money back to a payment. They are called with no lock held."""

from crm.gateways.manual import ManualGateway
from crm.gateways.protocol import Gateway
from crm.gateways.sandbox import SandboxGateway

MANUAL = "manual"
GATEWAYS: dict[str, Gateway] = {MANUAL: ManualGateway(), "sandbox": SandboxGateway()}


def gateway_name(provider: str) -> str:
    """The gateway follows the payment. Any that the desk cannot reach is paid by hand."""
    name = provider.strip().casefold()
    return name if name in GATEWAYS else MANUAL

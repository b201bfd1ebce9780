from crm.gateways.protocol import Outcome, Transfer
from crm.models import SandboxTransfer


class SandboxGateway:
    """Pays pretend money, once per key, for payments whose provider is `sandbox`."""

    def send(self, transfer: Transfer) -> Outcome:
        booked, _ = SandboxTransfer.objects.get_or_create(
            idempotency_key=transfer.idempotency_key,
            defaults={
                "payment_reference": transfer.payment_reference,
                "amount": transfer.amount,
                "currency": transfer.currency,
            },
        )
        return Outcome("succeeded", str(booked))

    def find(self, transfer: Transfer) -> Outcome | None:
        booked = SandboxTransfer.objects.filter(idempotency_key=transfer.idempotency_key).first()
        return Outcome("succeeded", str(booked)) if booked else None

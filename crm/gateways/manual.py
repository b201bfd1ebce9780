from crm.gateways.protocol import Outcome, Transfer


class ManualGateway:
    """Leaves the payout on the list that staff pay by hand and then mark as paid."""

    def send(self, transfer: Transfer) -> Outcome:
        return Outcome("submitted")

    def find(self, transfer: Transfer) -> Outcome | None:
        return Outcome("submitted")

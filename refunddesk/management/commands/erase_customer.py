from argparse import ArgumentParser
from typing import Any

from crm.management.base import DeskCommand
from refunddesk.operations.privacy.erasing import erase, refuse_if_owed
from refunddesk.operations.privacy.person import find_person


class Command(DeskCommand):
    help = (
        "Erases one person, keeping the money records without them. Without --yes it only says what it found."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--yes", action="store_true", help="Erase. It cannot be undone.")

    def handle(self, *args: Any, email: str, yes: bool, **options: Any) -> None:
        person = find_person(email)
        refuse_if_owed(person)
        found = (
            f"Addresses: {', '.join(person.addresses)}. Orders: {person.orders.count()}. "
            f"Conversations: {len(person.conversation_ids)}. Photos: {person.photos.count()}."
        )
        if yes:
            erase(email)
        self.write_text(found)
        self.write_text("Erased." if yes else "Nothing has changed. Add --yes to erase.")

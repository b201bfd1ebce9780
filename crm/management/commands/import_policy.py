from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from crm.actions.policies import publish_policy
from crm.errors import DeskError
from crm.importers.policy_file import read_policy
from crm.management.base import DeskCommand
from crm.policy.rules import PRESETS


class Command(DeskCommand):
    help = "Publishes a new version of the policy. Keys left out keep the standard preset's values."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", metavar="FILE.toml")
        parser.add_argument("--preset", choices=list(PRESETS))

    def handle(self, *, file: Path | None, preset: str | None, **options: Any) -> None:
        if preset and not file:
            rules = PRESETS[preset]
        elif file and not preset:
            rules = read_policy(file)
        else:
            raise DeskError(f"Give either a TOML file or --preset with one of: {', '.join(PRESETS)}.")
        self.stdout.write(f"Published policy version {publish_policy(rules).version}.")

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from crm.actions.policies import publish_policy
from crm.errors import DeskError
from crm.importers.policy_file import read_policy
from crm.management.base import DeskCommand
from crm.policy.rules import PRESETS
from crm.replay.comparison import replay
from crm.replay.text import as_lines


class Command(DeskCommand):
    help = "Publishes a new version of the policy. Keys left out keep the standard preset's values."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", metavar="FILE.toml")
        parser.add_argument("--preset", choices=list(PRESETS))
        parser.add_argument(
            "--dry-run",
            action="store_true",
            help="Publish nothing; show which past requests it would change.",
        )

    def handle(self, *, file: Path | None, preset: str | None, dry_run: bool, **options: Any) -> None:
        if preset and not file:
            rules = PRESETS[preset]
        elif file and not preset:
            rules = read_policy(file)
        else:
            raise DeskError(f"Give either a TOML file or --preset with one of: {', '.join(PRESETS)}.")
        if dry_run:
            for line in as_lines(replay(rules)):
                self.write_text(line)
            self.stdout.write("Nothing was published.")
        else:
            self.stdout.write(f"Published policy version {publish_policy(rules).version}.")

from dataclasses import dataclass, field
from typing import Any

from agent.scene import Reply


@dataclass(frozen=True)
class Done:
    """A tool's answer. With `data`, a model may put it in its own words; without, the reply stands."""

    reply: Reply
    data: dict[str, Any] = field(default_factory=dict)


class Halt(Exception):
    """The tool cannot go on until the customer says more, or a person takes over."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.text)
        self.reply = reply

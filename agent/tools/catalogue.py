"""Every tool as a model sees it."""

from dataclasses import dataclass

from agent.brains.protocol import ToolSpec
from agent.tools import arguments
from agent.tools.schema import strict_schema


@dataclass(frozen=True)
class Tool:
    name: str
    arguments: type[arguments.Arguments]
    description: str

    @property
    def spec(self) -> ToolSpec:
        return ToolSpec(self.name, self.description, strict_schema(self.arguments))


CATALOGUE = {
    tool.name: tool
    for tool in [
        Tool(
            "lookup_order",
            arguments.LookupOrder,
            "Reads one of the customer's orders with its tracking, refunds and returns. It checks who they are.",
        ),
        Tool("list_orders", arguments.Arguments, "Lists a signed-in customer's recent orders."),
        Tool(
            "check_eligibility",
            arguments.Request,
            "Says what the policy would decide, without making an offer.",
        ),
        Tool(
            "decide_refund",
            arguments.DecideRefund,
            "Looks the order up, applies the policy and shows the customer a quote to confirm. Ends your turn.",
        ),
        Tool(
            "create_return",
            arguments.Request,
            "Gives the number and instructions of the order's open return, or else quotes a new one. Ends your turn.",
        ),
        Tool(
            "reset_password",
            arguments.Arguments,
            "Starts a password reset for the address on file. Ends your turn.",
        ),
        Tool("search_help_center", arguments.Search, "Finds passages in the shop's help centre."),
        Tool(
            "escalate_to_human",
            arguments.Escalate,
            "Passes the conversation to a person and tells the customer. Ends your turn.",
        ),
    ]
}

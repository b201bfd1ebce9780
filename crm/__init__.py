"""The business: orders, policy, refunds and payouts. It works with the agent switched off."""

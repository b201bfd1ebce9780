from agent.admin import articles, contracts, phrases, rollouts, switch  # noqa: F401

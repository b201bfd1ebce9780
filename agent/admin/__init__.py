from agent.admin import articles, phrases  # noqa: F401

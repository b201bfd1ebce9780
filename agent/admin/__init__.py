from agent.admin import phrases  # noqa: F401

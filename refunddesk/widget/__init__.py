"""The chat, as customers see it."""

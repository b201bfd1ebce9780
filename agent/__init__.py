"""Conversations, and the agent that holds them."""

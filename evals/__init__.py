"""Measurements of the agent. Nothing here serves a customer."""

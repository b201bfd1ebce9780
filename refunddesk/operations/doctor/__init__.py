"""Checks each connection that is configured, and says what to fix."""

"""Measurements against the desk's targets. See docs/performance.md."""

"""Checks on what goes to a model and what comes back. Pure functions: no database, no model."""

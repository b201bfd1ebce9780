"""Trying a candidate contract on a share of real conversations."""

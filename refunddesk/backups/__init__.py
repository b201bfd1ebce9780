"""Backup, restore and the move to PostgreSQL. All three use one format, which either database can read."""

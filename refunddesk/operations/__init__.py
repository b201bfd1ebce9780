"""Running a shop on the desk: its checklist, its health, outgoing webhooks and privacy."""

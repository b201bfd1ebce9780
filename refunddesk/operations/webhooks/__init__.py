"""Tells other systems of hand-offs and refund changes, through an outbox."""

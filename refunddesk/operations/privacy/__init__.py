"""What the desk holds on one person, and for how long."""

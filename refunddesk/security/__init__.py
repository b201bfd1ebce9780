"""What stands between the desk and the network. See docs/security.md."""

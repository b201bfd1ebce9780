"""The only code that writes conversations. Lock order: conversation, then the shop's own locks."""

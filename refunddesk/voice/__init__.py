"""Speaking to the chat and hearing it. See docs/mail-and-voice.md."""

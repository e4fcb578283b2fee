"""What a citation points to, and whether that document is known to have ended."""

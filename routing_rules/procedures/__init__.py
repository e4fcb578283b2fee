"""Which body is competent for a procedure today."""

"""Which of this office's units leads on an incoming document, and whether the office must act."""

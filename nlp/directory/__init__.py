"""Which bodies and places exist, what they were called, and who took over their work."""

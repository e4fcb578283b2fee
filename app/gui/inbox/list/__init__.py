"""The inbox's rows, and what they are filtered by."""

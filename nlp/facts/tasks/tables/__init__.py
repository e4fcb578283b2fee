"""The tasks of tables."""

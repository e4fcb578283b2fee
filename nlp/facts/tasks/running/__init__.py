"""The tasks of running text, from a clause up to the outline."""

"""The right of a document's view: its destination and what was found in it."""

"""The left of a document's view: its text and its pages."""

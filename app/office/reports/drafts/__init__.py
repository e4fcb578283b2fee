"""The draft of an answer, as a Word file."""

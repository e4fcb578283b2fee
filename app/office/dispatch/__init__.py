"""A person's decision on where a document goes, and its delivery."""

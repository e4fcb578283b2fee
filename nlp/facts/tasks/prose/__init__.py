"""A document as paragraphs, items and sentences."""

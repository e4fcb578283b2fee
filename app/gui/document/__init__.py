"""One document on screen: its text, its pages, what was found in it, and correcting."""

"""From a file that is handed in to a numbered entry with a suggestion."""

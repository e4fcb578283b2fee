"""What a document does to earlier ones: replaces, repeals or amends them, and from when."""

"""The page on which files are opened and read, without being registered."""

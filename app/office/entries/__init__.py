"""What is stored about each document, and finding, correcting and deleting it."""

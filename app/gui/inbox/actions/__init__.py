"""What a person can do with the chosen entries."""

"""What people touch: the commands, the window, the use cases and the store."""

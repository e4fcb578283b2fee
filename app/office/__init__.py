"""The use cases, which the commands and the window both call."""

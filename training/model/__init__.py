"""The networks, and their export to a model folder."""

"""What the office knows, applied over what the text says: its precedents, the catalogue, its delegations."""

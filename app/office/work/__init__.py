"""The work that dispatched entries give to units and people, from its acceptance to its answer."""

"""The office itself: its name, people, units and rules, as an admin keeps them."""

"""The office itself: its people, units and rules, and what routing knows of them."""

"""Which unit of the office leads: a fitted ranker, and what the office has taught it."""

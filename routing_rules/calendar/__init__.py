"""Working days, and the day on which a period ends."""

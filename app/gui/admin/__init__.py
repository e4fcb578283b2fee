"""The admin's page: the office, its tables, and the care of its data."""

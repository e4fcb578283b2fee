"""What an admin keeps: the tables, their checks, and their exchange with spreadsheets."""

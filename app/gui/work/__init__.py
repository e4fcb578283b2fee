"""The pages of those who do and lead the work: "Việc của tôi", and what waits for a leader."""

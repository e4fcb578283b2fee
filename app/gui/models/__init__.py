"""The models page: retraining for an admin, and the papers' comparison for a researcher."""

"""Models for use in an office: retraining, the full-size model, and the comparison that judges both."""

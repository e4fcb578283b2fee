"""The learned model that says which body is likely to be competent."""

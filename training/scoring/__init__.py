"""Accuracy, significance and cost. Nothing here imports torch."""

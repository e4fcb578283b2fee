"""Due dates and meetings."""

"""The comparison of both papers: presets, runs, results and their report."""

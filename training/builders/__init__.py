"""Builds the bundled models and tables other than the extractor."""

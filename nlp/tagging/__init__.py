"""Runs a model folder over text, and completes its spans with the grammar and the directory."""

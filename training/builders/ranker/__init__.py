"""Builds resources/ranker."""

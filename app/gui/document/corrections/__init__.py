"""Correcting spans and header fields."""

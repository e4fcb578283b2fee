"""Turns an Extraction into a Decision."""

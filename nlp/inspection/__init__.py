"""Looks through all of a file for a stamp of secrecy."""

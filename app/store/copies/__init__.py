"""Copies of a whole workspace: backups, moves, and what they leave behind."""

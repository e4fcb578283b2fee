"""Backing up, restoring, checking and sharing a workspace."""

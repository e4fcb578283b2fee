"""Routing learns the office: from its past registers, and from each decision."""

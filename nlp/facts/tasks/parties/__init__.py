"""The bodies and groups that a document names as doing something."""

"""The clerk's inbox."""

"""An administrative procedure's fields, channels and papers."""

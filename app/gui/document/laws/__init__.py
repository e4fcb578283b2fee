"""The laws that the document on screen cites: their marks, the notice on those that have ended, and their card."""

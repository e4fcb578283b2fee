"""The laws that the document on screen cites: the notice on those that have ended, and the card of each."""

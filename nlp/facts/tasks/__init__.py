"""What a document asks to be done, by whom and by when."""

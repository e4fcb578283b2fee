"""Fits the model that says what a date is: `python -m training.builders.timing DATA_FOLDER`."""

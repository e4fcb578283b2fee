"""How the bundled model is built: `python -m training.recipe DATA MODEL`."""

"""Reading, writing, preparing and checking labelled text. Nothing here imports torch."""

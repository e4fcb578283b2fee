"""The dates, cycles and periods that could bind someone, and a model's judgement of each."""

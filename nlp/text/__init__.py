"""Vietnamese text as such: spelling, syllables, sentences and accent-blind patterns."""

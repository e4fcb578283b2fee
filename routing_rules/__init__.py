"""The directory of bodies and the rules that turn an Extraction into a Decision."""

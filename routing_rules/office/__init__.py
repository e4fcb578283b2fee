"""The office that reads: its units, destinations, rules and subjects."""

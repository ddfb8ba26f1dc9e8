"""One table of people. Pure: it is handed the time, its luck and the shuffled pack."""

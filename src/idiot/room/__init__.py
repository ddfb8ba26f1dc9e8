"""A group of people with a code. It is pure: it is given the time, random bits and the pack."""

"""Idiot in a terminal. Play, rooms and replays each make a `Scene`, and one layer shows it."""

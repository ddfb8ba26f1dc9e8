"""Idiot in a terminal. `idiot play` and `idiot join` are one `TableScreen`, on two connections."""

"""The kernel's source, which Numba compiles on import. Only the build and training import it.

After changing anything here, run scripts/build_kernel.py. The engine is the rulebook, and
tests/bots/test_kernel.py ties the built kernel to it move by move.

Functions compile as they are defined, so each comes after those that it calls. Throughout, `t` is
a `Table`. Multiplying by a condition stands in for a branch that a processor would guess wrong.
"""

"""The kernel's source, which Numba compiles on import. Only the build and training import it.

After changing anything here, run scripts/build_kernel.py. The engine defines the rules, and
tests/bots/test_kernel.py compares the built kernel with it move by move.

Functions compile as they are defined, so each comes after those that it calls. Throughout, `t` is a
`Table`. The code often multiplies by a condition, to avoid a branch that would be mispredicted.
"""

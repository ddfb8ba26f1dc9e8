"""The lab's kernel, which steps many games in one call and writes their observations.

Its source is Python, in `source`, on top of the search kernel's rules and bots. It ships compiled,
as `batch.wasm`. Unlike the search kernel, it keeps its games between calls. `batch` runs it.
"""

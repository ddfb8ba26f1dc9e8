"""The source of batch.wasm, which Numba compiles on import. Only the build imports it.

After changing anything here, run scripts/build_kernel.py. lab/encoding.py defines the observations
and actions, and tests/lab/test_vector_env.py compares the built kernel with it step by step.
"""

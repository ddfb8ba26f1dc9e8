"""The search kernel: the rules again, without suits or events, and the bots that play on them.

It is written in Python, in `source`, and ships compiled, as `kernel.wasm`. A call is a `Request`
(see `layout`) as bytes, and its answer is the same record filled in. The kernel remembers nothing
between calls. `packing` makes requests, and `runtime` runs them outside a browser.
"""

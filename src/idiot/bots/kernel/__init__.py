"""The search kernel: the rules again, without suits or events, and the bots that play on them.

It is written in Python, in `source`, and ships compiled, as `kernel.wasm`. A call sends a `Request`
(see `layout`) as bytes, and its reply is the same struct filled in. The kernel keeps no state
between calls. `packing` makes requests, and `runtime` runs them outside a browser.
"""

"""The service inside a browser, under Pyodide. `web/src/connection/worker` is its JavaScript half."""

from idiot.worker.worker import Worker

__all__ = ["Worker"]

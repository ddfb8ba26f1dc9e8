"""The service in a browser, under Pyodide. Its JavaScript is in `web/src/connection/worker`."""

from idiot.worker.worker import Worker

__all__ = ["Worker"]

"""The service behind HTTP and WebSocket, with its rooms in a database."""

USUAL_PORT = 8420

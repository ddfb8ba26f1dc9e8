"""HTTP and WebSocket: decode, ask the room, save, answer, broadcast."""

USUAL_PORT = 8420

"""The server's side that faces clients: routes, the socket, guards and files."""

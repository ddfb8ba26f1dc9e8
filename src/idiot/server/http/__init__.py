"""What a client meets: routes, the socket, guards and files."""

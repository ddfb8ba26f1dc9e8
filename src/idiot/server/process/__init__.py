"""The server's side that faces operators: start and stop, the network, logs and metrics."""

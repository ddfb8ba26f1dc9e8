"""What an operator meets: starting and stopping, the network, logs and metrics."""

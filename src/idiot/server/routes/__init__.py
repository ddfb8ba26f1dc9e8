"""The server's addresses. Each module here has a list of `ROUTES`, which `app` mounts."""

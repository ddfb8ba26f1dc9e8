"""A test that fails or times out prints what each of its clients, terminals and pages last had."""

from collections import deque

# Benchmarks use the same clients and never clear this, so it has a limit.
_watched = deque(maxlen=30)


def watch(name, describe):
    """If the current test fails, print `describe()` under `name`."""
    _watched.append((name, describe))


def clear():
    _watched.clear()


def report():
    return "\n\n".join(f"{name}:\n{_try(describe)}" for name, describe in list(_watched))


def _try(describe):
    try:
        return describe()
    except Exception as error:
        return f"It cannot be read: {error}"

"""Keeping the computer awake while other people's phones depend on it."""

import threading


def stay_awake(until: threading.Event) -> None:
    """Returns at once. The screen may still go dark, and closing the lid still means sleep."""

    def hold() -> None:
        from wakepy import keep

        # Windows ties the request to the thread that made it.
        with keep.running(on_fail="pass"):
            until.wait()

    threading.Thread(target=hold, name="awake", daemon=True).start()

"""The folder in which this user's rooms, saved games and seats are kept."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The folder, made if need be, and closed to other users because it holds live hands."""
    folder = user_data_path("idiot", appauthor=False)
    # Whatever goes on to write here reports a folder that cannot be made.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    return folder

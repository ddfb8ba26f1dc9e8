"""The old place of `idiot.service.lesson`."""

from idiot.service.lesson import SCRIPT

__all__ = ["SCRIPT"]

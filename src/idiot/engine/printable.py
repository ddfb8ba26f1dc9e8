"""Lets `print` and notebooks show an object whose module knows no sentences or HTML.

`idiot.printing` registers how each class is shown, and importing `idiot` imports it.
"""

from functools import singledispatch


@singledispatch
def as_text(shown: object) -> str:
    return repr(shown)


@singledispatch
def as_html(shown: object) -> str | None:
    """A notebook shows the object's `repr` when this is None."""
    return None


class Printable:
    __slots__ = ()

    def __str__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str | None:
        return as_html(self)

"""Figures, as a notebook asks for them."""

import pytest

from idiot import lab


@pytest.mark.parametrize("play", [lab.simulate, lab.tournament])
def test_a_notebook_is_given_a_picture(play):
    figure = lab.figure(play(["easy", "medium"], games=4, seed=1))
    assert figure._repr_png_().startswith(b"\x89PNG")

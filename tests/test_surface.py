"""A program written against one release works with every later one."""

from tests.surface import present, promised


def lacking(these, from_those):
    return [
        (owner, name)
        for owner, names in these.items()
        for name in ["", *names]
        if owner not in from_those or name not in ["", *from_those[owner]]
    ]


def test_nothing_that_was_promised_is_removed_or_renamed():
    assert lacking(promised(), present()) == []


def test_arguments_keep_their_places():
    now = present()
    for call, arguments in promised().items():
        if call.endswith("()"):
            placed = [argument for argument in arguments if not argument.startswith("*")]
            assert now[call][: len(placed)] == placed, call


def test_nothing_becomes_public_by_accident():
    advice = "Make it private, or promise it: uv run python -m tests.surface"
    assert lacking(present(), promised()) == [], advice

"""What the table can work out about a hand comes from public events alone."""

from tests.positions import play, position


def test_a_rank_takes_the_known_copy_first_and_then_the_longest_held():
    game = position("7S 7C", "3 4 5", pile="7H")
    play(game, "pickup", "3")
    assert [str(move) for move in game.legal_moves()][:3] == ["7H", "7H 7S", "7H 7S 7C"]
    assert game.play("7")[0].cards == ("7H",)


def test_playing_either_twin_looks_the_same():
    views = []
    for hand in "7H K", "9C K":
        game = position(hand, "3C 4C", pile="7H", packs=2)
        play(game, "pickup", "3", "7H")
        views.append(game.view(1).to_dict()["seats"])
    assert views[0] == views[1]
    assert views[0][0]["known"] == []


def test_a_drawn_twin_does_not_use_up_the_known_card():
    game = position("7S K", "3 4 5", pile="7H", stock="9 7H", packs=2)
    play(game, "pickup", "3", "7S", "7H")
    assert game.view(1).seats[0].known == ("7H",)


def test_only_the_drawer_sees_a_draw():
    game = position("5 8 9", "3", stock="KS")
    draw = game.play("5")[1]
    assert draw.seen_by(0).to_dict() == {"type": "draw", "seat": 0, "cards": ["KS"], "count": 1}
    for viewer in 1, None:
        assert draw.seen_by(viewer).to_dict() == {"type": "draw", "seat": 0, "count": 1}


def test_others_see_that_there_is_a_drawn_match_but_not_which_card():
    game = position("5C 8 9", "3", stock="5S")
    game.play("5")
    assert game.view(0).drawn == ("5S",)
    assert game.view(1).phase == "add"
    assert "5S" not in str(game.view(1).to_dict())


def test_the_memory_of_pick_ups_depends_on_no_hidden_card():
    def remembered(hidden, stock):
        game = position("4 5 6", hidden, pile="9", stock=stock)
        play(game, "pickup", "K")
        return game.view(0).to_dict()["pickups"]

    assert remembered("K 3 3 / / 7", "8 J") == remembered("K A Q / / 2", "J 8")

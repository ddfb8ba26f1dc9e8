"""The end of a game: the hat, the tally and the board."""

from typing import get_args

from msgspec.structs import replace

from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Player, RoomGame
from idiot.room.types import Hat, Result

BOARD_LINES = 50
HATS: tuple[Hat, ...] = get_args(Hat)


def crown(change: Change, game: RoomGame, seat: int) -> None:
    room = change.room
    idiot = room.seated[seat]
    change.outcome.hat = next_hat([result.hat for result in room.board], change.entry.random_bits)
    give(change, idiot, change.outcome.hat)
    change.update_game(paused=False, lapsed=False)
    room.finished = (game.dealt_version, room.version)
    change.announce("crowned", idiot)


def next_hat(worn: list[Hat], random_bits: int) -> Hat:
    """Choose a hat. Every hat is worn once before any is repeated."""
    unworn = [hat for hat in HATS if hat not in worn[1 - len(HATS) :]]
    return unworn[random_bits % len(unworn)]


def give(change: Change, idiot: Player, hat: Hat) -> None:
    room = change.room
    if room.settings.hat == "passes":
        for player in room.players:
            change.update(player.id, hat=None)
        room.former = tuple(replace(player, hat=None) for player in room.former)
    change.update(idiot.id, hat=hat, losses=idiot.losses + 1)
    number = max([0, *room.struck, *(result.number for result in room.board)]) + 1
    room.board = (*room.board, Result(room.games, idiot.id, idiot.name, hat, number))[-BOARD_LINES:]


def strike(change: Change, number: int) -> Result:
    room = change.room
    struck = next((result for result in room.board if result.number == number), None)
    if struck is None:
        raise Refusal("not_on_board")
    latest = [result for result in room.board if result.player == struck.player][-1]

    def cleared(player: Player) -> Player:
        if player.id != struck.player:
            return player
        return replace(
            player, losses=player.losses - 1, hat=None if latest == struck else player.hat
        )

    room.players, room.former = tuple(map(cleared, room.players)), tuple(map(cleared, room.former))
    room.board = tuple(result for result in room.board if result != struck)
    room.struck += (struck.number,)
    change.announce("struck")
    return struck

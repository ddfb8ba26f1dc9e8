"""The board: hats out of games played, tonight and for all time."""

from collections.abc import Sequence

from idiot.protocol.socket import Board, FinishedGame, Tally
from idiot.room.state import Room
from idiot.service.work import Job

GAMES_AT_A_TIME = 50
MOST_TALLIES = 100
# A night is over once nobody has finished a game for this long. That needs no time zone.
_NIGHT_GAP = 6 * 3600


def board_of(
    room: Room, games: Sequence[FinishedGame], now: float, before: int | None
) -> Job[Board]:
    first = len(games)
    while first and now - games[first - 1].ended < _NIGHT_GAP:
        first -= 1
        now = games[first].ended
    earlier = [game for game in games if before is None or game.number < before]
    tonight = yield from tallies(room, games[first:])
    all_time = yield from tallies(room, games)
    latest = list(reversed(earlier[-GAMES_AT_A_TIME:]))
    return Board(tonight[:MOST_TALLIES], all_time[:MOST_TALLIES], latest)


def tallies(room: Room, games: Sequence[FinishedGame]) -> Job[list[Tally]]:
    """Each player's tally. They are in seating order, because a ranking would imply a winner."""
    found: dict[str, Tally] = {}
    for game in games:
        for each in game.places:
            # A bot that is added again has a new id, but is the same character.
            key = f"bot {each.name}" if each.bot else each.player
            was = found.pop(key, None) or Tally(each.player, each.name, 0, 0, None)
            lost = each is game.places[-1]
            hat = game.hat if lost else was.hat
            found[key] = Tally(each.player, each.name, was.hats + lost, was.games + 1, hat)
        yield None
    seats = {player.id: seat for seat, player in enumerate(room.staying)}
    latest_first = list(found.values())[::-1]
    return sorted(latest_first, key=lambda tally: seats.get(tally.player, len(seats)))

"""Showing a room: its lobby, its table and its news, as the server's states come in."""

from collections.abc import Mapping
from typing import Any

from rich.table import Table

from idiot.engine import View
from idiot.protocol.socket import Nudged, PlayerInfo, Reacted, State
from idiot.terminal import choices, ending, telling
from idiot.terminal.cards import QUIET
from idiot.terminal.scene import Player, Scene, may_jump_in, passes_unasked
from idiot.terminal.screen import Screen
from idiot.terminal.table import on_felt, show_table

_RECAP = 8


class RoomScreen:
    """`choosing` is false when a program makes the moves, and the person only looks on."""

    def __init__(self, screen: Screen, link: str, state: State, choosing: bool) -> None:
        self._screen, self._link, self._choosing = screen, link, choosing
        self.state, self.scene = state, self._scene_of(state)
        self._shown: object = None
        self._held: list[Mapping[str, Any]] = []
        self._tell(state.events[-_RECAP:])

    @property
    def hosting(self) -> bool:
        return self.state.room.host in self.state.you

    @property
    def name(self) -> str:
        return self._name_of(self.state.you[0]) if self.state.you else ""

    @property
    def decision(self) -> View | None:
        """This player's view, if it has a choice to make now."""
        view = self.scene.view if self.scene else None
        if view is None or not view.moves or passes_unasked(view) or self.state.room.paused:
            return None
        return view

    def player_named(self, typed: str) -> str:
        """The id; or none, for the server to refuse."""
        players = (info for info in self.state.room.players if not info.left)
        return next((info.id for info in players if info.name.casefold() == typed.casefold()), "")

    def hear(self, state: State) -> None:
        if state.room.game != self.state.room.game:
            self._held = []
        swapping = self._is_swapping()
        self.state, self.scene = state, self._scene_of(state)
        self._held += state.events
        # Everyone swaps at once, and their news would scatter the line that is being typed.
        if not (swapping and self._is_swapping()):
            self.catch_up()
        for notice in state.notices:
            message = "notice-" + notice.kind.replace("_", "-")
            if message in self._screen.words:
                self._screen.say(message, "cyan", name=notice.name or "")

    def catch_up(self) -> None:
        self._tell(self._held)
        self._held = []

    def hear_aside(self, aside: Reacted | Nudged) -> None:
        if isinstance(aside, Reacted):
            name = self._name_of(aside.player)
            self._screen.say("terminal-reacted", "cyan", name=name, reaction=aside.reaction)
        elif aside.player in self.state.you:
            self._screen.bell()
            self._screen.say("terminal-nudged", "bold cyan", name=self._name_of(aside.by))

    def present(self, again: bool = False) -> None:
        """Show how things stand, unless that is on the screen already."""
        moment, first = self._moment(), self._shown is None
        if moment == self._shown and not again:
            return
        screen, scene, view = self._screen, self.scene, self.decision
        self._shown = moment
        if scene is None:
            self._show_lobby()
        elif scene.view.idiot is not None:
            ending.crown(screen, scene.players[scene.view.idiot])
            self.show_board()
            self._say_who_deals()
        elif view is not None and self._choosing:
            show_table(screen, scene, whole=first or again)
            choices.offer(screen, view)
        else:
            if first or again:
                show_table(screen, scene)
            if scene.view.seat is None and (first or again):
                screen.say("terminal-watching")
            if self.state.room.paused:
                screen.say("refused-paused")
            elif people := self._awaited_people():
                screen.say("terminal-waiting", "dim", names=", ".join(people))

    def show_board(self) -> None:
        room = self.state.room
        players = [_player(info) for info in room.players if not info.left]
        ending.show_board(self._screen, players, [result.name for result in room.board])

    def _moment(self) -> object:
        """Equal for two states that need nothing new on the screen."""
        room, view = self.state.room, self.decision
        if self.scene is None:
            return room.host, room.rules, [(info.name, info.bot) for info in room.players]
        if room.stage == "over":
            return room.game, self.hosting
        if view is None or not self._choosing:
            return room.game, room.paused, self._awaited_people()
        if view.phase == "swap":
            return room.game, view.hand
        return (room.game, view.pile, view.hand) if may_jump_in(view) else self.state.step

    def _is_swapping(self) -> bool:
        view = self.decision
        return self._choosing and view is not None and view.phase == "swap"

    def _awaited_people(self) -> list[str]:
        scene = self.scene
        if scene is None:
            return []
        others = [scene.players[seat] for seat in scene.awaited() if seat != scene.view.seat]
        return [player.name for player in others if not (player.bot or player.stand_in)]

    def _show_lobby(self) -> None:
        screen, room = self._screen, self.state.room
        title = screen.words("terminal-lobby", code=room.code)
        roles = [(info.name, self._role(info)) for info in room.players if not info.left]
        if screen.plain:
            screen.show(screen.text(title))
            for name, role in roles:
                screen.show(screen.text(f"{name}: {role}" if role else name))
        else:
            people = Table.grid(padding=(0, 3))
            for name, role in roles:
                people.add_row(screen.text(name, "bold"), screen.text(role, QUIET))
            screen.show(on_felt(screen, people, title))
        screen.line(screen.words("terminal-lobby.link", link=self._link))
        self._say_who_deals()

    def _role(self, info: PlayerInfo) -> str:
        words = self._screen.words
        if info.bot:
            level = words(f"level-{info.bot}") if f"level-{info.bot}" in words else info.bot
            return words("terminal-lobby.bot", level=level)
        return words("terminal-lobby.host") if info.id == self.state.room.host else ""

    def _say_who_deals(self) -> None:
        if self.hosting:
            self._screen.say("terminal-lobby.deal", "bold")
        elif self.state.room.host:
            self._screen.say("terminal-lobby.wait", name=self._name_of(self.state.room.host))

    def _tell(self, events: list[Any]) -> None:
        if self.scene is not None:
            telling.tell(self._screen, self.scene.players, events)

    def _name_of(self, player: str) -> str:
        return next((info.name for info in self.state.room.players if info.id == player), "")

    def _scene_of(self, state: State) -> Scene | None:
        if not state.views:
            return None
        players = {info.id: _player(info) for info in state.room.players}
        title = self._screen.words(
            "terminal-title.room", game=state.room.game, code=state.room.code
        )
        view = View.from_dict(state.views[0])
        return Scene(view, [players[player] for player in state.room.seats], title)


def _player(info: PlayerInfo) -> Player:
    return Player(info.name, info.bot, info.hat, info.losses, info.away, info.stand_in)

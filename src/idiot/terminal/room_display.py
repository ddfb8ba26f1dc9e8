"""Showing a room: its lobby, its table and its news, as its states come in."""

from collections import defaultdict, deque
from collections.abc import Iterable

from rich.table import Table

from idiot.engine import EventData
from idiot.protocol.socket import Nudged, PlayerInfo, Reacted
from idiot.terminal import choices, hats, sentences
from idiot.terminal.cards import QUIET
from idiot.terminal.drawing import panel, show_table
from idiot.terminal.output import Output
from idiot.terminal.room_state import RoomState, player_of
from idiot.terminal.table_view import TableView, may_jump_in

_RECAP = 8
_MISSED = 12


class RoomDisplay:
    """`link` is None for a room on this computer alone. `choosing` is false when a program makes
    the moves, and the person only looks on."""

    def __init__(self, output: Output, room: RoomState, link: str | None, choosing: bool) -> None:
        self._output, self._room, self._link, self._choosing = output, room, link, choosing
        self._shown: object = None
        self._claims_shown: set[str] = set()
        self._held: list[EventData] = []
        # At a shared keyboard: what has happened since each person last had it.
        self._missed: defaultdict[int, deque[EventData]] = defaultdict(
            lambda: deque(maxlen=_MISSED)
        )

    @property
    def table(self) -> TableView | None:
        info = self._room.info
        message = "terminal-title.room" if self._link else "terminal-title"
        return self._room.table(self._output.words(message, game=info.game, code=info.code))

    def show_recap(self) -> None:
        """Show the recent events that come with a new connection's first state."""
        self._shown, self._held = None, []
        self._note_missed(self._room.state.events)
        self.show_events(self._room.state.events[-_RECAP:])
        self._show_claims()

    def show_news(self) -> None:
        """Show the events and notices of the latest state."""
        room, events = self._room, self._room.state.events
        if any(event["type"] == "deal" for event in events):
            self._held = []
            self._missed.clear()
        self._note_missed(events)
        self._held += events
        # Hold back others' swaps, which would push this player's cards off the screen.
        own = any(event.get("seat") in room.seats for event in events)
        if own or not self._is_swapping():
            self.show_held_events()
        for notice in room.state.notices:
            message = "notice-" + notice.kind.replace("_", "-")
            if notice.kind == "undone" and notice.player not in room.state.you:
                message = "terminal-took-back"
            if message in self._output.words:
                self._output.say(message, "cyan", name=notice.name or "")
        self._show_claims()

    def show_held_events(self) -> None:
        self.show_events(self._held)
        self._held = []

    def show_events(self, events: Iterable[EventData]) -> None:
        if table := self._room.table():
            sentences.show_events(self._output, table.players, events)

    def show_gesture(self, gesture: Reacted | Nudged) -> None:
        room = self._room
        if isinstance(gesture, Reacted):
            name = room.name_of(gesture.player)
            self._output.say("terminal-reacted", "cyan", name=name, reaction=gesture.reaction)
        elif gesture.player in room.state.you:
            self._output.bell()
            self._output.say("terminal-nudged", "bold cyan", name=room.name_of(gesture.by))

    def is_up_to_date(self) -> bool:
        return self._shown == self._summary()

    def show_state(self, again: bool = False) -> None:
        """Show the current state. With `again`, show the whole table even in plain mode."""
        output, room, table = self._output, self._room, self.table
        whole = again or (self._shown is None and self._link is not None)
        self._shown = self._summary()
        self.show_held_events()
        if room.state.claiming:
            output.say(
                "terminal-claim.waiting", "bold", name=room.claimed_name(room.state.claiming)
            )
        elif table is None:
            self._show_lobby()
        elif table.view.idiot is not None:
            hats.crown(output, table.players[table.view.idiot])
            for sentence in sentences.places(output.words, table):
                output.show(output.text(sentence))
            self.show_board()
            output.say("terminal-game-over", "dim")
            self._say_who_deals()
        elif room.passing_to is not None:
            output.clear()
            self.show_events(self._missed.pop(room.passing_to, ()))
            output.say("terminal-pass-keyboard", "bold", name=table.name(room.passing_to))
        elif room.decision and self._choosing:
            show_table(output, table, whole)
            choices.offer(output, room.decision, table.names)
            calls_follow = room.decision.phase == "swap" and room.rules.opening == "call"
            if calls_follow and sum(not player.bot for player in table.players) > 1:
                output.say("terminal-ask.opens-with", "dim")
        else:
            self._show_waiting(table, whole)

    def show_board(self) -> None:
        info = self._room.info
        players = [player_of(player) for player in info.players if not player.left]
        hats.show_board(self._output, players, [result.name for result in info.board])

    def _summary(self) -> object:
        """A value that changes only when the screen needs something new."""
        room, info, view = self._room, self._room.info, self._room.decision
        if room.state.claiming:
            return room.state.claiming
        if room.view is None:
            players = [(p.name, p.bot, p.sitting_out) for p in info.players]
            return info.host, info.rules, players, info.dealt_in, room.may("start")
        if not room.playing:
            return room.deals, room.may("start"), info.dealt_in
        if room.passing_to is not None:
            return room.deals, room.passing_to, room.holder
        if view is None or view.seat is None or not self._choosing:
            return room.deals, info.paused, info.anyone_may, info.can_skip, self._awaited_people()
        if view.phase == "swap":
            return room.deals, view.seat, view.hand, view.seats[view.seat].up
        if may_jump_in(view):
            return room.deals, view.pile, view.hand
        return room.state.step

    def _show_claims(self) -> None:
        for claim in self._room.info.claims if self._room.hosting else ():
            if claim.id in self._claims_shown:
                continue
            self._output.bell()
            message = "terminal-claim.new" if claim.name else "terminal-claim.answer"
            self._output.say(message, "bold", name=self._room.claimed_name(claim.player))
            self._claims_shown.add(claim.id)

    def _note_missed(self, events: Iterable[EventData]) -> None:
        for seat in self._room.seats:
            if seat != self._room.holder:
                self._missed[seat].extend(events)

    def _is_swapping(self) -> bool:
        view = self._room.decision
        return self._choosing and view is not None and view.phase == "swap"

    def _awaited_people(self) -> list[str]:
        table = self._room.table()
        if table is None:
            return []
        others = [
            table.players[seat] for seat in table.view.awaited if seat not in self._room.seats
        ]
        return [player.name for player in others if not (player.bot or player.stand_in)]

    def _show_waiting(self, table: TableView, whole: bool) -> None:
        output, room = self._output, self._room
        if whole:
            show_table(output, table)
        if whole and not room.seats:
            out = any(p.sitting_out for p in room.info.players if p.id in room.state.you)
            output.say("terminal-watching.sitting-out" if out else "terminal-watching")
        if room.info.paused:
            output.say("lapsed" if room.info.lapsed else "refused-paused")
            for command in filter(room.may, ("resume", "afresh")[: 1 + room.info.lapsed]):
                output.say(f"terminal-lobby.{command}", "bold")
        elif room.info.can_skip and room.state.you:
            output.say("terminal-only-bots", "bold")
        elif people := self._awaited_people():
            output.say("terminal-waiting", "dim", names=", ".join(people))
            if room.info.settings.slow and self._link:
                output.line(output.words("terminal-waiting.slow", link=self._link), "dim")

    def _show_lobby(self) -> None:
        output, info = self._output, self._room.info
        title = output.words("terminal-lobby", code=info.code)
        roles = [(player.name, self._role(player)) for player in info.players if not player.left]
        if output.plain:
            output.show(output.text(title))
            for name, role in roles:
                output.show(output.text(f"{name}: {role}" if role else name))
        else:
            people = Table.grid(padding=(0, 3))
            for name, role in roles:
                people.add_row(output.text(name, "bold"), output.text(role, QUIET))
            output.show(panel(output, people, title))
        output.say("terminal-lobby.rules", rules=sentences.rules_name(output.words, info.preset))
        output.line(output.words("terminal-lobby.link", link=self._link))
        if info.idle_days is not None:
            output.say("terminal-lobby.kept", "dim", days=f"{info.idle_days:g}")
        self._say_who_deals()

    def _role(self, player: PlayerInfo) -> str:
        words = self._output.words
        if player.bot:
            level = words(f"level-{player.bot}") if f"level-{player.bot}" in words else player.bot
            return words("terminal-lobby.bot", level=level)
        roles = {"host": player.id == self._room.info.host, "sitting-out": player.sitting_out}
        return ", ".join(words(f"terminal-lobby.{role}") for role, has in roles.items() if has)

    def _say_who_deals(self) -> None:
        room = self._room
        if self._link is None:
            self._output.say("terminal-again", "bold")
        elif room.may("start"):
            info = room.info
            players = (p for p in info.players if not (p.left or p.sitting_out))
            if absent := [player.name for player in players if player.id not in info.dealt_in]:
                self._output.say("not-dealt-in", names=", ".join(absent))
            self._output.say(f"terminal-lobby.{'deal' if room.hosting else 'start'}", "bold")
        elif room.info.host:
            self._output.say("terminal-lobby.wait", name=room.name_of(room.info.host))

"""A room as this terminal knows it: the latest state, and who at this keyboard must decide."""

from dataclasses import replace

from idiot.client import Refusal
from idiot.engine import Rules, View
from idiot.protocol.socket import PlayerInfo, StateMessage
from idiot.terminal.table_view import Player, TableView, may_jump_in


class RoomState:
    """`bots_wait` is for a room whose bots do not move while a person is being asked."""

    def __init__(self, state: StateMessage, bots_wait: bool) -> None:
        self._bots_wait = bots_wait
        self.holder: int | None = None
        """The seat whose hand may be on the screen."""
        self.deals = 0
        self._jump_declined_at: int | None = None
        self.update(state)

    def update(self, state: StateMessage) -> None:
        self.state, self.info = state, state.room
        try:
            self.views = {view.seat: view for view in map(View.from_dict, state.views)}
            # At a shared keyboard, the room also asks a seat that can only pass in the opening.
            self._asked = {view["seat"] for view in state.views if view["must_choose"]}
            self._next_rules = Rules.from_dict(self.info.rules)
            dealt = any(event["type"] == "deal" for event in state.events)
        except (ValueError, TypeError, KeyError) as cause:
            # A newer server may play by a rule that this version does not have.
            raise Refusal("wrong_protocol", str(cause)) from None
        self.seats = [seat for seat in self.views if seat is not None]
        if dealt:
            self.deals += 1
        if len(self.seats) == 1:
            self.holder = self.seats[0]
        elif dealt or self.holder not in self.seats:
            self.holder = None

    @property
    def shared(self) -> bool:
        """True if several people share this keyboard."""
        return len(self.seats) > 1

    @property
    def playing(self) -> bool:
        return self.info.stage == "playing"

    @property
    def hosting(self) -> bool:
        return self.info.host in self.state.you

    def may(self, command: str) -> bool:
        """True for the host, and for any player while the room leaves this command open to all."""
        return self.hosting or (bool(self.state.you) and command in self.info.anyone_may)

    def claimed_name(self, player: str) -> str:
        """The name of the player whom a claim is for, who may not have been added yet."""
        names = (claim.name for claim in self.info.claims if claim.player == player)
        return next(names, None) or self.name_of(player)

    @property
    def rules(self) -> Rules:
        """The rules of the current game, or else of the next."""
        return self.view.rules if self.view and self.playing else self._next_rules

    @property
    def view(self) -> View | None:
        """The view that may be shown now. It has no hand while the keyboard is being passed."""
        if self.holder is not None or not self.shared:
            return self.views.get(self.holder)
        return spectator_view(self.views[self.seats[0]])

    def table(self, title: str = "") -> TableView | None:
        return TableView(view, self.players, title) if (view := self.view) else None

    @property
    def players(self) -> list[Player]:
        """The players, by seat."""
        players = {info.id: player_of(info) for info in self.info.players}
        return [players[id] for id in self.info.seats]

    @property
    def names(self) -> list[str]:
        """The players' names, by seat."""
        return [self.name_of(id) for id in self.info.seats]

    @property
    def own_name(self) -> str:
        return self.name_of(self.own_player)

    @property
    def asked(self) -> int | None:
        """The seat at this keyboard that has a choice to make now."""
        if not self.playing or self.info.paused:
            return None
        holder = self.holder
        declined = self._jump_declined_at == self.state.step
        if holder is not None and may_jump_in(self.views[holder]) and not declined:
            return holder
        waiting = [seat for seat in self.seats if self._must_choose(self.views[seat])]
        return holder if holder in waiting else next(iter(waiting), None)

    @property
    def decision(self) -> View | None:
        """The holder's view, if it is the holder who is asked."""
        return self.view if self.holder is not None and self.asked == self.holder else None

    @property
    def passing_to(self) -> int | None:
        """The seat that must be handed the keyboard."""
        return None if self.asked == self.holder else self.asked

    def decline_jump(self) -> None:
        self._jump_declined_at = self.state.step

    @property
    def own_player(self) -> str:
        """The id of whoever has the keyboard, or "" if that is not known."""
        if self.holder is not None:
            return self.info.seats[self.holder]
        return self.state.you[0] if len(self.state.you) == 1 else ""

    def name_of(self, player: str) -> str:
        return next((info.name for info in self.info.players if info.id == player), "")

    def player_named(self, typed: str) -> str:
        """The id of the player with this name, or "", which the room will refuse."""
        players = (info for info in self.info.players if not info.left)
        return next((info.id for info in players if info.name.casefold() == typed.casefold()), "")

    def _must_choose(self, view: View) -> bool:
        # In the swap the bots go first, so that people see what they have put face up.
        bots_first = view.phase == "swap" and self._bots_wait
        if bots_first and any(seat not in self.seats for seat in view.awaited):
            return False
        return view.seat in self._asked


def player_of(info: PlayerInfo) -> Player:
    return Player(info.name, info.bot, info.hat, info.losses, info.away, info.stand_in)


def spectator_view(view: View) -> View:
    """`view` without anything that only its own seat may see."""
    assert view.seat is not None
    seats, hidden = list(view.seats), list(view.hidden_up)
    if hidden:
        hidden[view.seat] = len(seats[view.seat].up)
        seats[view.seat] = seats[view.seat]._replace(up=())
    public = replace(view, seat=None, hand=(), moves=(), drawn=())
    return replace(public, seats=tuple(seats), hidden_up=tuple(hidden))

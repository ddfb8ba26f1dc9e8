"""`idiot play`: people at one keyboard, and bots."""

import time
from collections.abc import Sequence
from random import Random

from idiot import bots
from idiot.engine import Event, IllegalMove, Move
from idiot.game import Game, game_of, record_of, write_record
from idiot.terminal import advice, choices, ending, keyboard, lookups, telling
from idiot.terminal.night import Night
from idiot.terminal.orders import Order, read_move, read_order
from idiot.terminal.scene import Scene, may_jump_in, passes_unasked
from idiot.terminal.screen import Screen
from idiot.terminal.table import show_table

_RECAP = 12


class LocalTable:
    def __init__(self, screen: Screen, night: Night, seed: int | None, pause: float) -> None:
        self._screen, self._night, self._pause = screen, night, pause
        self._seeds = None if seed is None else Random(seed)
        levels = night.company.bots
        self._people = [seat for seat, level in enumerate(levels) if level is None]
        self._bots = {
            seat: bots.make(level, self._next_seed()) for seat, level in enumerate(levels) if level
        }
        self._shared = len(self._people) > 1
        # Whose hand may be on the screen.
        self._holder = self._people[0] if len(self._people) == 1 else None
        self._log: list[Event] = []
        self._told_up_to = dict.fromkeys(self._people, 0)
        self._save_failed = False

    @property
    def _game(self) -> Game:
        return self._night.game

    def run(self) -> None:
        """Play until someone quits, presses Ctrl-C or ends the input."""
        try:
            self._screen.say("terminal-welcome", "bold")
            self._wake_experts()
            while True:
                self._play_game()
                self._between_games()
        except (EOFError, KeyboardInterrupt):
            self._screen.line()
        finally:
            saved = self._save()
        if saved and self._game.idiot is None:
            self._screen.say("terminal-saved")
            self._screen.line(str(self._night.path), "dim")

    def _wake_experts(self) -> None:
        """Where the search kernel cannot load, `tactician` plays for them."""
        experts = [seat for seat in self._bots if self._night.company.bots[seat] == "expert"]
        if experts:
            advice.warn_of_wait(self._screen)
            try:
                bots.warm_up()
            except ImportError as cause:
                self._screen.say("terminal-no-search", "red", cause=str(cause))
                self._bots |= {seat: bots.make("tactician", self._next_seed()) for seat in experts}

    def _play_game(self) -> None:
        if not self._game.history:
            self._tell([Event("deal", self._game.view(None).dealer)])
        while self._game.idiot is None:
            if self._someone_jumps_in():
                continue
            seat = self._next_to_move()
            view = self._game.view(seat)
            if seat in self._bots:
                self._wait(1 if view.phase not in ("swap", "opening") else 1 / len(view.seats))
                self._play(self._bots[seat].choose(view), seat)
            # At a shared keyboard, to ask only those who hold the rank would give them away.
            elif passes_unasked(view) and not self._shared:
                self._play("pass", seat)
            else:
                self._take_turn(seat)

    def _next_to_move(self) -> int:
        """In the swap the bots go first, so that people see what they have put face up."""
        return min(self._scene(None).awaited(), key=lambda seat: seat in self._people)

    def _someone_jumps_in(self) -> bool:
        """People are always quicker than bots, whether to jump in or to take their own turn."""
        game, holder = self._game, self._holder
        if not game.rules.jump_in or game.phase != "play":
            return False
        if holder is not None and may_jump_in(game.view(holder)) and self._decide(holder):
            return True
        if game.turn in self._bots:
            for seat, bot in self._bots.items():
                if may_jump_in(view := game.view(seat)):
                    self._wait(1)
                    self._play(bot.choose(view), seat)
                    return True
        return False

    def _take_turn(self, seat: int) -> None:
        if seat == self._holder or self._hand_over(seat):
            self._wait(0.5 if self._log and self._log[-1].seat != seat else 0)
            self._decide(seat)

    def _hand_over(self, seat: int) -> bool:
        """The cover screen. False if someone jumped in meanwhile."""
        screen, name = self._screen, self._scene(None).name(seat)
        if self._holder is not None:
            self._wait(1.5)
        self._holder = None
        screen.clear()
        missed = self._log[self._told_up_to[seat] :][-_RECAP:]
        telling.tell(screen, self._night.players(), [e.seen_by(None).to_dict() for e in missed])
        self._save()
        keyboard.drop_typed_ahead()
        while True:
            screen.say("terminal-cover", "bold", name=name)
            order = read_order(keyboard.ask(screen))
            if order.word == "jump":
                if self._jump_by_name(order.rest):
                    return False
            elif not self._look_up(order, None):
                self._holder = seat
                return True

    def _decide(self, seat: int) -> bool:
        """Ask until the game has changed. False if a chance to jump in is let go."""
        screen, scene = self._screen, self._scene(seat)
        view = scene.view
        self._save()
        show_table(screen, scene, whole=False)
        choices.offer(screen, view)
        while True:
            order = read_order(keyboard.ask(screen, scene.name(seat)))
            if may_jump_in(view) and order in (("", ""), ("no", ""), ("pass", "")):
                return False
            if (move := read_move(order, view)) is not None:
                try:
                    self._play(move, seat)
                except IllegalMove as refused:
                    reason = telling.refusal(screen.words, refused.code, refused.details, "")
                    screen.show(screen.text(reason, "red"))
                    continue
                self._told_up_to[seat] = len(self._log)
                return True
            if order.word == "jump" and order.rest:
                if self._jump_by_name(order.rest):
                    return True
            elif order.word == "undo":
                if self._undo(seat):
                    return True
            elif order.word == "hint":
                advice.warn_of_wait(screen)
                advice.show_hint(screen, advice.hint_for(view))
            elif order == ("", ""):
                choices.offer(screen, view)
            elif not self._look_up(order, seat):
                lookups.not_understood(screen, order)

    def _jump_by_name(self, typed: str) -> bool:
        for seat in self._people:
            view = self._game.view(seat)
            if self._game.names[seat].casefold() == typed.casefold() and may_jump_in(view):
                self._play(view.moves[-1], seat)
                return True
        self._screen.say("terminal-no-jump", "red")
        return False

    def _undo(self, seat: int) -> bool:
        """Go back to this player's last real decision."""
        record = record_of(self._game)
        decisions = [
            number
            for number, ((mover, _), before) in enumerate(
                zip(record.moves, self._game.replay(), strict=False)
            )
            if mover == seat and not passes_unasked(before.view(seat))
        ]
        if self._shared or not decisions:
            self._screen.say("terminal-no-undo", "red")
            return False
        earlier = record._replace(moves=record.moves[: decisions[-1]])
        self._night.game = game_of(write_record(earlier))
        self._screen.say("notice-undone")
        return True

    def _look_up(self, order: Order, seat: int | None) -> bool:
        screen = self._screen
        match order.word:
            case "quit" | "leave":
                raise EOFError
            case "help":
                jumping = ["jump"] * (self._shared and self._game.rules.jump_in)
                undoing = ["undo"] * (not self._shared)
                lookups.show_help(screen, [*lookups.PLAYING, "board", *jumping, *undoing, "quit"])
            case "rules":
                lookups.show_rules(screen, self._game.rules, len(self._game.names))
            case "table":
                show_table(screen, self._scene(seat))
            case "pile":
                lookups.show_pile(screen, self._scene(seat))
            case "board":
                self._show_board()
            case _:
                return False
        return True

    def _between_games(self) -> None:
        screen, idiot = self._screen, self._game.turn
        self._wait(1)
        ending.crown(screen, self._night.players()[idiot])
        self._show_board()
        if self._save():
            screen.say("terminal-recorded", "dim")
            screen.line(str(self._night.path), "dim")
        keyboard.drop_typed_ahead()
        while True:
            screen.say("terminal-again", "bold")
            order = read_order(keyboard.ask(screen))
            if order in (("", ""), ("yes", ""), ("start", ""), ("play", "")):
                break
            if order.word == "no" or order.rest.lower() == "q":
                raise EOFError
            self._look_up(order, None)
        self._night = self._night.next_game(self._next_seed())
        self._log, self._told_up_to = [], dict.fromkeys(self._people, 0)
        if self._shared:
            self._holder = None

    def _show_board(self) -> None:
        players = self._night.players()
        idiots = [players[seat].name for seat, _ in self._night.idiots()]
        ending.show_board(self._screen, players, idiots)

    def _play(self, move: Move | str, seat: int) -> None:
        self._tell(self._game.play(move, seat))

    def _tell(self, events: Sequence[Event]) -> None:
        self._log += events
        seen = [event.seen_by(self._holder).to_dict() for event in events]
        telling.tell(self._screen, self._night.players(), seen)

    def _scene(self, seat: int | None) -> Scene:
        title = self._screen.words("terminal-title", game=len(self._night.company.idiots) + 1)
        return Scene(self._game.view(seat), self._night.players(), title)

    def _wait(self, share: float) -> None:
        """The bots hurry once no person is still in."""
        scene = self._scene(None)
        hurry = all(scene.is_out(seat) for seat in self._people)
        time.sleep(self._pause * share * (0.05 if hurry else 1))

    def _save(self) -> bool:
        """A full disk spoils the saving, which is said, and not the game."""
        try:
            self._night.save()
        except OSError as error:
            if not self._save_failed:
                cause = f"{error.filename}: {error.strerror}"
                self._screen.say("terminal-not-saved", "bold red", cause=cause)
            self._save_failed = True
        else:
            self._save_failed = False
        return not self._save_failed

    def _next_seed(self) -> int | None:
        return None if self._seeds is None else self._seeds.getrandbits(32)

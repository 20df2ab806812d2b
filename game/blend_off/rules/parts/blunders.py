"""Blunders, the call that catches them, and sitting out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.fruit import (
    FRUITS,
    Mix,
    fits,
)
from game.blend_off.rules.match import BlendMatch, Deed, Timer, require
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.parts.dice import Dice
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.view import Blunder, Frozen, SittingOut


def _open(player: SeatState) -> list[Blunder]:
    return [*player.blunders.values(), *([player.faulty_blend] if player.faulty_blend else [])]


class Blunders:
    def __init__(self, match: BlendMatch, blenders: Blenders, dice: Dice) -> None:
        self._match = match
        self._blenders = blenders
        self._dice = dice
        self._calls_excused_until = -1

    def call(self, player: SeatState) -> Deed:
        rivals = [rival for rival in self._match.players if rival is not player]
        if blunders := [blunder for rival in rivals for blunder in _open(rival)]:
            return partial(self._catch, player.seat, blunders)
        require(self._match.tick > self._calls_excused_until, Reason.SETTLED)
        return partial(self._freeze, player)

    def timers(self) -> Iterator[Timer]:
        for player in self._match.players:
            if player.frozen:
                yield player.frozen.until, partial(self._thaw, player)
            if player.out and player.out.until is not None:
                yield player.out.until, partial(self._release, player, "time")
            if player.blunders or player.faulty_blend:
                yield from self._blunder_timers(player)

    def _blunder_timers(self, player: SeatState) -> Iterator[Timer]:
        for blunder in _open(player):
            noticed = blunder.since + self._match.terms.ticks(self._match.timings.smoke)
            if self._match.terms.on("referee"):
                yield noticed, partial(self._catch, None, _open(player))
            elif self._match.terms.on("smoke") and not blunder.smoking:
                yield noticed, partial(self._smoke, player, blunder)
        if faulty := player.faulty_blend:
            safe = faulty.since + self._match.terms.ticks(self._match.timings.faulty_blend)
            yield safe, partial(self._clear, player, faulty)

    def poured(self, player: SeatState, into: int, *, mixed: bool) -> None:
        """An open blunder goes with its fruit. Pouring into an empty blender makes no new mix."""
        if moved := player.blunders.pop(1 - into, None):
            player.blunders.setdefault(into, structs.replace(moved, side=into))
        if mixed:
            self.judge(player, into, "pour")

    def judge(self, player: SeatState, side: int, cause: Literal["take", "pour"]) -> None:
        mix = player.mixes[side]
        if not (side in player.blunders or self._blenders.wanted(player, mix)):
            player.blunders[side] = Blunder(player.seat, side, cause, mix, self._match.tick)
            self._match.emit(ev.Blundered(player.blunders[side]))

    def emptied(self, player: SeatState, side: int) -> None:
        if player.blunders.pop(side, None):
            self._excuse_calls()

    def blended_wrongly(self, player: SeatState, side: int, mix: Mix) -> None:
        player.faulty_blend = Blunder(player.seat, side, "blend", mix, self._match.tick)
        self._match.emit(ev.Blundered(player.faulty_blend))

    def served(self, player: SeatState) -> None:
        for rival in self._match.players:
            if rival.out and rival is not player:
                self._release(rival, "blend")

    def orders_changed(self) -> None:
        recipes = [order.recipe for order in self._match.row.orders.values()]
        for player in self._match.players:
            for side, blunder in list(player.blunders.items()):
                if any(fits(player.mixes[side], recipe) for recipe in recipes):
                    self._clear(player, blunder)

    def _clear(self, player: SeatState, blunder: Blunder) -> None:
        if blunder.cause == "blend":
            player.faulty_blend = None
        else:
            del player.blunders[blunder.side]
        self._excuse_calls()
        self._match.emit(ev.BlunderCleared(player.seat, blunder.side))

    def _excuse_calls(self) -> None:
        self._calls_excused_until = self._match.after(self._match.timings.call_grace)

    def _smoke(self, player: SeatState, blunder: Blunder) -> None:
        smoking = structs.replace(blunder, smoking=True)
        if blunder.cause == "blend":
            player.faulty_blend = smoking
        else:
            player.blunders[blunder.side] = smoking
        self._match.emit(ev.Smoked(player.seat, blunder.side))

    def _catch(self, caller: int | None, blunders: Sequence[Blunder]) -> None:
        self._match.emit(ev.Caught(caller, tuple(blunders)))
        self._excuse_calls()
        until = self._match.after(self._match.timings.sit_out) if self._match.terms.clocks else None
        for blunder in blunders:
            player = self._match.players[blunder.seat]
            if blunder.cause == "blend":
                player.faulty_blend = None
            else:
                self._blenders.empty(player, blunder.side, "caught")
            self._dice.spend(player)
            player.out = SittingOut(blunder, caller, self._match.tick, until)
        if all(player.out for player in self._match.players):
            self.restart()

    def locked_out(self) -> bool:
        """Those sitting out wait for a blend, and hold fruit without which there can be none."""
        held = [fruit for p in self._match.players if p.out for mix in p.mixes for fruit in mix]
        return bool(held) and not any(
            len(order.recipe) <= len(FRUITS) * self._match.pile - len(held)
            and all(
                order.recipe.count(fruit) <= self._match.pile - held.count(fruit) for fruit in held
            )
            for order in self._match.row.orders.values()
        )

    def restart(self) -> None:
        for player in self._match.players:
            if player.out:
                self._release(player, "restart")
        self._match.count_down("restart")

    def _release(self, player: SeatState, cause: Literal["blend", "time", "restart"]) -> None:
        player.out = None
        self._match.emit(ev.Released(player.seat, cause))

    def _freeze(self, player: SeatState) -> None:
        player.frozen = Frozen(self._match.tick, self._match.after(self._match.timings.freeze))
        self._match.emit(ev.FalseCall(player.seat, player.frozen.until))

    def _thaw(self, player: SeatState) -> None:
        player.frozen = None
        self._match.emit(ev.Thawed(player.seat))

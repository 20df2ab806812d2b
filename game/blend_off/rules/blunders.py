"""Blunders, the call that catches them, and sitting out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Call, Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.dice import DiceTable
from game.blend_off.rules.fruit import Fruit, fits
from game.blend_off.rules.player import Player
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.table import Deed, Timer, require
from game.blend_off.rules.view import Blunder, Frozen, SittingOut
from game.core.match import Event


def _open(player: Player) -> list[Blunder]:
    return [*player.blunders.values(), *([player.faulty_blend] if player.faulty_blend else [])]


class BlunderTable(DiceTable):
    """None of this applies in a tiebreak."""

    _calls_excused_until = -1

    def _rule(self, player: Player, action: Move) -> Deed:
        require(not player.frozen, Reason.FROZEN)
        if isinstance(action, Call) and not self.tied:
            rivals = [rival for rival in self.players if rival is not player]
            if blunders := [blunder for rival in rivals for blunder in _open(rival)]:
                return partial(self._catch, player.seat, blunders)
            require(self.tick > self._calls_excused_until, Reason.SETTLED)
            return partial(self._freeze, player)
        require(not player.out, Reason.SITTING_OUT)
        return super()._rule(player, action)

    def _candidates(self, player: Player) -> Iterator[Move]:
        yield from super()._candidates(player)
        yield Call()

    def _timers(self) -> Iterator[Timer]:
        yield from super()._timers()
        for player in self.players:
            if player.frozen:
                yield player.frozen.until, partial(self._thaw, player)
            if player.out and player.out.until is not None:
                yield player.out.until, partial(self._release, player, "time")
            if player.blunders or player.faulty_blend:
                yield from self._blunder_timers(player)

    def _blunder_timers(self, player: Player) -> Iterator[Timer]:
        for blunder in _open(player):
            noticed = blunder.since + self.terms.ticks(self.timings.smoke)
            if self.terms.on("referee"):
                yield noticed, partial(self._catch, None, _open(player))
            elif self.terms.on("smoke") and not blunder.smoking:
                yield noticed, partial(self._smoke, player, blunder)
        if faulty := player.faulty_blend:
            safe = faulty.since + self.terms.ticks(self.timings.faulty_blend)
            yield safe, partial(self._clear, player, faulty)

    def _collect(self, player: Player, side: int, fruit: Fruit, dice: tuple[int, ...] = ()) -> None:
        super()._collect(player, side, fruit, dice)
        self._judge(player, side, "take")

    def _pour(self, player: Player, into: int) -> None:
        """An open blunder goes with its fruit. Pouring into an empty blender makes no new mix."""
        mixes = bool(player.mixes[into])
        super()._pour(player, into)
        if moved := player.blunders.pop(1 - into, None):
            player.blunders.setdefault(into, structs.replace(moved, side=into))
        if mixes:
            self._judge(player, into, "pour")

    def _judge(self, player: Player, side: int, cause: Literal["take", "pour"]) -> None:
        mix = player.mixes[side]
        if not (self.tied or side in player.blunders or self._wanted(player, mix)):
            player.blunders[side] = Blunder(player.seat, side, cause, mix, self.tick)
            self._emit(ev.Blundered(player.blunders[side]))

    def _empty(self, player: Player, side: int, cause: ev.Loss) -> None:
        super()._empty(player, side, cause)
        if player.blunders.pop(side, None):
            self._excuse_calls()

    def _fail_blend(self, player: Player, nearest: Order | None, side: int) -> None:
        mix = player.mixes[side]
        super()._fail_blend(player, nearest, side)
        if not self.tied:
            player.faulty_blend = Blunder(player.seat, side, "blend", mix, self.tick)
            self._emit(ev.Blundered(player.faulty_blend))
            if nearest:
                self._orders_changed(self.row.put_back(nearest, self.tick))

    def _orders_changed(self, events: Sequence[Event]) -> None:
        self._emit(*events)
        recipes = [order.recipe for order in self.row.orders.values()]
        for player in self.players:
            for side, blunder in list(player.blunders.items()):
                if any(fits(player.mixes[side], recipe) for recipe in recipes):
                    self._clear(player, blunder)

    def _clear(self, player: Player, blunder: Blunder) -> None:
        if blunder.cause == "blend":
            player.faulty_blend = None
        else:
            del player.blunders[blunder.side]
        self._excuse_calls()
        self._emit(ev.BlunderCleared(player.seat, blunder.side))

    def _excuse_calls(self) -> None:
        self._calls_excused_until = self._after(self.timings.call_grace)

    def _smoke(self, player: Player, blunder: Blunder) -> None:
        smoking = structs.replace(blunder, smoking=True)
        if blunder.cause == "blend":
            player.faulty_blend = smoking
        else:
            player.blunders[blunder.side] = smoking
        self._emit(ev.Smoked(player.seat, blunder.side))

    def _catch(self, caller: int | None, blunders: Sequence[Blunder]) -> None:
        self._emit(ev.Caught(caller, tuple(blunders)))
        self._excuse_calls()
        until = self._after(self.timings.sit_out) if self.terms.clocks else None
        for blunder in blunders:
            player = self.players[blunder.seat]
            if blunder.cause == "blend":
                player.faulty_blend = None
            else:
                self._empty(player, blunder.side, "caught")
            self._spend_die(player)
            player.out = SittingOut(blunder, caller, self.tick, until)
        if all(player.out for player in self.players):
            self._restart()

    def _restart(self) -> None:
        for player in self.players:
            if player.out:
                self._release(player, "restart")
        self._count_down("restart")

    def _release(self, player: Player, cause: Literal["blend", "time", "restart"]) -> None:
        player.out = None
        self._emit(ev.Released(player.seat, cause))

    def _freeze(self, player: Player) -> None:
        player.frozen = Frozen(self.tick, self._after(self.timings.freeze))
        self._emit(ev.FalseCall(player.seat, player.frozen.until))

    def _thaw(self, player: Player) -> None:
        player.frozen = None
        self._emit(ev.Thawed(player.seat))

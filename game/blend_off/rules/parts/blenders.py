"""Filling, emptying and blending: the same in every way to play."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Dump, Move, Pour, Throw
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import (
    CAPACITY,
    Fruit,
    Mix,
    fits,
    matches,
    one_off,
)
from game.blend_off.rules.match import BlendMatch, Deed, Timer, require
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState, merit
from game.blend_off.rules.view import Blending


class Blenders:
    def __init__(
        self, match: BlendMatch, on_emptied: Callable[[SeatState, int], None] | None = None
    ) -> None:
        self._match = match
        self._on_emptied = on_emptied

    def candidates(self, player: SeatState) -> Iterator[Move]:
        if not any(player.mixes):
            return
        yield Blend()
        for side in range(len(player.mixes)):
            yield Dump(side)
            yield Pour(side)

    def timers(self, end_blend: Callable[[SeatState, Blending], None]) -> Iterator[Timer]:
        for player in self._match.players:
            if player.blending:
                yield player.blending.until, partial(end_blend, player, player.blending)

    def _mix(self, player: SeatState, side: int) -> Mix:
        require(0 <= side < len(player.mixes), Reason.NO_SUCH_BLENDER)
        return player.mixes[side]

    def wanted(self, player: SeatState, mix: Mix) -> bool:
        """The mix fits an order that is showing, or was a moment ago."""
        recipes = [order.recipe for order in self._match.visible(player)]
        recipes += self._match.row.gone_since(
            self._match.tick - self._match.terms.ticks(self._match.timings.order_grace)
        )
        return any(fits(mix, recipe) for recipe in recipes)

    def _check_mix(self, player: SeatState, mix: Mix) -> None:
        require(len(mix) <= CAPACITY, Reason.FULL)
        if self._match.terms.helps(player.seat, "guard"):
            require(self.wanted(player, mix), Reason.GUARDED)

    def dump(self, player: SeatState, side: int) -> Deed:
        require(self._mix(player, side), Reason.EMPTY)
        return partial(self.empty, player, side, "dump")

    def blend(self, player: SeatState) -> Deed:
        """For a way to play in which a wrong blend only empties the blender."""
        if claim := self.claim(player):
            return partial(self.begin_blend, player, *claim)
        return partial(self.fail_blend, player, *self.mistake(player))

    def check_pour(self, player: SeatState, into: int) -> None:
        require(len(player.mixes) > 1, Reason.NOT_IN_THIS_GAME)
        mix = self._mix(player, into)
        require(player.mixes[1 - into], Reason.EMPTY)
        self._check_mix(player, mix + player.mixes[1 - into])

    def check_take(self, player: SeatState, side: int, fruit: Fruit) -> None:
        mix = self._mix(player, side)
        require(player.supply[fruit], Reason.SOLD_OUT)
        self._check_mix(player, (*mix, fruit))

    def collect(
        self, player: SeatState, side: int, fruit: Fruit, dice: tuple[int, ...] = ()
    ) -> None:
        player.supply[fruit] -= 1
        player.mixes[side] += (fruit,)
        self._match.emit(ev.Took(player.seat, side, fruit, dice))

    def pour(self, player: SeatState, into: int) -> None:
        poured, player.mixes[1 - into] = player.mixes[1 - into], ()
        player.mixes[into] += poured
        self._match.emit(ev.Poured(player.seat, into, poured))

    def empty(self, player: SeatState, side: int, cause: ev.Loss) -> None:
        mix, player.mixes[side] = player.mixes[side], ()
        for fruit in mix:
            player.supply[fruit] += 1
        if mix:
            self._match.emit(ev.Emptied(player.seat, side, mix, cause))
        if self._on_emptied:
            self._on_emptied(player, side)

    def empty_all(self, player: SeatState, cause: ev.Loss) -> None:
        for side in range(len(player.mixes)):
            self.empty(player, side, cause)

    def claim(self, player: SeatState, contested: int | None = None) -> tuple[Order, int] | None:
        """The order and the side that Blend claims, or None for a wrong blend.

        `contested` is the id of an order that may be claimed although it is reserved.
        """
        require(any(player.mixes), Reason.EMPTY)
        matched = [
            (order, side)
            for order in self._match.visible(player)
            for side, mix in enumerate(player.mixes)
            if matches(mix, order.recipe)
        ]
        if claims := [c for c in matched if c[0].reserved_by is None or c[0].id == contested]:
            return max(claims, key=lambda c: merit(c[0]))
        gone = self._match.row.gone_since(
            self._match.tick - self._match.terms.ticks(self._match.timings.too_late)
        )
        just_missed = any(matches(mix, recipe) for mix in player.mixes for recipe in gone)
        require(not matched and not just_missed, Reason.TOO_LATE)
        return None

    def mistake(self, player: SeatState) -> tuple[Order | None, int]:
        """For a wrong blend: the order that it was one fruit off, and the side that is lost."""
        require(not self._match.terms.helps(player.seat, "guard"), Reason.GUARDED)
        near = [
            (order, side)
            for order in self._match.visible(player)
            for side, mix in enumerate(player.mixes)
            if order.reserved_by is None and one_off(mix, order.recipe)
        ]
        if near:
            return max(near, key=lambda c: merit(c[0]))
        return None, player.mixes.index(max(player.mixes, key=len))

    def fail_blend(self, player: SeatState, nearest: Order | None, side: int) -> None:
        self._match.emit(ev.BlendFailed(player.seat, side, player.mixes[side], nearest))
        self.empty(player, side, "faulty-blend")

    def begin_blend(self, player: SeatState, order: Order, side: int) -> None:
        until = self._match.after(self._match.timings.blend)
        self._match.row.reserve(order.id, player.seat)
        player.blending = Blending(side, order.id, self._match.tick, until)
        self._match.emit(ev.BlendBegan(player.seat, side, order.id, player.mixes[side], until))

    def end_blend(self, player: SeatState, blending: Blending) -> Order:
        order = structs.replace(self._match.row.orders[blending.order], reserved_by=None)
        self._match.row.remove(order, self._match.tick)
        player.stars += order.stars
        player.filled += (order,)
        self.pour_glass(player, blending, order)
        return order

    def pour_glass(self, player: SeatState, blending: Blending, order: Order) -> None:
        player.blending = None
        self._match.emit(ev.Blended(player.seat, blending.side, order, player.mixes[blending.side]))
        self.empty(player, blending.side, "blend")

    def throws(self, player: SeatState) -> Iterator[Throw]:
        for rival in self._match.players:
            if rival is not player:
                yield from (Throw(rival.seat, side) for side in range(len(rival.mixes)))

    def check_throw(self, player: SeatState, throw: Throw) -> None:
        seated = 0 <= throw.victim < len(self._match.players)
        require(seated and throw.victim != player.seat, Reason.NOT_A_RIVAL)
        victim = self._match.players[throw.victim]
        require(self._mix(victim, throw.side), Reason.EMPTY)
        require(not victim.blending, Reason.VICTIM_BLENDING)

    def throw(self, player: SeatState, throw: Throw) -> None:
        self._match.emit(ev.CheeseThrown(player.seat, throw.victim, throw.side))
        self.empty(self._match.players[throw.victim], throw.side, "cheese")

    def earns_cheese(self, player: SeatState, fruit: Fruit) -> bool:
        """A pile that the player emptied alone earns nothing, or the cheese could be farmed."""
        held = sum(mix.count(fruit) for mix in player.mixes)
        return (
            self._match.cheese is not None and not player.supply[fruit] and held < self._match.pile
        )

"""Filling, emptying and blending: the same in every way to play."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Dump, Move, Pour, Throw
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import CAPACITY, Fruit, Mix, fits, matches, one_off
from game.blend_off.rules.player import Player, merit
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.table import Deed, Table, Timer, require
from game.blend_off.rules.view import Blending
from game.core.match import Refused


class BlenderTable(Table):
    @abstractmethod
    def _served(self, player: Player, order: Order) -> None:
        """What follows a successful blend."""

    def _rule(self, player: Player, action: Move) -> Deed:
        match action:
            case Dump(side):
                require(self._mix(player, side), Reason.EMPTY)
                return partial(self._empty, player, side, "dump")
            case Pour(into):
                require(len(player.mixes) > 1, Reason.NOT_IN_THIS_GAME)
                mix = self._mix(player, into)
                require(player.mixes[1 - into], Reason.EMPTY)
                self._check_mix(player, mix + player.mixes[1 - into])
                return partial(self._pour, player, into)
            case Blend():
                return self._blend_rule(player)
        raise Refused(Reason.NOT_IN_THIS_GAME)

    def _candidates(self, player: Player) -> Iterator[Move]:
        yield Blend()
        for side in range(len(player.mixes)):
            yield Dump(side)
            yield Pour(side)

    def _timers(self) -> Iterator[Timer]:
        for player in self.players:
            if player.blending:
                yield player.blending.until, partial(self._end_blend, player, player.blending)
        yield from super()._timers()

    def _mix(self, player: Player, side: int) -> Mix:
        require(0 <= side < len(player.mixes), Reason.NO_SUCH_BLENDER)
        return player.mixes[side]

    def _wanted(self, player: Player, mix: Mix) -> bool:
        """The mix fits an order that is showing, or was a moment ago."""
        recipes = [order.recipe for order in self._visible(player)]
        recipes += self.row.gone_since(self.tick - self.terms.ticks(self.timings.order_grace))
        return any(fits(mix, recipe) for recipe in recipes)

    def _check_mix(self, player: Player, mix: Mix) -> None:
        require(len(mix) <= CAPACITY, Reason.FULL)
        if self.terms.helps(player.seat, "guard"):
            require(self._wanted(player, mix), Reason.GUARDED)

    def _check_take(self, player: Player, side: int, fruit: Fruit) -> None:
        mix = self._mix(player, side)
        require(player.supply[fruit], Reason.SOLD_OUT)
        self._check_mix(player, (*mix, fruit))

    def _collect(self, player: Player, side: int, fruit: Fruit, dice: tuple[int, ...] = ()) -> None:
        player.supply[fruit] -= 1
        player.mixes[side] += (fruit,)
        self._emit(ev.Took(player.seat, side, fruit, dice))

    def _pour(self, player: Player, into: int) -> None:
        poured, player.mixes[1 - into] = player.mixes[1 - into], ()
        player.mixes[into] += poured
        self._emit(ev.Poured(player.seat, into, poured))

    def _empty(self, player: Player, side: int, cause: ev.Loss) -> None:
        mix, player.mixes[side] = player.mixes[side], ()
        for fruit in mix:
            player.supply[fruit] += 1
        if mix:
            self._emit(ev.Emptied(player.seat, side, mix, cause))

    def _claimable(self, order: Order) -> bool:
        return order.reserved_by is None

    def _blend_rule(self, player: Player) -> Deed:
        require(any(player.mixes), Reason.EMPTY)
        matched = [
            (order, side)
            for order in self._visible(player)
            for side, mix in enumerate(player.mixes)
            if matches(mix, order.recipe)
        ]
        if claims := [claim for claim in matched if self._claimable(claim[0])]:
            return partial(self._begin_blend, player, *max(claims, key=lambda c: merit(c[0])))
        gone = self.row.gone_since(self.tick - self.terms.ticks(self.timings.too_late))
        just_missed = any(matches(mix, recipe) for mix in player.mixes for recipe in gone)
        require(not matched and not just_missed, Reason.TOO_LATE)
        return self._faulty_blend_rule(player)

    def _faulty_blend_rule(self, player: Player) -> Deed:
        require(not self.terms.helps(player.seat, "guard"), Reason.GUARDED)
        near = [
            (order, side)
            for order in self._visible(player)
            for side, mix in enumerate(player.mixes)
            if order.reserved_by is None and one_off(mix, order.recipe)
        ]
        if near:
            return partial(self._fail_blend, player, *max(near, key=lambda c: merit(c[0])))
        return partial(
            self._fail_blend, player, None, player.mixes.index(max(player.mixes, key=len))
        )

    def _fail_blend(self, player: Player, nearest: Order | None, side: int) -> None:
        self._emit(ev.BlendFailed(player.seat, side, player.mixes[side], nearest))
        self._empty(player, side, "faulty-blend")

    def _begin_blend(self, player: Player, order: Order, side: int) -> None:
        until = self._after(self.timings.blend)
        self.row.reserve(order.id, player.seat)
        player.blending = Blending(side, order.id, self.tick, until)
        self._emit(ev.BlendBegan(player.seat, side, order.id, player.mixes[side], until))

    def _end_blend(self, player: Player, blending: Blending) -> None:
        order = structs.replace(self.row.orders[blending.order], reserved_by=None)
        self.row.remove(order, self.tick)
        player.stars += order.stars
        player.filled += (order,)
        self._pour_glass(player, blending, order)
        self._served(player, order)

    def _pour_glass(self, player: Player, blending: Blending, order: Order) -> None:
        player.blending = None
        self._emit(ev.Blended(player.seat, blending.side, order, player.mixes[blending.side]))
        self._empty(player, blending.side, "blend")

    def _throws(self, player: Player) -> Iterator[Throw]:
        for rival in self.players:
            if rival is not player:
                yield from (Throw(rival.seat, side) for side in range(len(rival.mixes)))

    def _check_throw(self, player: Player, throw: Throw) -> None:
        seated = 0 <= throw.victim < len(self.players)
        require(seated and throw.victim != player.seat, Reason.NOT_A_RIVAL)
        victim = self.players[throw.victim]
        require(self._mix(victim, throw.side), Reason.EMPTY)
        require(not victim.blending, Reason.VICTIM_BLENDING)

    def _throw(self, player: Player, throw: Throw) -> None:
        self._emit(ev.CheeseThrown(player.seat, throw.victim, throw.side))
        self._empty(self.players[throw.victim], throw.side, "cheese")

    def _earns_cheese(self, player: Player, fruit: Fruit) -> bool:
        """A pile that the player emptied alone earns nothing, or the cheese could be farmed."""
        held = sum(mix.count(fruit) for mix in player.mixes)
        return self.cheese is not None and not player.supply[fruit] and held < self.pile

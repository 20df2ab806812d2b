"""Play without turns: a die for each seat, and the cheese fruit that it can bring."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Roll, Take, Throw
from game.blend_off.rules.blenders import BlenderTable
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit
from game.blend_off.rules.player import Player
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.table import Deed, Timer, require
from game.blend_off.rules.view import Cheese, Die, Outcome
from game.core.match import Refused

_IN_STOCK = Cheese()


class DiceTable(BlenderTable):
    def _rule(self, player: Player, action: Move) -> Deed:
        match action:
            case Roll():
                if player.die:
                    require(player.die.outcome, Reason.ROLLING)
                    require(self.tick >= player.die.ready, Reason.TOO_SOON)
                return partial(self._roll, player)
            case Take(side, chosen):
                fruit = self._offered(player.die, chosen)
                self._check_take(player, side, fruit)
                return partial(self._take, player, side, fruit)
            case Throw() if self.cheese:
                require(self.cheese.holder == player.seat, Reason.NO_CHEESE)
                self._check_throw(player, action)
                return partial(self._throw, player, action)
        return super()._rule(player, action)

    def _candidates(self, player: Player) -> Iterator[Move]:
        yield Roll()
        offer = player.die.offer if player.die else None
        for side in range(len(player.mixes)):
            if offer == "fruit":
                yield Take(side)
            elif offer == "wild":
                yield from (Take(side, fruit) for fruit in FRUITS)
        if offer == "cheese":
            yield from self._throws(player)
        yield from super()._candidates(player)

    def _timers(self) -> Iterator[Timer]:
        yield from super()._timers()
        if self.cheese and self.cheese.back is not None:
            yield self.cheese.back, self._return_cheese
        for player in self.players:
            if player.die and not player.die.outcome:
                yield player.die.lands, self._land

    @staticmethod
    def _offered(die: Die | None, chosen: Fruit | None) -> Fruit:
        if die is None or die.spent:
            raise Refused(Reason.ROLL_FIRST)
        require(die.outcome, Reason.ROLLING)
        require(die.outcome in ("fruit", "wild"), Reason.BLANK)
        if die.face != ANY:
            require(chosen in (None, die.face), Reason.NOT_ROLLED)
            return die.face
        if chosen is None:
            raise Refused(Reason.CHOOSE_FRUIT)
        return chosen

    def _roll(self, player: Player) -> None:
        self._drop_cheese(player)
        lands = self._after(self.timings.roll)
        ready = lands + self.terms.ticks(self.timings.face)
        player.die = Die(self._roll_face(player), self.tick, lands, ready)
        self._emit(ev.Rolled(player.seat, player.die.face, lands))

    def _land(self) -> None:
        """Dice that land together may both earn the one cheese, so their order is drawn."""
        landing = {
            player.seat: player.die
            for player in self.players
            if player.die and not player.die.outcome and player.die.lands <= self.tick
        }
        for seat in sorted(landing, key=self._precedence().index) if len(landing) > 1 else landing:
            player, die = self.players[seat], landing[seat]
            outcome = self._outcome(player, die)
            if outcome == "cheese":
                self.cheese = Cheese(holder=seat)
            player.die = structs.replace(die, outcome=outcome)
            self._emit(ev.Landed(seat, die.face, outcome))

    def _outcome(self, player: Player, die: Die) -> Outcome:
        if die.face == ANY:
            return "wild"
        if player.supply[die.face]:
            return "fruit"
        if self.cheese == _IN_STOCK and not die.spent and self._earns_cheese(player, die.face):
            return "cheese"
        return "blank"

    def _take(self, player: Player, side: int, fruit: Fruit) -> None:
        self._spend_die(player)
        self._collect(player, side, fruit)

    def _spend_die(self, player: Player) -> None:
        self._drop_cheese(player)
        if player.die:
            player.die = structs.replace(player.die, spent=True)

    def _drop_cheese(self, player: Player) -> None:
        if self.cheese and self.cheese.holder == player.seat:
            self.cheese = _IN_STOCK

    def _throw(self, player: Player, throw: Throw) -> None:
        self._spend_die(player)
        self.cheese = Cheese(back=self._after(self.timings.cheese_away))
        super()._throw(player, throw)

    def _return_cheese(self) -> None:
        self.cheese = _IN_STOCK
        self._emit(ev.CheeseReturned())

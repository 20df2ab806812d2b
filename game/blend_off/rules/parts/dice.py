"""Play without turns: a die for each seat, and the cheese fruit that it can bring."""

from collections.abc import Iterator

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Roll, Take, Throw
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit
from game.blend_off.rules.match import BlendMatch, Timer, require
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.view import Cheese, Die, Outcome
from game.core.match import Refused

_IN_STOCK = Cheese()


class Dice:
    def __init__(self, match: BlendMatch, blenders: Blenders) -> None:
        self._match = match
        self._blenders = blenders

    def candidates(self, player: SeatState) -> Iterator[Move]:
        yield Roll()
        offer = player.die.offer if player.die else None
        for side in range(len(player.mixes)):
            if offer == "fruit":
                yield Take(side)
            elif offer == "wild":
                yield from (Take(side, fruit) for fruit in FRUITS)
        if offer == "cheese":
            yield from self._blenders.throws(player)

    def timers(self) -> Iterator[Timer]:
        if self._match.cheese and self._match.cheese.back is not None:
            yield self._match.cheese.back, self._return_cheese
        for player in self._match.players:
            if player.die and not player.die.outcome:
                yield player.die.lands, self._land

    def check_roll(self, player: SeatState) -> None:
        if player.die:
            require(player.die.outcome, Reason.ROLLING)
            require(self._match.tick >= player.die.ready, Reason.TOO_SOON)

    def check_take(self, player: SeatState, side: int, chosen: Fruit | None) -> Fruit:
        """Returns the fruit that would be taken."""
        fruit = self._offered(player.die, chosen)
        self._blenders.check_take(player, side, fruit)
        return fruit

    def check_throw(self, player: SeatState, throw: Throw) -> None:
        require(self._match.cheese and self._match.cheese.holder == player.seat, Reason.NO_CHEESE)
        self._blenders.check_throw(player, throw)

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

    def roll(self, player: SeatState) -> None:
        self._drop_cheese(player)
        lands = self._match.after(self._match.timings.roll)
        ready = lands + self._match.terms.ticks(self._match.timings.face)
        player.die = Die(self._match.roll_face(player), self._match.tick, lands, ready)
        self._match.emit(ev.Rolled(player.seat, player.die.face, lands))

    def _land(self) -> None:
        """Dice that land together may both earn the one cheese, so their order is drawn."""
        landing = {
            player.seat: player.die
            for player in self._match.players
            if player.die and not player.die.outcome and player.die.lands <= self._match.tick
        }
        for seat in (
            sorted(landing, key=self._match.precedence().index) if len(landing) > 1 else landing
        ):
            player, die = self._match.players[seat], landing[seat]
            outcome = self._outcome(player, die)
            if outcome == "cheese":
                self._match.cheese = Cheese(holder=seat)
            player.die = structs.replace(die, outcome=outcome)
            self._match.emit(ev.Landed(seat, die.face, outcome))

    def _outcome(self, player: SeatState, die: Die) -> Outcome:
        if die.face == ANY:
            return "wild"
        if player.supply[die.face]:
            return "fruit"
        if (
            self._match.cheese == _IN_STOCK
            and not die.spent
            and self._blenders.earns_cheese(player, die.face)
        ):
            return "cheese"
        return "blank"

    def take(self, player: SeatState, side: int, fruit: Fruit) -> None:
        self.spend(player)
        self._blenders.collect(player, side, fruit)

    def spend(self, player: SeatState) -> None:
        self._drop_cheese(player)
        if player.die:
            player.die = structs.replace(player.die, spent=True)

    def _drop_cheese(self, player: SeatState) -> None:
        if self._match.cheese and self._match.cheese.holder == player.seat:
            self._match.cheese = _IN_STOCK

    def throw(self, player: SeatState, throw: Throw) -> None:
        self.spend(player)
        self._match.cheese = Cheese(back=self._match.after(self._match.timings.cheese_away))
        self._blenders.throw(player, throw)

    def _return_cheese(self) -> None:
        self._match.cheese = _IN_STOCK
        self._match.emit(ev.CheeseReturned())

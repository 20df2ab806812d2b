"""Rush Hour: one team serves a queue that grows less patient, until three have walked out."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules.actions import Blend, Dump, Move, Pass, Pour, Roll, Take
from game.blend_off.rules.match import BlendMatch, Deed, Timer
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.parts.customers import Customers
from game.blend_off.rules.parts.dice import Dice
from game.blend_off.rules.parts.passing import Passing
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Blending, View
from game.core.errors import BadInput
from game.core.match import Refused
from game.core.setup import Setup
from game.core.text import tr


class RushHour(BlendMatch):
    mode = "rush-hour"

    def __init__(self, setup: Setup) -> None:
        terms = Terms(setup)
        if (rules := terms.content.rush_hour) is None:
            raise BadInput(tr("the match's content has no rush_hour table"))
        super().__init__(setup, terms, pile=deal.shared_pile(terms.seats, cheese=False), blenders=2)
        cards = deal.cards_in_play(terms, terms.content.deck.cards, self.pile)
        self._customers = Customers(self, rules, cards, self._chance, self._customer_left)
        self.row = self._customers.row
        self._blenders = Blenders(self)
        self._dice = Dice(self, self._blenders)
        self._passing = Passing(self)

    def _rule(self, player: SeatState, action: Move) -> Deed:
        match action:
            case Roll():
                self._dice.check_roll(player)
                return partial(self._dice.roll, player)
            case Take(side, chosen):
                fruit = self._dice.check_take(player, side, chosen)
                return partial(self._dice.take, player, side, fruit)
            case Dump(side):
                return self._blenders.dump(player, side)
            case Pour(into):
                self._blenders.check_pour(player, into)
                return partial(self._blenders.pour, player, into)
            case Pass():
                self._passing.check(player, action)
                return partial(self._passing.hand_over, player, action)
            case Blend():
                return self._blenders.blend(player)
        raise Refused(Reason.NOT_IN_THIS_GAME)

    def _candidates(self, player: SeatState) -> Iterator[Move]:
        yield from self._dice.candidates(player)
        yield from self._blenders.candidates(player)
        yield from self._passing.candidates(player)

    def _timers(self) -> Iterator[Timer]:
        yield from self._blenders.timers(self._end_blend)
        yield from super()._timers()
        yield from self._dice.timers()
        yield from self._customers.timers()

    def _end_blend(self, player: SeatState, blending: Blending) -> None:
        order = self._blenders.end_blend(player, blending)
        self.emit(*self.row.deal(order.slot, self.tick))
        self._customer_left()

    def _customer_left(self) -> None:
        if self._customers.had_enough:
            self.finish("walk-outs", "walk-outs")
        elif not self.row.orders:
            self.finish("last-order")

    def _standings(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Every seat has the team's score."""
        seats = len(self.players)
        return (self._customers.shift().stars,) * seats, (1,) * seats

    def _look(self) -> View:
        return structs.replace(super()._look(), shift=self._customers.shift())

"""The Race and the Showdown Race: own fruit, own orders, and finals that decide the places."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Dump, Move, Pour, Roll, Take
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.match import BlendMatch, Deed, Timer
from game.blend_off.rules.parts import version_1
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.parts.dice import Dice
from game.blend_off.rules.parts.race_clocks import RaceClocks
from game.blend_off.rules.parts.row import Row
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Blending, View
from game.core.match import Refused, ticks
from game.core.setup import Setup


class Race(BlendMatch):
    mode = "race"

    def __init__(self, setup: Setup, *, every_colour: bool = False) -> None:
        terms = Terms(setup)
        super().__init__(setup, terms, pile=deal.PRIVATE_PILE, blenders=1, private=True)
        hands = deal.SHOWDOWN_HANDS if every_colour else [[seat.colour] for seat in setup.seats]
        places = range(1, max(2, terms.seats))
        finals = [deal.final(terms.content.deck, place, self.pile) for place in places]
        self.row = Row((), len(finals), self.pile)
        for final in finals:
            self.row.lay(final)
        courses = deal.race_courses(terms, hands[: terms.seats], self.pile, self._chance)
        self.laps = len(courses[0]) + 1
        start = ticks(self.timings.countdown)
        for player, course in zip(self.players, courses, strict=True):
            player.stars, player.last_action = 0, start
            self._lay_out(player, course)
        self._blenders = Blenders(self)
        self._dice = Dice(self, self._blenders)
        self._clocks = (version_1.RaceClocks if setup.rules == 1 else RaceClocks)(self)

    def _lay_out(self, player: SeatState, course: list[Order]) -> None:
        """A head start fills the shortest orders, but never the last one."""
        orders = [
            self.row.lay(structs.replace(order, slot=slot, owner=player.seat))
            for slot, order in enumerate(course)
        ]
        given = min(self.terms.head_start(player.seat).orders, len(orders) - 1)
        player.filled = tuple(sorted(orders, key=lambda order: len(order.recipe))[:given])
        for order in player.filled:
            self.row.remove(order, 0)

    def visible(self, player: SeatState) -> list[Order]:
        orders = self.row.orders.values()
        own = [order for order in orders if order.owner == player.seat]
        return own or [order for order in orders if order.owner is None and player.playing]

    def _rule(self, player: SeatState, action: Move) -> Deed:
        match action:
            case Roll():
                self._dice.check_roll(player)
                return partial(self._dice.roll, player)
            case Take(side, fruit):
                return partial(self._take, player, side, self._dice.check_take(player, side, fruit))
            case Dump(side):
                return self._blenders.dump(player, side)
            case Pour(into):
                self._blenders.check_pour(player, into)
                return partial(self._pour, player, into)
            case Blend():
                return self._blenders.blend(player)
        raise Refused(Reason.NOT_IN_THIS_GAME)

    def _candidates(self, player: SeatState) -> Iterator[Move]:
        yield from self._dice.candidates(player)
        yield from self._blenders.candidates(player)

    def _timers(self) -> Iterator[Timer]:
        yield from self._blenders.timers(self._end_blend)
        yield from super()._timers()
        yield from self._dice.timers()
        if self.terms.clocks and not any(player.blending for player in self.players):
            yield from self._clocks.timers()

    def _take(self, player: SeatState, side: int, fruit: Fruit) -> None:
        self._dice.take(player, side, fruit)
        self._clocks.filled(player, side)

    def _pour(self, player: SeatState, into: int) -> None:
        self._blenders.pour(player, into)
        self._clocks.filled(player, into)

    def _end_blend(self, player: SeatState, blending: Blending) -> None:
        order = self._blenders.end_blend(player, blending)
        self._clocks.served(player)
        if order.place is None:
            if len(player.filled) == self.laps - 1:
                self.emit(ev.LastOrder(player.seat))
            return
        player.place, player.playing = order.place, False
        self._dice.spend(player)
        self.emit(ev.Placed(player.seat, order.place))
        if not any(order.place for order in self.row.orders.values()):
            self.finish("race-won", "race-finals")
        elif self.terms.clocks and not self.terms.scenario.time_limit:
            self._clocks.placed(order.place)

    def _standings(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return tuple(len(player.filled) for player in self.players), self._clocks.places()

    def _look(self) -> View:
        return structs.replace(super()._look(), laps=self.laps)

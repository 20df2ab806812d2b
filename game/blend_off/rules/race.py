"""The Race and the Showdown Race: own fruit, own orders, and finals that decide the places."""

from collections.abc import Iterator

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.cards import Order
from game.blend_off.rules.content import Terms
from game.blend_off.rules.dice import DiceTable
from game.blend_off.rules.player import Player
from game.blend_off.rules.row import Row
from game.blend_off.rules.table import Timer
from game.blend_off.rules.view import View
from game.core.match import ticks
from game.core.setup import Setup


class Race(DiceTable):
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
        self._last_blend = start = ticks(self.timings.countdown)
        for player, course in zip(self.players, courses, strict=True):
            player.stars, player.last_action = 0, start
            self._lay_out(player, course)

    def _lay_out(self, player: Player, course: list[Order]) -> None:
        """A head start fills the shortest orders, but never the last one."""
        orders = [
            self.row.lay(structs.replace(order, slot=slot, owner=player.seat))
            for slot, order in enumerate(course)
        ]
        given = min(self.terms.head_start(player.seat).orders, len(orders) - 1)
        player.filled = tuple(sorted(orders, key=lambda order: len(order.recipe))[:given])
        for order in player.filled:
            self.row.remove(order, 0)

    def _visible(self, player: Player) -> list[Order]:
        orders = self.row.orders.values()
        own = [order for order in orders if order.owner == player.seat]
        return own or [order for order in orders if order.owner is None and player.playing]

    def _served(self, player: Player, order: Order) -> None:
        self._last_blend = self.tick
        if order.place is None:
            if len(player.filled) == self.laps - 1:
                self._emit(ev.LastOrder(player.seat))
            return
        player.place, player.playing = order.place, False
        self._spend_die(player)
        self._emit(ev.Placed(player.seat, order.place))
        if not any(order.place for order in self.row.orders.values()):
            self._finish("race-won", "The final order that you blend is your place")
        elif self.terms.clocks and not self.terms.scenario.time_limit:
            self.deadline = self._after(self.timings.race_finish)

    def _timers(self) -> Iterator[Timer]:
        yield from super()._timers()
        if not self.terms.clocks or any(player.blending for player in self.players):
            return
        yield self._last_blend + self.terms.ticks(self.timings.race_stall), self._abandon
        actions = sorted(player.last_action for player in self.players if player.playing)
        if len(actions) > 1:
            yield actions[-2] + self.terms.ticks(self.timings.race_idle), self._abandon

    def _abandon(self) -> None:
        self._finish("idle", "The race stalled, so orders filled decide")

    def _standing(self, player: Player) -> tuple[int, tuple[bool, int]]:
        done = len(player.filled)
        return done, (False, done) if player.place is None else (True, -player.place)

    def _look(self) -> View:
        return structs.replace(super()._look(), laps=self.laps)

"""Rush Hour's queue: who steps up, how long each will wait, and the pace that quickens."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.cards import Card, Order, RecipeCard
from game.blend_off.rules.match import BlendMatch, Deed, Timer
from game.blend_off.rules.parts.row import Row
from game.blend_off.rules.terms import RushHourRules
from game.blend_off.rules.view import Shift
from game.core.match import Event, ticks

FEWEST_AT_THE_COUNTER = 3


class _Queue(Row):
    """A row whose every order has a clock, and whose deck is topped up as it runs out."""

    def __init__(
        self,
        more: Callable[[], list[Card]],
        leaves: Callable[[Order], int | None],
        slots: int,
        pile: int,
    ) -> None:
        self._more, self._leaves = more, leaves
        super().__init__((), slots, pile)

    def deal(self, slot: int, tick: int) -> list[Event]:
        if not any(isinstance(card, RecipeCard) for card in self.deck):
            self.deck[:0] = reversed(self._more())
        return super().deal(slot, tick)

    def lay(self, order: Order) -> Order:
        return super().lay(structs.replace(order, expires=self._leaves(order)))


class Customers:
    def __init__(
        self,
        match: BlendMatch,
        rules: RushHourRules,
        cards: Sequence[Card],
        chance: random.Random,
        on_walk_out: Deed,
    ) -> None:
        self._match, self._rules = match, rules
        self._cards, self._chance = list(cards), chance
        self._on_walk_out = on_walk_out
        self._opened = ticks(match.timings.countdown)
        self.wave = 1
        self.walk_outs = 0
        slots = match.terms.scenario.row or max(FEWEST_AT_THE_COUNTER, match.terms.seats + 1)
        self.row = _Queue(self._more_cards, self._leaves, slots, match.pile)

    def _more_cards(self) -> list[Card]:
        """Stacked cards keep their order. They are dealt once, as is a shift with no clocks."""
        terms, cards = self._match.terms, self._cards.copy()
        if not terms.scenario.cards:
            self._chance.shuffle(cards)
        if terms.scenario.cards or not terms.clocks:
            self._cards = []
        return cards

    def _leaves(self, order: Order) -> int | None:
        terms, rules = self._match.terms, self._rules
        if not terms.clocks:
            return None
        seconds = rules.patience[terms.seats - 1] + rules.patience_per_fruit * len(order.recipe)
        if order.since < self._opened:
            # Those who were there when the doors opened would otherwise all walk out together.
            return self._opened + terms.ticks(seconds + rules.stagger * order.slot)
        # Multiplied out, as a power may round another way on another machine.
        for _ in range(1, self.wave):
            seconds *= rules.quickening
        return order.since + terms.ticks(seconds)

    @property
    def _next_wave(self) -> int:
        return self._opened + self.wave * self._match.terms.ticks(self._rules.wave)

    @property
    def had_enough(self) -> bool:
        return self.walk_outs >= self._rules.walk_outs

    def timers(self) -> Iterator[Timer]:
        if not self._match.terms.clocks:
            return
        yield self._next_wave, self._quicken
        waiting = [order for order in self.row.orders.values() if order.reserved_by is None]
        if first := min(waiting, key=lambda order: order.expires or 0, default=None):
            due = first.expires or 0
            if self.walk_outs == self._rules.walk_outs - 1:
                due = self._match.after_blends(due)
            yield due, partial(self._walk_out, first)

    def _quicken(self) -> None:
        self.wave += 1
        self._match.emit(ev.Quickened(self.wave))

    def _walk_out(self, order: Order) -> None:
        self.walk_outs += 1
        self.row.discard(order, self._match.tick)
        self._match.emit(ev.OrderExpired(order))
        if not self.had_enough:
            self._match.emit(*self.row.deal(order.slot, self._match.tick))
        self._on_walk_out()

    def shift(self) -> Shift:
        return Shift(
            stars=sum(player.stars for player in self._match.players),
            opened=self._opened,
            wave=self.wave,
            next_wave=self._next_wave if self._match.terms.clocks else None,
            walk_outs=self.walk_outs,
            most_walk_outs=self._rules.walk_outs,
        )

"""The deck and the orders that lie face up."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.cards import Card, Order, RecipeCard, Special, plain_order
from game.blend_off.rules.fruit import Recipe
from game.core.match import Event

_REMEMBERED = 16
"""More orders than can leave the table within any grace time."""


class Row:
    def __init__(self, cards: Iterable[Card], slots: int, pile: int) -> None:
        self.deck = list(cards)[::-1]
        """The top card is last."""
        self.slots = slots
        self.orders: dict[int, Order] = {}
        """By id, oldest first."""
        self.discards: list[Card] = []
        self._pile = pile
        self._dealt = 0
        self._gone: list[tuple[Recipe, int]] = []
        for slot in range(slots):
            self.deal(slot, 0)

    @property
    def oldest(self) -> Order:
        return next(iter(self.orders.values()))

    def lay(self, order: Order) -> Order:
        """Put an order on the table under a new id."""
        order = self.orders[self._dealt] = structs.replace(order, id=self._dealt)
        self._dealt += 1
        return order

    def deal(self, slot: int, tick: int) -> list[Event]:
        """Turn cards until a recipe fills the slot or the deck runs out."""
        specials: list[Special] = []
        while self.deck:
            card = self.deck.pop()
            if isinstance(card, RecipeCard):
                return self._stack(plain_order(card, slot=slot, since=tick), specials)
            specials.append(card)
        return [self._tuck(special, tick) for special in specials]

    def _stack(self, order: Order, specials: Sequence[Special]) -> list[Event]:
        events: list[Event] = []
        for special in specials:
            if changed := order.under(special, self._pile):
                order = changed
            else:
                events.append(self._set_aside(special))
        return [*events, ev.OrderDealt(self.lay(order))]

    def _tuck(self, special: Special, tick: int) -> Event:
        for order in reversed(self.orders.values()):
            if order.reserved_by is None and (changed := order.under(special, self._pile)):
                self._remember(order, tick)
                changed = self.orders[order.id] = structs.replace(changed, since=tick)
                return ev.OrderChanged(changed, special)
        return self._set_aside(special)

    def _set_aside(self, special: Special) -> Event:
        self.discards.append(special)
        return ev.SpecialSetAside(special)

    def reserve(self, order: int, seat: int | None) -> None:
        self.orders[order] = structs.replace(self.orders[order], reserved_by=seat)

    def remove(self, order: Order, tick: int) -> None:
        del self.orders[order.id]
        if order.owner is None:
            self._remember(order, tick)

    def discard(self, order: Order, tick: int) -> None:
        self.remove(order, tick)
        self.discards += order.cards

    def expire_oldest(self, tick: int) -> list[Event]:
        order = self.oldest
        self.discard(order, tick)
        return [ev.OrderExpired(order), *self.deal(order.slot, tick)]

    def put_back(self, order: Order, tick: int) -> list[Event]:
        """Swap an order for the deck's next one. With none to come, it stays where it is."""
        if not any(isinstance(card, RecipeCard) for card in self.deck):
            return []
        self.remove(order, tick)
        events = self.deal(order.slot, tick)
        self.deck += reversed(order.cards)
        return [ev.OrderReturned(order), *events]

    def _remember(self, order: Order, tick: int) -> None:
        self._gone = [*self._gone[1 - _REMEMBERED :], (order.recipe, tick)]

    def gone_since(self, tick: int) -> list[Recipe]:
        """The recipes that have left or been changed on this tick or later."""
        return [recipe for recipe, left in self._gone if left >= tick]

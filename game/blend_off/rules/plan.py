"""What a seat's blenders are worth, judged from the view. Hints and bots both plan with it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.blend_off.rules.actions import Dump, Pour, Take
from game.blend_off.rules.cards import FINALS
from game.blend_off.rules.fruit import ANY, CAPACITY, FACES, Fruit, Mix, Recipe, fits, lacking
from game.blend_off.rules.view import Station

_DISCOUNT = 0.88
"""What is left of an order's worth for each roll that it still needs."""
_SOLD_OUT = 0.3
"""What is left of it while a fruit that it needs is sold out."""
_NOISE = 1e-9


@lru_cache(maxsize=4096)
def rolls_to_collect(missing: Recipe) -> float:
    """On average, taking a wild as the fruit that helps most."""
    if not missing:
        return 0
    after = {
        face: rolls_to_collect(missing[:index] + missing[index + 1 :])
        for index, face in enumerate(missing)
    }
    useful = [after.get(face, after.get(ANY)) for face in FACES if face != ANY]
    then = [rolls for rolls in useful if rolls is not None] + [min(after.values())]
    return (len(FACES) + sum(then)) / len(then)


class Plan:
    """`keenness` scales the worth of orders, by id."""

    def __init__(self, station: Station, keenness: Mapping[int, float] = {}) -> None:
        self.mixes = tuple(blender.fruit for blender in station.blenders)
        self._station = station
        self._prizes = [
            (order.recipe, keenness.get(order.id, 1) * self._prize(order.stars, order.place))
            if order.owner is None
            else (order.recipe, len(order.recipe))
            for order in station.targets
        ]
        self._known: dict[Mix, list[float]] = {}

    @staticmethod
    def _prize(stars: int, place: int | None) -> float:
        return stars if place is None else 4.0 ** (FINALS - place)

    def _worths(self, mix: Mix) -> list[float]:
        """Of a mix, as a start on each order."""
        if mix not in self._known:
            self._known[mix] = [self._worth(mix, recipe, prize) for recipe, prize in self._prizes]
        return self._known[mix]

    def _worth(self, mix: Mix, recipe: Recipe, prize: float) -> float:
        missing = lacking(mix, recipe)
        if missing is None:
            return 0
        supply = self._station.supply
        short = any(face != ANY and not supply[face] for face in missing)
        return float(prize * _DISCOUNT ** rolls_to_collect(missing) * (_SOLD_OUT if short else 1))

    def _apart(self, left: Mix, right: Mix) -> float:
        """With each blender working on an order of its own."""
        lefts, rights = self._worths(left), self._worths(right)
        if len(lefts) < 2:
            return max(lefts + rights, default=0)
        return max(
            first + second
            for one, first in enumerate(lefts)
            for other, second in enumerate(rights)
            if one != other
        )

    def worth(self, mixes: Sequence[Mix]) -> float:
        if len(mixes) == 1:
            return max(self._worths(mixes[0]), default=0)
        return self._apart(*mixes)

    def fits(self, mix: Mix) -> bool:
        return len(mix) <= CAPACITY and any(fits(mix, recipe) for recipe, _ in self._prizes)

    def with_fruit(self, side: int, fruit: Fruit) -> tuple[Mix, ...]:
        return tuple((*mix, fruit) if at == side else mix for at, mix in enumerate(self.mixes))

    def takes(self, fruits: Sequence[Fruit]) -> list[tuple[float, Take]]:
        """Each take that is in stock and fits an order, with the worth that it adds."""
        now = self.worth(self.mixes)
        return [
            (self.worth(self.with_fruit(side, fruit)) - now, Take(side, fruit))
            for fruit in fruits
            if self._station.supply[fruit]
            for side, mix in enumerate(self.mixes)
            if self.fits((*mix, fruit))
        ]

    def best_take(self, fruits: Sequence[Fruit]) -> Take | None:
        """None if no take brings an order nearer."""
        gain, take = max(self.takes(fruits), key=lambda pair: pair[0], default=(0, None))
        return take if gain > _NOISE else None

    def tidy(self) -> Dump | Pour | None:
        """A dump or a pour that is worth making."""
        for side, blender in enumerate(self._station.blenders):
            if blender.stale or blender.blunder:
                return Dump(side)
        if len(self.mixes) == 1 or not all(self.mixes):
            return None
        left, right = self.mixes
        now = self._apart(left, right)
        if self.fits(left + right) and self._apart(left + right, ()) > now + _NOISE:
            return Pour(int(len(right) > len(left)))
        lesser = int(max(self._worths(right), default=0) < max(self._worths(left), default=0))
        alone = self._apart(self.mixes[1 - lesser], ())
        return Dump(lesser) if self._prizes and alone > now - _NOISE else None

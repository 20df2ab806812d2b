"""What a seat's blenders are worth, judged from the view. Hints and bots both plan with it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from game.blend_off.rules.actions import Dump, Move, Pour, Take
from game.blend_off.rules.cards import FINALS, Order
from game.blend_off.rules.fruit import ANY, FACES, Fruit, Mix, Recipe, lacking
from game.blend_off.rules.view import Station

_DISCOUNT = 0.88
"""What is left of an order's worth for each roll that it still needs."""
_SOLD_OUT = 0.3
"""What is left of it while a fruit that it needs is sold out."""
NOISE = 1e-9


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


def _prize(order: Order) -> float:
    """Stars count for nothing in a race, where a better place is worth a much longer recipe."""
    if order.place is not None:
        return 4.0 ** (FINALS - order.place)
    return order.stars if order.owner is None else len(order.recipe)


class Plan:
    def __init__(self, station: Station) -> None:
        self.mixes = tuple(blender.fruit for blender in station.blenders)
        self._station = station
        self._prizes = [(order.recipe, _prize(order)) for order in station.targets]
        self._known: dict[Mix, list[tuple[float, int]]] = {}

    def _prospects(self, mix: Mix) -> list[tuple[float, int]]:
        """A mix's worth as a start on each order, and that order's index, best first.

        Two worthless entries are added, so that there is always a second best.
        """
        if mix not in self._known:
            worths = [self._worth(mix, recipe, prize) for recipe, prize in self._prizes]
            self._known[mix] = sorted(zip([*worths, 0, 0], count()), reverse=True)
        return self._known[mix]

    def _alone(self, mix: Mix) -> float:
        return self._prospects(mix)[0][0]

    def _worth(self, mix: Mix, recipe: Recipe, prize: float) -> float:
        missing = lacking(mix, recipe)
        if missing is None:
            return 0
        supply = self._station.supply
        short = any(face != ANY and not supply[face] for face in missing)
        return float(prize * _DISCOUNT ** rolls_to_collect(missing) * (_SOLD_OUT if short else 1))

    def _apart(self, left: Mix, right: Mix) -> float:
        """With each blender working on an order of its own."""
        lefts, rights = self._prospects(left), self._prospects(right)
        if lefts[0][1] != rights[0][1]:
            return lefts[0][0] + rights[0][0]
        return max(lefts[0][0] + rights[1][0], lefts[1][0] + rights[0][0])

    def worth(self, mixes: Sequence[Mix]) -> float:
        return self._alone(mixes[0]) if len(mixes) == 1 else self._apart(*mixes)

    def fits(self, mix: Mix) -> bool:
        return self._alone(mix) > 0

    def _with_fruit(self, side: int, fruit: Fruit) -> tuple[Mix, ...]:
        return tuple((*mix, fruit) if at == side else mix for at, mix in enumerate(self.mixes))

    def takes(self, fruits: Sequence[Fruit]) -> list[tuple[float, Take]]:
        """Each take that is in stock and fits an order, with the worth that it adds."""
        now = self.worth(self.mixes)
        return [
            (self.worth(self._with_fruit(side, fruit)) - now, Take(side, fruit))
            for fruit in fruits
            if self._station.supply[fruit]
            for side, mix in enumerate(self.mixes)
            if self.fits((*mix, fruit))
        ]

    def best_take(self, fruits: Sequence[Fruit]) -> Take | None:
        """None if no take brings an order nearer."""
        gain, take = max(self.takes(fruits), key=lambda pair: pair[0], default=(0, None))
        return take if gain > NOISE else None

    def tidy(self) -> Move | None:
        """A dump or a pour that is worth making."""
        for side, blender in enumerate(self._station.blenders):
            if blender.stale or blender.blunder:
                return Dump(side)
        if len(self.mixes) == 1 or not all(self.mixes):
            return None
        left, right = self.mixes
        now = self._apart(left, right)
        if self.fits(left + right) and self._apart(left + right, ()) > now + NOISE:
            return Pour(int(len(right) > len(left)))
        lesser = int(self._alone(right) < self._alone(left))
        alone = self._apart(self.mixes[1 - lesser], ())
        return Dump(lesser) if self._prizes and alone > now - NOISE else None

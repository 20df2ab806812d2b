"""Planning with an eye on the rivals: who will reach each order first, and what is running out."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Dump, Move, Take, Throw
from game.blend_off.rules.advice.hints import cheese_targets
from game.blend_off.rules.advice.plan import Plan, rolls_to_collect
from game.blend_off.rules.fruit import ANY, Fruit, Mix, Recipe, lacking
from game.blend_off.rules.view import Station, View

_DISCOUNT = 0.93
"""For each roll still needed. It is milder than Plan's, as the risk of a rival is priced apart."""
_DOUBLING_LEAD = 3.0
"""Rolls of a lead that double the odds of reaching an order first."""
_AMBITION = 1.4
"""Stars are raised to this power: a large order wins more for each dump and blend that it costs."""
_SHORT = 0.4
"""What is left of an order's worth for each fruit of which the supply has too few."""
_CHEESE_BAIT = 0.04
"""Emptying a pile brings out the cheese. This prices each fruit more that a rival has to lose."""


def _rolls_from(station: Station, recipe: Recipe) -> float:
    """With either blender, both poured together, or a fresh start."""
    mixes = [blender.fruit for blender in station.blenders]
    gaps = [lacking(mix, recipe) for mix in (*mixes, sum(mixes, ()), ())]
    return min(rolls_to_collect(gap) for gap in gaps if gap is not None)


class ContestPlan(Plan):
    """For a table with one row of orders and one supply."""

    def __init__(self, view: View, seat: int) -> None:
        super().__init__(view.seats[seat])
        rivals = [rival for other, rival in enumerate(view.seats) if other != seat]
        self._rivals_rolls = {
            order.recipe: [_rolls_from(rival, order.recipe) for rival in rivals if not rival.out]
            for order in self._station.targets
        }
        fullest = [len(blender.fruit) for rival in rivals for blender in rival.blenders]
        self._rivals_fullest = max(fullest) if fullest and view.cheese else None

    def _worth(self, mix: Mix, recipe: Recipe, prize: float) -> float:
        if (missing := lacking(mix, recipe)) is None:
            return 0
        rolls, supply = rolls_to_collect(missing), self._station.supply
        short = {face for face in missing if face != ANY and supply[face] < missing.count(face)}
        worth: float = prize**_AMBITION * _DISCOUNT**rolls * _SHORT ** len(short)
        for theirs in self._rivals_rolls[recipe]:
            worth /= 1 + 2 ** ((rolls - theirs) / _DOUBLING_LEAD)
        return worth

    def takes(self, fruits: Sequence[Fruit]) -> list[tuple[float, Take]]:
        return [(gain + self._bait(take), take) for gain, take in super().takes(fruits)]

    def _bait(self, take: Take) -> float:
        if self._rivals_fullest is None or not take.fruit or self._station.supply[take.fruit] > 1:
            return 0
        own_fullest = max(map(len, self._with_fruit(take.side, take.fruit)))
        return _CHEESE_BAIT * (self._rivals_fullest - own_fullest) * self.worth(self.mixes)

    def tidy(self) -> Move | None:
        """Fruit that still fits is kept: a dump costs a press, and the next order may want it."""
        move = super().tidy()
        if isinstance(move, Dump):
            blender = self._station.blenders[move.side]
            return move if blender.stale or blender.blunder else None
        return move


def costliest_hit(view: View, seat: int) -> Throw | None:
    """The cheese goes to the blender that its owner would miss most."""

    def loss(throw: Throw) -> float:
        plan = Plan(view.seats[throw.victim])
        left = [() if side == throw.side else mix for side, mix in enumerate(plan.mixes)]
        return plan.worth(plan.mixes) - plan.worth(left)

    return max(cheese_targets(view, seat), key=loss, default=None)

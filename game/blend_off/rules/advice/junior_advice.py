"""The best next step of a Junior turn, so that pictures can guide a child."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from game.blend_off.rules.actions import Blend, EndTurn, Move, Reroll, Roll, Take
from game.blend_off.rules.advice.hints import cheese_aim
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.fruit import ANY, FACES, FRUITS, Mix, Recipe
from game.blend_off.rules.pairs import DICE, pair_for
from game.blend_off.rules.view import Station, Turn, View

_ALL_DICE = tuple(range(DICE))
_WORTH_A_THROW = 1e-6


@cache
def _hauls(dice: Recipe) -> tuple[Mix, ...]:
    """Everything that sorted dice can pay for, smallest first."""
    firsts = {fruit: pair for fruit in FRUITS if (pair := pair_for(dice, fruit))}
    both = (
        (first, second)
        for first, second in combinations_with_replacement(firsts, 2)
        if pair_for(dice, second, firsts[first])
    )
    return ((), *((fruit,) for fruit in firsts), *both)


@cache
def _throws(kept: Recipe) -> Mapping[Recipe, float]:
    """The chance of each sorted result of throwing the dice that are not kept."""
    if len(kept) == DICE:
        return {kept: 1}
    chances: dict[Recipe, float] = defaultdict(float)
    for face in FACES:
        for dice, chance in _throws(tuple(sorted((*kept, face)))).items():
            chances[dice] += chance / len(FACES)
    return chances


class _Outlook:
    """What each throw would be worth to one seat."""

    def __init__(self, station: Station) -> None:
        self._plan = plan = Plan(station)
        self._supply = station.supply
        self._worths: dict[Mix, float] = {(): plan.worth(plan.mixes)}
        self._first_takes: dict[Mix, Take] = {}
        for haul in _hauls((ANY,) * DICE)[1:]:
            self._place(haul)
        self._thrown: dict[Recipe, float] = {}

    def _place(self, haul: Mix) -> None:
        """Find the blenders in which a haul does the most good."""
        plan, self._worths[haul] = self._plan, 0
        if any(haul.count(fruit) > self._supply[fruit] for fruit in haul):
            return
        for sides in product(range(len(plan.mixes)), repeat=len(haul)):
            mixes = list(plan.mixes)
            for side, fruit in zip(sides, haul, strict=True):
                mixes[side] += (fruit,)
            fitting = plan.fits(mixes[sides[0]]) and plan.fits(mixes[sides[-1]])
            if fitting and (worth := plan.worth(mixes)) > self._worths[haul]:
                self._worths[haul], self._first_takes[haul] = worth, Take(sides[0], haul[0])

    def best_take(self, dice: Recipe) -> Take | None:
        return self._first_takes.get(max(_hauls(tuple(sorted(dice))), key=self._worths.__getitem__))

    def keeping(self, kept: Recipe) -> float:
        total = 0.0
        for dice, chance in _throws(tuple(sorted(kept))).items():
            if dice not in self._thrown:
                self._thrown[dice] = max(map(self._worths.__getitem__, _hauls(dice)))
            total += chance * self._thrown[dice]
        return total


def dice_to_keep(view: View) -> tuple[int, ...]:
    """Before the reroll: the dice worth keeping. All four means that no reroll is needed."""
    turn = view.turn
    if turn is None or turn.tumbling or not turn.can_reroll:
        return _ALL_DICE
    outlook = _Outlook(view.seats[turn.seat])
    best, most = _ALL_DICE, outlook.keeping(turn.dice)
    for count in reversed(_ALL_DICE):
        for kept in combinations(_ALL_DICE, count):
            worth = outlook.keeping(tuple(turn.dice[die] for die in kept))
            if worth > most + _WORTH_A_THROW:
                best, most = kept, worth
    return best


def next_step(view: View) -> Move | None:
    """What the seat whose turn it is should do, or None while it must wait.

    Ask once for each view, not on every frame: choosing a reroll weighs every throw.
    """
    turn = view.turn
    if turn is None or view.phase != "play" or turn.tumbling or view.seats[turn.seat].blending:
        return None
    station = view.seats[turn.seat]
    if any(blender.match is not None for blender in station.blenders):
        return Blend()
    if not turn.dice:
        return Roll()
    if tidy := Plan(station).tidy():
        return tidy
    if len(kept := dice_to_keep(view)) < DICE:
        return Reroll(tuple(die for die in _ALL_DICE if die not in kept))
    return spend_dice(view, turn)


def spend_dice(view: View, turn: Turn) -> Move:
    """The best use of the dice as they lie."""
    outlook = _Outlook(view.seats[turn.seat])
    free = tuple(face for die, face in enumerate(turn.dice) if die not in turn.used)
    if take := outlook.best_take(free):
        return take
    return (cheese_aim(view, turn.seat) if turn.cheese else None) or EndTurn()

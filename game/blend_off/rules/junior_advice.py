"""The best next step of a Junior turn, so that pictures can guide a child."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, product

from game.blend_off.rules.actions import Blend, EndTurn, Move, Reroll, Roll, Take
from game.blend_off.rules.advice import cheese_aim
from game.blend_off.rules.fruit import FACES, FRUITS, Mix, Recipe
from game.blend_off.rules.pairs import DICE, pair_for
from game.blend_off.rules.plan import Plan
from game.blend_off.rules.view import Station, Turn, View

_ALL_DICE = tuple(range(DICE))
_WORTH_A_THROW = 1e-6


@cache
def _hauls(dice: Recipe) -> frozenset[Mix]:
    """Everything that sorted dice can pay for."""
    hauls: set[Mix] = {()}
    for first in FRUITS:
        if pair := pair_for(dice, first):
            hauls.add((first,))
            hauls |= {tuple(sorted((first, f))) for f in FRUITS if pair_for(dice, f, pair)}
    return frozenset(hauls)


@cache
def _throws(kept: Recipe) -> Mapping[Recipe, float]:
    """The chance of each sorted result of throwing the other dice."""
    chances: dict[Recipe, float] = {}
    for thrown in product(FACES, repeat=DICE - len(kept)):
        dice = tuple(sorted(kept + thrown))
        chances[dice] = chances.get(dice, 0) + len(FACES) ** -len(thrown)
    return chances


class _Outlook:
    """What each throw would be worth to one seat."""

    def __init__(self, station: Station) -> None:
        self._plan = Plan(station)
        self._supply = station.supply
        self._placed: dict[Mix, tuple[float, Take | None]] = {}
        self._thrown: dict[Recipe, float] = {}

    def place(self, haul: Mix) -> tuple[float, Take | None]:
        """The worth of the blenders with a haul at its best, and the first take towards that."""
        if haul not in self._placed:
            plan = self._plan
            best: tuple[float, Take | None] = (0, None) if haul else (plan.worth(plan.mixes), None)
            if haul and all(haul.count(fruit) <= self._supply[fruit] for fruit in haul):
                for sides in product(range(len(plan.mixes)), repeat=len(haul)):
                    mixes = list(plan.mixes)
                    for side, fruit in zip(sides, haul, strict=True):
                        mixes[side] += (fruit,)
                    if all(plan.fits(mixes[side]) for side in sides):
                        worth = plan.worth(mixes)
                        best = (worth, Take(sides[0], haul[0])) if worth > best[0] else best
            self._placed[haul] = best
        return self._placed[haul]

    def best_haul(self, dice: Recipe) -> Mix:
        """Of equals, the smallest."""
        hauls = sorted(_hauls(tuple(sorted(dice))), key=lambda haul: (len(haul), haul))
        return max(hauls, key=lambda haul: self.place(haul)[0])

    def keeping(self, kept: Recipe) -> float:
        total = 0.0
        for dice, chance in _throws(tuple(sorted(kept))).items():
            if dice not in self._thrown:
                self._thrown[dice] = max(self.place(haul)[0] for haul in _hauls(dice))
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

    Ask once for each view, not on every frame: choosing a reroll takes about a millisecond.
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
    if take := outlook.place(outlook.best_haul(free))[1]:
        return take
    return (cheese_aim(view, turn.seat) if turn.cheese else None) or EndTurn()

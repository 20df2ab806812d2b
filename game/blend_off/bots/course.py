"""Planning a race's own orders exactly: a mix that could become several of them is worth more."""

from collections.abc import Sequence
from functools import lru_cache

from game.blend_off.rules.advice.plan import Plan, rolls_to_collect
from game.blend_off.rules.fruit import FACES, FRUITS, Mix, Recipe, fits
from game.blend_off.rules.view import Station


class _Course:
    def __init__(self, recipes: Sequence[Recipe]) -> None:
        self._recipes = recipes
        self._savings: dict[Mix, float | None] = {}

    def saving(self, mix: Mix) -> float | None:
        """The rolls that the order which comes of this mix would take alone, less those to come."""
        mix = tuple(sorted(mix))
        if mix not in self._savings:
            self._savings[mix] = self._work_out(mix)
        return self._savings[mix]

    def _work_out(self, mix: Mix) -> float | None:
        fitting = [recipe for recipe in self._recipes if fits(mix, recipe)]
        if not fitting:
            return None
        if filled := [recipe for recipe in fitting if len(recipe) == len(mix)]:
            return rolls_to_collect(filled[0])
        after = (self.saving((*mix, fruit)) for fruit in FRUITS)
        best_first = sorted((saving for saving in after if saving is not None), reverse=True)
        faces = [best_first[0], *best_first]  # The wild is as good as the best fruit.
        return max((sum(faces[:taken]) - len(FACES)) / taken for taken in range(1, len(faces) + 1))


_course = lru_cache(maxsize=64)(_Course)


class CoursePlan(Plan):
    """For one blender, and orders that no rival can take."""

    def __init__(self, station: Station) -> None:
        super().__init__(station)
        self._course = _course(tuple(tuple(sorted(order.recipe)) for order in station.targets))

    def worth(self, mixes: Sequence[Mix]) -> float:
        return self._course.saving(mixes[0]) or 0

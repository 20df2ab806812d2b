"""Fruit, and how a mix of it compares with a recipe. The order of fruit never matters."""

from functools import lru_cache
from typing import Final, Literal

Fruit = Literal["banana", "orange", "strawberry", "mango", "blueberry"]
Face = Literal[Fruit, "any"]
"""A side of a die, or a slot of a recipe. "any" is the wild side and the "?" slot."""
Mix = tuple[Fruit, ...]
Recipe = tuple[Face, ...]

FRUITS: Final[Mix] = ("banana", "orange", "strawberry", "mango", "blueberry")
ANY: Final = "any"
FACES: Final[Recipe] = (*FRUITS, ANY)

SMALLEST_ORDER = 2
CAPACITY = 8
"""Of a blender, and so the largest order."""


@lru_cache(maxsize=1024)
def _compare(mix: Mix, recipe: Recipe) -> tuple[Recipe, int]:
    """The slots that the mix leaves open, and how many of its fruits find no slot."""
    slots, spare = sorted(recipe), 0
    for fruit in mix:
        if fruit in slots:
            slots.remove(fruit)
        elif ANY in slots:
            slots.remove(ANY)
        else:
            spare += 1
    return tuple(slots), spare


def lacking(mix: Mix, recipe: Recipe) -> Recipe | None:
    """What is still to be collected, or None if the mix does not fit."""
    slots, spare = _compare(mix, recipe)
    return None if spare else slots


def fits(mix: Mix, recipe: Recipe) -> bool:
    """The mix is part or all of the recipe."""
    return not _compare(mix, recipe)[1]


def matches(mix: Mix, recipe: Recipe) -> bool:
    return len(mix) == len(recipe) and fits(mix, recipe)


def one_off(mix: Mix, recipe: Recipe) -> bool:
    """One fruit is missing, extra or wrong."""
    slots, spare = _compare(mix, recipe)
    return max(len(slots), spare) == 1


def most_of_a_kind(recipe: Recipe) -> int:
    return max(map(recipe.count, FRUITS))

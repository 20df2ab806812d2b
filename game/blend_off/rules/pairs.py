"""How Junior's four dice pair up."""

from collections.abc import Collection

from game.blend_off.rules.fruit import ANY, Fruit, Recipe

DICE = 4


def pair_for(dice: Recipe, fruit: Fruit, used: Collection[int] = ()) -> tuple[int, int] | None:
    """The two dice that pay for a fruit. Wilds go last, which never costs a second pair."""
    free = [index for index in range(len(dice)) if index not in used]
    able = [index for face in (fruit, ANY) for index in free if dice[index] == face]
    return (able[0], able[1]) if len(able) > 1 else None

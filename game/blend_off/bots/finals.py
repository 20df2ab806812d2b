"""Which of a race's finals a bot goes for."""

from collections.abc import Sequence

from msgspec import structs

from game.blend_off.rules.advice.plan import rolls_to_collect
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Mix, fits, lacking, matches
from game.blend_off.rules.view import Blender, Station, View

_HOPELESS = 7
"""Rolls by which a rival must be nearer to a final for the bot to leave it to them."""


def narrowed(view: View, seat: int) -> Station:
    """The seat's station, blind to the finals that it would not settle for.

    A lesser final can match on the way to a better one, and blending it would give the race away.
    """
    station = view.seats[seat]
    if len(station.targets) < 2 or station.targets[0].place is None:
        return station
    finals = sorted(station.targets, key=lambda final: final.place or 0)
    rivals = [
        rival
        for other, rival in enumerate(view.seats)
        if other != seat and rival.playing and not rival.orders and not rival.blending
    ]
    hoped = finals[: _best_hope(station, rivals, finals) + 1]
    # Fruit that suits only a better final is not worth dumping while that final is there.
    begun = [f for f in hoped if any(fits(b.fruit, f.recipe) for b in station.blenders)]
    aim = (begun or hoped)[-1]
    blenders = tuple(_judged(blender.fruit, aim) for blender in station.blenders)
    return structs.replace(station, targets=(aim,), blenders=blenders)


def _best_hope(station: Station, rivals: list[Station], finals: Sequence[Order]) -> int:
    """Each rival can take only one final."""
    for index, final in enumerate(finals[:-1]):
        rivals = sorted(rivals, key=lambda rival: _rolls_from(rival, final))
        if not rivals or _rolls_from(station, final) < _rolls_from(rivals[0], final) + _HOPELESS:
            return index
        del rivals[0]
    return len(finals) - 1


def _rolls_from(station: Station, final: Order) -> float:
    gaps = (lacking(blender.fruit, final.recipe) for blender in station.blenders)
    return min(rolls_to_collect(final.recipe if gap is None else gap) for gap in gaps)


def _judged(mix: Mix, aim: Order) -> Blender:
    match = aim.id if matches(mix, aim.recipe) else None
    return Blender(mix, match=match, stale=not fits(mix, aim.recipe))

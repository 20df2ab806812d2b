"""How bots get a table moving when each holds a part of what all of them need."""

from dataclasses import dataclass

from game.blend_off.rules.actions import Blend, Dump, Move, Take, Throw
from game.blend_off.rules.advice.hints import cheese_targets
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit, lacking
from game.blend_off.rules.view import Supply, View

_CYCLE = 4
"""Of this many waits it plays freely in one, in case the favourite is not playing at all."""


@dataclass(frozen=True)
class _Favourite:
    """The blender that is nearest to an order. Every bot picks the same one."""

    seat: int
    side: int
    spare: dict[Fruit, int]
    """For each fruit that it needs, what the supply has beyond that need."""


def _favourite(view: View, supply: Supply) -> _Favourite | None:
    starts = [
        (len(gap), -len(blender.fruit), (seat + order.id) % len(view.seats), seat, side, gap)
        for seat, station in enumerate(view.seats)
        if not station.out
        for side, blender in enumerate(station.blenders)
        for order in station.targets
        if (gap := lacking(blender.fruit, order.recipe)) is not None
    ]
    if not starts:
        return None
    *_, seat, side, gap = min(starts)
    spare = {fruit: supply[fruit] - gap.count(fruit) for fruit in FRUITS if fruit in gap}
    if ANY in gap:
        in_all = sum(supply.values()) - len(gap)
        spare = {fruit: min(in_all, spare.get(fruit, in_all)) for fruit in FRUITS}
    return _Favourite(seat, side, spare)


class Deadlock:
    """Once no order has left for a while, a bot lets the favourite have the fruit that it lacks."""

    def __init__(self, wait: int, pass_up: Move) -> None:
        """`wait` is in the unit of `amend`'s `now`. `pass_up` is the move that takes nothing."""
        self._wait = wait
        self._pass_up = pass_up
        self._orders: list[int] = []
        self._since = 0

    def amend(self, move: Move, view: View, seat: int, now: int) -> Move:
        if (orders := [order.id for order in view.orders]) != self._orders:
            self._orders, self._since = orders, now
        stuck = (now - self._since) // self._wait % _CYCLE
        if not stuck or view.supply is None or isinstance(move, Blend):
            return move
        favourite = _favourite(view, view.supply)
        return self._make_way(move, view, seat, favourite) if favourite else move

    def _make_way(self, move: Move, view: View, seat: int, favourite: _Favourite) -> Move:
        def blocks(owner: int, side: int) -> bool:
            mix = view.seats[owner].blenders[side].fruit
            short = any(favourite.spare.get(fruit, 0) < 0 for fruit in mix)
            return short and (owner, side) != (favourite.seat, favourite.side)

        for side in range(len(view.seats[seat].blenders)):
            if blocks(seat, side):
                return Dump(side)
        match move:
            case Dump(side) if (seat, side) == (favourite.seat, favourite.side):
                return self._pass_up
            case Take(_, fruit) if fruit and favourite.spare.get(fruit, 1) <= 0:
                return Take(favourite.side, fruit) if seat == favourite.seat else self._pass_up
            case Throw():
                useful = (t for t in cheese_targets(view, seat) if blocks(t.victim, t.side))
                return next(useful, self._pass_up)
        return move

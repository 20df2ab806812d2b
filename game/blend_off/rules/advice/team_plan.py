"""What a whole team's blenders are worth in Rush Hour, and so which pass to make."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.blend_off.rules.actions import Dump, Move, Pass, Pour
from game.blend_off.rules.advice.plan import NOISE, Plan, rolls_to_collect
from game.blend_off.rules.fruit import Mix, lacking
from game.blend_off.rules.neighbours import neighbours
from game.blend_off.rules.view import Station, View
from game.core.match import ticks

_CALM = ticks(10)
"""Added to each customer's time left, so that one about to leave does not outweigh all others."""
_AWAY = ticks(6)
"""A partner who has not rolled for this long is not counted on."""
_EXTRA_PRESS = 0.97
"""What is left of a worth that takes one more press to reach."""

Jar = tuple[int, int]
"""A seat and a side."""


class TeamPlan(Plan):
    """A mix is worth the rolls that it saves on an order, and more as its customer tires.

    Each order counts once, for the blender that does most for it.
    """

    def __init__(
        self, view: View, seat: int, tick: int, partners: Sequence[int], within_reach: Sequence[int]
    ) -> None:
        """The blenders of `partners` count, and those `within_reach` of them can be passed to."""
        super().__init__(view.seats[seat])
        self._seat = seat
        self._orders = [
            (order.recipe, _CALM / (_CALM + max(0, (order.expires or tick) - tick)))
            for order in view.seats[seat].targets
        ]
        self._theirs = {
            (partner, side): blender.fruit
            for partner in partners
            for side, blender in enumerate(view.seats[partner].blenders)
            if not _is_blending(view.seats[partner], side)
        }
        self._in_reach = [
            (partner, side)
            for partner, side in self._theirs
            if partner in within_reach and view.seats[partner].blenders[side].match is None
        ]
        self._savings: dict[Mix, list[tuple[float, int]]] = {(): []}

    def _saved(self, mix: Mix) -> list[tuple[float, int]]:
        """The mix's worth for each order that it fits, with that order's index."""
        if mix not in self._savings:
            self._savings[mix] = [
                (urgency * (rolls_to_collect(tuple(sorted(recipe))) - rolls_to_collect(gap)), index)
                for index, (recipe, urgency) in enumerate(self._orders)
                if (gap := lacking(mix, recipe)) is not None
            ]
        return self._savings[mix]

    def _together(self, jars: dict[Jar, Mix]) -> float:
        bids = [(*bid, jar) for jar, mix in jars.items() for bid in self._saved(mix)]
        settled: set[int | Jar] = set()
        total = 0.0
        for worth, order, jar in sorted(bids, reverse=True):
            if order not in settled and jar not in settled:
                settled |= {order, jar}
                total += worth
        return total

    def _jars(self, mixes: Sequence[Mix]) -> dict[Jar, Mix]:
        return self._theirs | {(self._seat, side): mix for side, mix in enumerate(mixes)}

    def _merges(self, mixes: Sequence[Mix]) -> Iterator[tuple[float, Pass | Pour]]:
        """Each way to join a mix of this seat's to another, with the team's worth after it."""
        jars = self._jars(mixes)
        for side, mix in enumerate(mixes):
            own = [(self._seat, 0)] if side else []
            for to, into in (*own, *self._in_reach) if mix else ():
                if (held := jars[to, into]) and self._saved(held + mix):
                    worth = self._together(jars | {(self._seat, side): (), (to, into): held + mix})
                    yield worth, Pour(into) if to == self._seat else Pass(side, to, into)

    def worth(self, mixes: Sequence[Mix]) -> float:
        now = self._together(self._jars(mixes))
        best = max((worth for worth, _ in self._merges(mixes)), default=now)
        return max(now, now + (best - now) * _EXTRA_PRESS)

    def fits(self, mix: Mix) -> bool:
        return bool(self._saved(mix))

    def tidy(self) -> Move | None:
        jars = self._jars(self.mixes)
        now = self._together(jars)
        worth, merge = max(self._merges(self.mixes), key=lambda pair: pair[0], default=(0, None))
        if worth > now + NOISE:
            return merge
        for side, mix in enumerate(self.mixes):
            if mix and self._together(jars | {(self._seat, side): ()}) > now - NOISE:
                return Dump(side)
        return None

    def passes(self) -> list[tuple[float, Pass]]:
        """Each pass that the rules allow, with what it adds to the team's worth."""
        jars = self._jars(self.mixes)
        now = self._together(jars)
        return [
            (self._together(jars | {(self._seat, side): (), jar: joined}) - now, Pass(side, *jar))
            for (side, mix), jar in product(enumerate(self.mixes), self._in_reach)
            if mix and self._saved(joined := jars[jar] + mix)
        ]


def _is_blending(station: Station, side: int) -> bool:
    return station.blending is not None and station.blending.side == side


def at_work(view: View, seat: int, tick: int) -> list[int]:
    """The partners who have rolled lately."""
    return [
        other
        for other, station in enumerate(view.seats)
        if other != seat and station.die and tick - station.die.rolled < _AWAY
    ]


def _passes(view: View, seat: int) -> list[tuple[float, Pass]]:
    """Judged from the newest order's arrival, so that the answer changes only with the view."""
    latest = max((order.since for order in view.orders), default=0)
    partners = [other for other in range(len(view.seats)) if other != seat]
    return TeamPlan(view, seat, latest, partners, neighbours(seat, len(view.seats))).passes()


def pass_choice(view: View, seat: int, side: int | None = None) -> Pass | None:
    """What one press of Pass does: the best pass that is allowed, from one blender or either."""
    ways = [pair for pair in _passes(view, seat) if side in (None, pair[1].side)]
    return max(ways, key=lambda pair: pair[0], default=(0, None))[1]


def helpful_pass(view: View, seat: int) -> Pass | None:
    """That same pass, if it leaves the team better off: one that is worth pointing out."""
    gain, way = max(_passes(view, seat), key=lambda pair: pair[0], default=(0, None))
    return way if gain > NOISE else None

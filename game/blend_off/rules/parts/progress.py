"""Telling a slow table from a stuck one."""

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.match import BlendMatch
from game.blend_off.rules.seat_state import SeatState


class Progress:
    """How far each seat has got with each order. Winning back lost fruit is no progress."""

    def __init__(self, match: BlendMatch) -> None:
        self._match = match
        self._furthest: dict[tuple[int, int], int] = {}
        """By seat and order, the most fruit that one blender has held for it."""

    def made(self, player: SeatState, side: int) -> bool:
        """Whether this blender has just brought its seat nearer to an order than ever."""
        mix, nearer = player.mixes[side], False
        for order in self._match.visible(player):
            key = player.seat, order.id
            if len(mix) > self._furthest.get(key, 0) and fits(mix, order.recipe):
                self._furthest[key], nearer = len(mix), True
        return nearer

    def forget(self, seat: int | None = None) -> None:
        """One seat's progress, or everyone's."""
        self._furthest = {
            key: count for key, count in self._furthest.items() if seat not in (None, key[0])
        }

"""What the rules keep for one seat."""

from dataclasses import dataclass, field
from typing import Literal

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FRUITS, Fruit, Mix, fits, matches
from game.blend_off.rules.view import Blender, Blending, Blunder, Die, Frozen, SittingOut, Station


def full_supply(pile: int) -> dict[Fruit, int]:
    return dict.fromkeys(FRUITS, pile)


def merit(order: Order) -> tuple[int, int, int]:
    """Blend claims the best place in a race, then the most stars, then the oldest order."""
    return -(order.place or 0), order.stars, -order.id


@dataclass(slots=True)
class SeatState:
    seat: int
    supply: dict[Fruit, int]
    """Seats that share a supply hold the same dict."""
    mixes: list[Mix]
    stars: int
    spill: Literal["none", "ready", "spent"]
    blunders: dict[int, Blunder] = field(default_factory=dict)
    """By side."""
    faulty_blend: Blunder | None = None
    filled: tuple[Order, ...] = ()
    die: Die | None = None
    faces_rolled: int = 0
    blending: Blending | None = None
    out: SittingOut | None = None
    frozen: Frozen | None = None
    playing: bool = True
    place: int | None = None
    last_action: int = 0

    def station(self, visible: list[Order]) -> Station:
        """`visible` are the orders that this seat's blenders are judged by."""
        targets = tuple([order for order in visible if order.reserved_by is None])
        return Station(
            stars=self.stars,
            filled=self.filled,
            blenders=tuple(
                [self._blender(side, visible, targets) for side in range(len(self.mixes))]
            ),
            supply=self.supply.copy(),
            targets=targets,
            die=self.die,
            blending=self.blending,
            out=self.out,
            frozen=self.frozen,
            faulty_blend=self.faulty_blend,
            spill=self.spill,
            playing=self.playing,
            orders=tuple([order for order in visible if order.owner is not None]),
            place=self.place,
        )

    def _blender(self, side: int, visible: list[Order], targets: tuple[Order, ...]) -> Blender:
        mix, blunder = self.mixes[side], self.blunders.get(side)
        if not mix or blunder:
            return Blender(mix, blunder=blunder)
        if matched := [order for order in targets if matches(mix, order.recipe)]:
            return Blender(mix, match=max(matched, key=merit).id)
        return Blender(mix, stale=not any(fits(mix, order.recipe) for order in visible))

"""Which presses ask for which action, chosen from the buttons that a device has."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from game.input.buttons import Button
from game.input.device import Device

Intent = Literal["roll", "take", "blend", "call", "dump", "pour", "spill", "arm"]
Presses = tuple[Button, ...]

B = Button
_FACE = {B.SOUTH, B.EAST, B.WEST, B.NORTH}
_BUMPERS, _TRIGGERS = (B.LB, B.RB), (B.LT, B.RT)


@dataclass(frozen=True)
class Scheme:
    """The buttons for each action, in the order in which they are pressed."""

    roll: Presses
    take: tuple[Presses, Presses]
    blend: Presses
    call: Presses
    dump: tuple[Presses, Presses]
    pour: Presses
    spill: Presses
    wheel: Presses
    """One turns it back and the other on."""
    longhand: "Scheme | None" = None
    """The scheme that this one shortens. Its presses still work."""

    @property
    def holds_spill(self) -> bool:
        """A Spill must be meant, so it takes two presses or a long one."""
        return len(self.spill) == 1

    @property
    def shares_wheel(self) -> bool:
        """Whether the Blend button turns the wheel, because Left and Right have other work."""
        return self.wheel[:1] == self.blend

    @cached_property
    def meanings(self) -> dict[Presses, tuple[Intent, int]]:
        """What each press or pair of presses asks for, and on which side."""
        own: dict[Presses, tuple[Intent, int]] = {
            self.roll: ("roll", 0), self.blend: ("blend", 0), self.call: ("call", 0),
            self.take[0]: ("take", 0), self.take[1]: ("take", 1),
            self.dump[0]: ("dump", 0), self.dump[1]: ("dump", 1), self.pour: ("pour", 0),
        }  # fmt: skip
        if not self.holds_spill:
            own[self.spill] = "spill", 0
        own |= {presses[:1]: ("arm", 0) for presses in own if len(presses) > 1}
        return (self.longhand.meanings if self.longhand else {}) | own


_FULL_PAD = Scheme(
    (B.SOUTH,), ((B.LB,), (B.RB,)), (B.NORTH,), (B.EAST,), ((B.LT,), (B.RT,)), (B.WEST,),
    (B.BACK,), (B.LEFT, B.RIGHT),
)  # fmt: skip
_SIX_KEYS = Scheme(
    (B.DOWN,), ((B.LEFT,), (B.RIGHT,)), (B.UP,), (B.SOUTH,), ((B.EAST, B.LEFT), (B.EAST, B.RIGHT)),
    (B.EAST, B.EAST), (B.EAST, B.SOUTH), (B.UP, B.SOUTH),
)  # fmt: skip
_TWO_BUTTONS = replace(
    _SIX_KEYS, roll=(B.SOUTH,), call=(B.EAST, B.DOWN), pour=(B.EAST, B.UP), wheel=(B.UP, B.DOWN)
)
"""A thumb reaches for South to roll, and brushes Down between Left and Right. As Call, either
would freeze its player."""


def scheme(device: Device) -> Scheme:
    return _scheme(frozenset(filter(device.has, Button)), device.types)


@cache
def _scheme(has: frozenset[Button], on_keys: bool) -> Scheme:
    pairs = [pair for pair in (_BUMPERS, _TRIGGERS) if has.issuperset(pair)]
    if has >= _FACE and pairs:
        return _with_shoulders(pairs, select=B.BACK in has)
    base = _SIX_KEYS if on_keys else _TWO_BUTTONS
    return replace(
        base,
        dump=_FULL_PAD.dump if _TRIGGERS in pairs else base.dump,
        pour=_FULL_PAD.pour if B.WEST in has else base.pour,
        spill=(B.BACK, B.BACK) if B.BACK in has else base.spill,
        longhand=base,
    )


def _with_shoulders(pairs: list[tuple[Button, Button]], *, select: bool) -> Scheme:
    """Where a button is missing, West gives the others a second meaning."""
    (left, right), both_pairs = pairs[0], len(pairs) > 1
    if both_pairs and select:
        return _FULL_PAD
    base = replace(
        _FULL_PAD,
        take=((left,), (right,)),
        dump=((B.WEST, left), (B.WEST, right)),
        pour=(B.WEST, B.NORTH),
        spill=_FULL_PAD.spill if select else (B.WEST, B.SOUTH),
    )
    # A side can also be named by its direction, as on every other small device.
    by_direction = replace(base, dump=((B.WEST, B.LEFT), (B.WEST, B.RIGHT)))
    base = replace(base, longhand=by_direction)
    return replace(base, dump=_FULL_PAD.dump, longhand=base) if both_pairs else base

"""Notices a pad that only repeats another, as when Steam Input or DS4Windows shows one twice.

Two people may press together, so a pair is only suspected at first. It is cleared for good as
soon as one of the two presses, or lets go, without the other.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.input.buttons import Button
from game.input.device import Device
from game.input.pad import Pad

MAX_LAG = 4
"""In ticks: two frames at 30 frames a second."""
_SURE_AFTER = 2
_SURE_AFTER_IF_ALIKE = 12
"""A copy nearly always poses as another model, so two of a kind get the benefit of the doubt."""
_MISS_COSTS = 4
"""A long run of echoes outlives one miss: the two may differ on a half-pulled trigger."""
_MOST_CREDIT = 16
_VENDOR_AND_PRODUCT = slice(8, 20)


@dataclass
class _Edge:
    """A press or a release that the other pad has not repeated yet."""

    pad: Pad
    button: Button
    down: bool
    age: int = 0
    muted: bool = False
    over: bool = False


class _Pair:
    def __init__(self, older: Pad, newer: Pad) -> None:
        self.original, self.copy = older, newer
        self.echoes = 0
        self.apart = False
        self.edges: list[_Edge] = []
        self._roles_known = older.touched
        alike = older.model[_VENDOR_AND_PRODUCT] == newer.model[_VENDOR_AND_PRODUCT]
        self._enough = _SURE_AFTER_IF_ALIKE if alike else _SURE_AFTER

    @property
    def sure(self) -> bool:
        return self.echoes >= self._enough

    def watch(self, released: dict[Pad, set[Button]]) -> None:
        for edge in self.edges:
            edge.age += 1
            edge.over |= edge.age == 1 and edge.button in released[edge.pad]
        for pad in (self.original, self.copy):
            for button in pad.presses:
                self._match(_Edge(pad, button, down=True))
            for button in released[pad] if self.echoes else ():
                self._match(_Edge(pad, button, down=False))
        for edge in self.edges:
            edge.over |= edge.button in released[edge.pad]
        # A first echo must meet its press: one tap after another is two people taking turns.
        missed = [e for e in self.edges if e.age >= MAX_LAG or (e.over and not self.echoes)]
        for edge in missed:
            self.edges.remove(edge)
            self.echoes -= _MISS_COSTS if edge.down else _MISS_COSTS // 2
        if missed and self.echoes <= 0:
            self.apart = True
            for edge in (*missed, *self.edges):
                if edge.muted:
                    edge.pad.push(self, edge.button)
                    edge.pad.lift(self)

    def _match(self, new: _Edge) -> None:
        for edge in self.edges:
            same = (edge.button, edge.down) == (new.button, new.down)
            if same and edge.pad is not new.pad and (self.echoes or not edge.over):
                self.edges.remove(edge)
                self.echoes = min(self.echoes + new.down, _MOST_CREDIT)
                if not self._roles_known:
                    self.original, self.copy, self._roles_known = edge.pad, new.pad, True
                return
        self.edges.append(new)


class Echoes:
    def __init__(self) -> None:
        self._pairs: dict[tuple[Pad, Pad], _Pair] = {}
        self._held: dict[Pad, set[Button]] = {}

    def sift(self, pads: Sequence[Pad], seated: Collection[Device]) -> None:
        """Mute this tick's echoes. A pad with a seat is heard for as long as there is doubt."""
        if not (pads or self._held):
            return
        held = {pad: pad.all_held for pad in pads}
        released = {pad: self._held.get(pad, set()) - held[pad] for pad in pads}
        self._held = held
        self._pairs = {two: self._pairs.get(two) or _Pair(*two) for two in combinations(pads, 2)}
        for pad in pads:
            pad.echo_of, pad.surely_echo, pad.echoed = None, False, ()
        for pair in self._pairs.values():
            if not pair.apart:
                pair.watch(released)
        for pair in self._pairs.values():
            if pair.echoes > 0:
                self._mute(pair, wholly=pair.sure or pair.copy not in seated)

    def _mute(self, pair: _Pair, *, wholly: bool) -> None:
        copy = pair.copy
        copy.echo_of = copy.echo_of or pair.original
        copy.surely_echo |= pair.sure
        copy.echoed = copy.echoed or copy.presses
        for edge in pair.edges:
            if edge.pad is copy and edge.down and edge.age == 0:
                edge.muted = wholly or edge.button is Button.START
        if wholly:
            copy.mute()
        else:
            copy.consume(Button.START)  # Or the echo would undo the pause.

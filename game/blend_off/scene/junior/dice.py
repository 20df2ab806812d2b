"""Four big dice, which tumble each in its own way and then slide together in pairs."""

import math
from collections.abc import Container, Sequence
from itertools import combinations

from pygame import FRect

from game.blend_off.rules.fruit import FACES, Face
from game.blend_off.rules.pairs import DICE
from game.blend_off.scene.dice import cube
from game.blend_off.scene.dice.tray import Tray, TrayDie
from game.blend_off.scene.junior.layout import DIE, PAWS, TRAY
from game.blend_off.scene.tables.effects import BlendEffects
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, box
from game.stage.motion.easing import between, ease_in_out, ease_out

_LANDINGS = (0.86, 1, 0.8, 0.93)
"""The share of a throw after which each die lies still."""
_TICKS_A_POSE = (1.3, 1.6, 1.5, 1.2)
_SETTLING = (2, 2, 5, 5, 8, 8, 8, 11, 11, 11, -1)
"""A pose of this size is a large picture, so these dice settle through fewer."""
_SPENT, _FADING = 0.7, 8
_HOP, _HOP_TICKS, _RISING = 1.25, 18, 4
"""A hop's height in edges, how long it takes, and the ticks at each end that are straight up."""
_CHASE = 0.3
_FALL, _NEXT_FALL = (130, 110, 80, 44, 0, 14, 20, 14), 2
"""A falling die's height tick by tick, and the ticks between one die and the next."""
SHAKEN = 24
"""The ticks from a roll until the dice leave the paws."""
_RATTLE = (0, 0), (22, -34), (0, 0), (-22, -34)
_IN_PAWS = (0.3, 0.6, 0.85, *(1,) * (SHAKEN - 3), 0.9, 0.76, 0.6, 0.44, 0.28, 0.14, 0.05)
"""How far a die is from the tray towards the paws that scoop it up and throw it, tick by tick."""
_TOGETHER, _APART = 186, 262


def paws_at(age: int) -> Point:
    """Where the dice are held, as they are shaken."""
    right, down = _RATTLE[age // 3 % len(_RATTLE)]
    return PAWS[0] + right, PAWS[1] + down


class _BigDie(TrayDie):
    def __init__(self, die: TrayDie, number: int) -> None:
        super().__init__(die.body, die.pose.face)
        self._number = number
        self.hop = 0.0
        """Over the others, on its way to its partner."""
        self.spent_for = _FADING
        self.thrown_for = len(_IN_PAWS)

    @property
    def height(self) -> float:
        return super().height + self.hop

    def tumble(self, face: Face, ticks: int, age: int) -> None:
        """Every other die spins backwards. All spins end where the settling begins."""
        ticks, spin = round(ticks * _LANDINGS[self._number]), cube.spin()
        way, pace = 1 if self._number % 2 else -1, _TICKS_A_POSE[self._number]
        left = range(max(0, ticks - len(_SETTLING)), 0, -1)
        self._poses = (
            *(spin[(-1 - way * int(to_go / pace)) % len(spin)] for to_go in left),
            *(cube.settle(face)[step] for step in _SETTLING),
        )
        self._ticks, self.thrown_for = ticks, age
        self._reach(age)


class BigTray(Tray):
    def __init__(self, faces: Sequence[Face], fx: BlendEffects) -> None:
        super().__init__(TRAY, DIE, faces, fx)
        self._big = [_BigDie(die, number) for number, die in enumerate(self.dice)]
        self.dice = list(self._big)
        self._row: list[int] = []
        """The dice from left to right, once all have landed."""
        self._hopper: int | None = None
        self._hopped = 0
        self._hop_start: Point = 0, 0
        self._dropped = len(_FALL) + DICE * _NEXT_FALL
        self._still = False
        self.groups: Sequence[Sequence[int]] = ()
        """Those that have landed, as they were last arranged."""

    def throw(
        self, index: int, face: Face, ticks: int, flick: Point | None = None, age: int = 0
    ) -> None:
        self._still, self._row, self._hopper = False, [], None
        for die in self._big:
            die.hop = 0
        self.groups = [group for group in self.groups if index not in group]
        super().throw(index, face, ticks, flick, age)
        body = self.dice[index].body
        body.velocity = body.velocity.rotated(self._fx.chance.uniform(-0.5, 0.5)) * 0.55

    @property
    def thrown_for(self) -> int:
        """The ticks since the last roll."""
        return min(die.thrown_for for die in self._big)

    def arrange(self, groups: Sequence[Sequence[int]]) -> None:
        """From left to right. The dice of one group touch."""
        self.groups, gaps = groups, len(groups) - 1
        room = self.felt.w - DIE * 1.5 - _TOGETHER * (DICE - 1 - gaps)
        apart = min(_APART, room / gaps)
        x = self.felt.centerx - (_TOGETHER * (DICE - 1 - gaps) + apart * gaps) / 2
        for group in groups:
            for die in group:
                self.places[die] = x, self.felt.centery
                x += _TOGETHER
            x += apart - _TOGETHER
        self._still = False

    def age(self, spent: Container[int]) -> None:
        """Once a tick, so that those that are used fade and do not blink out."""
        for index, die in enumerate(self._big):
            die.spent_for = die.spent_for + 1 if index in spent else 0

    def drop(self) -> None:
        """They fall onto the tray, one after another."""
        self._dropped = 0 if not self._fx.calm else self._dropped

    def update(self) -> None:
        self._dropped += 1
        for big in self._big:
            big.thrown_for += 1
        if not (self._still or all(die.progress == 1 for die in self.dice)):
            super().update()
            return
        for die in self.dice:
            die.update()
        if not self._still:
            self._sort()

    def _sort(self) -> None:
        """One die at a time hops over the rest, which close up beneath it."""
        wanted = sorted(range(DICE), key=self.places.__getitem__)
        self._row = self._row or sorted(range(DICE), key=lambda die: self.dice[die].place[0])
        if self._fx.calm:
            self._row = wanted
        if self._hopper is None and self._row != wanted:
            self._hopper, self._row = _best_hop(self._row, wanted)
            self._hopped, self._hop_start = 0, self.dice[self._hopper].place
        self._hopped += 1
        for index, slot in zip(self._row, sorted(self.places), strict=True):
            die = self._big[index]
            if index == self._hopper:
                across = ease_in_out((self._hopped - _RISING / 2) / (_HOP_TICKS - _RISING))
                die.place = between(self._hop_start, slot, across)
                die.hop = _HOP * ease_out(
                    min(self._hopped, _HOP_TICKS - self._hopped) / _RISING / 2
                )
            elif self._hopper is None or self._hopped > _RISING:
                arrives = self._fx.calm or math.dist(die.place, slot) < 3
                die.place = slot if arrives else between(die.place, slot, _CHASE)
            die.body.position, die.body.velocity = die.place, (0, 0)
        if self._hopped >= _HOP_TICKS:
            self._hopper = None
        self._still = self._hopper is None and self.is_settled(range(DICE), 0)

    def group_of(self, die: int) -> Sequence[int]:
        return next((group for group in self.groups if die in group), (die,))

    def area_of(self, dice: Sequence[int]) -> FRect:
        first, *others = (box(self.places[die], DIE + 50, DIE + 70) for die in dice)
        return first.unionall(others) if others else first

    def is_settled(self, dice: Sequence[int], within: float = 30) -> bool:
        return all(math.dist(self.dice[die].place, self.places[die]) <= within for die in dice)

    def draw(self, canvas: Canvas, spent: Sequence[int] = (), slid: float = 0) -> None:
        """A spent die shrinks and fades, so that the eye goes to those that are left."""
        for index, die in sorted(enumerate(self._big), key=lambda at: (at[1].hop, at[1].place[1])):
            x, y = die.place[0] + slid, die.place[1]
            if (fallen := self._dropped - index * _NEXT_FALL) < 0:
                continue
            lift = DIE * die.height + (_FALL[fallen] if fallen < len(_FALL) else 0)
            if index in spent:
                fresh = 0 if self._fx.calm else max(0, 1 - die.spent_for / _FADING)
                width, alpha = DIE * cube.SPAN * _SPENT, 0.4 + 0.6 * fresh
                zoom = 1 + round(2 * fresh) / 6
                canvas.sprite(die.pose, (x, y + 16), width, zoom=zoom, alpha=alpha)
                continue
            if die.thrown_for < len(_IN_PAWS) and not self._fx.calm:
                held, (middle, level) = _IN_PAWS[die.thrown_for], paws_at(die.thrown_for)
                paw = middle + 56 * index - 84, level - 26 * (0 < index < 3)
                at, zoom = between((x, y - lift), paw, held), 1 - round(2 * held) / 4
                canvas.sprite(die.pose, at, DIE * cube.SPAN, zoom=zoom)
                continue
            canvas.sprite("fx/shadow", (x + 6, y + DIE * 0.46), DIE * 1.5, DIE * 0.6)
            squash = 0 if self._fx.calm else die.squash
            canvas.sprite(die.pose, (x, y - lift), DIE * cube.SPAN, squash=squash)

    def warm(self, canvas: Canvas, ticks: int) -> None:
        settling = {cube.settle(face)[step] for face in FACES for step in _SETTLING}
        for pose in (*cube.spin(), *settling):
            canvas.sprite(pose, TRAY.center, DIE * cube.SPAN)
        for face in FACES:
            canvas.sprite(cube.resting(face), TRAY.center, DIE * cube.SPAN * _SPENT)


def _best_hop(row: list[int], wanted: list[int]) -> tuple[int, list[int]]:
    """The die whose move leaves the fewest pairs out of order, and the row after it."""

    def disorder(hop: tuple[int, list[int]]) -> int:
        return sum(wanted.index(one) > wanted.index(two) for one, two in combinations(hop[1], 2))

    others = {die: [other for other in row if other != die] for die in row}
    hops = ((die, [*rest[:n], die, *rest[n:]]) for die, rest in others.items() for n in range(DICE))
    return min(hops, key=disorder)

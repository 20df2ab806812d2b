"""Four big dice, which tumble each in its own way and then slide together in pairs."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.fruit import FACES, Face
from game.blend_off.rules.pairs import DICE
from game.blend_off.scene.dice import cube
from game.blend_off.scene.dice.tray import Tray, TrayDie
from game.blend_off.scene.junior.layout import DIE, TRAY
from game.blend_off.scene.tables.effects import BlendEffects
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, box
from game.stage.motion.easing import clamp

_LANDINGS = (0.76, 1, 0.64, 0.88)
"""The share of a throw after which each die lies still."""
_TICKS_A_POSE = (1.3, 1.6, 1.5, 1.2)
_SETTLING = (2, 2, 5, 5, 8, 8, 8, 11, 11, 11, -1)
"""A pose of this size is a large picture, so these dice settle through fewer."""
_HOP, _SPENT = 0.8, 0.7
_FALL, _NEXT_FALL = (130, 110, 80, 44, 0, 14, 20, 14), 2
"""A falling die's height tick by tick, and the ticks between one die and the next."""
_TOGETHER, _APART = 186, 262


class _BigDie(TrayDie):
    def __init__(self, die: TrayDie, number: int) -> None:
        super().__init__(die.body, die.pose.face)
        self._number = number
        self.hop = 0.0
        """Over the others, on its way to its partner."""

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
        self._ticks, self._age = ticks, age


class BigTray(Tray):
    def __init__(self, faces: Sequence[Face], fx: BlendEffects) -> None:
        super().__init__(TRAY, DIE, faces, fx)
        self._big = [_BigDie(die, number) for number, die in enumerate(self.dice)]
        self.dice = list(self._big)
        self._journeys = [0.0] * DICE
        self._dropped = len(_FALL) + DICE * _NEXT_FALL
        self._still = False
        self.groups: Sequence[Sequence[int]] = ()
        """Those that have landed, as they were last arranged."""

    def throw(
        self, index: int, face: Face, ticks: int, flick: Point | None = None, age: int = 0
    ) -> None:
        self._still = False
        self.groups = [group for group in self.groups if index not in group]
        super().throw(index, face, ticks, flick, age)
        body = self.dice[index].body
        body.velocity = body.velocity.rotated(self._fx.chance.uniform(-0.5, 0.5)) * 0.55

    def arrange(self, groups: Sequence[Sequence[int]]) -> None:
        """From left to right. The dice of one group touch."""
        self.groups, gaps = groups, len(groups) - 1
        room = self.felt.w - DIE * 1.5 - _TOGETHER * (DICE - 1 - gaps)
        apart = min(_APART, room / gaps)
        x = self.felt.centerx - (_TOGETHER * (DICE - 1 - gaps) + apart * gaps) / 2
        for group in groups:
            for die in group:
                self.places[die] = x, self.felt.centery
                self._journeys[die] = self.dice[die].body.position.x - x
                x += _TOGETHER
            x += apart - _TOGETHER
        self._still = False

    def drop(self) -> None:
        """They fall onto the tray, one after another."""
        self._dropped = 0 if not self._fx.calm else self._dropped

    def update(self) -> None:
        self._dropped += 1
        if self._still:
            for lying in self.dice:
                lying.update()
            return
        super().update()
        self._still = all(die.progress == 1 for die in self.dice) and self.is_settled(
            range(DICE), 1
        )
        for die, (x, _), journey in zip(self._big, self.places, self._journeys, strict=True):
            crosses = journey > DIE and die.progress == 1 and not self._fx.calm
            to_go = clamp((die.body.position.x - x) / journey) if crosses and not self._still else 0
            die.hop = round(_HOP * 4 * to_go * (1 - to_go), 2)

    def group_of(self, die: int) -> Sequence[int]:
        return next((group for group in self.groups if die in group), (die,))

    def area_of(self, dice: Sequence[int]) -> FRect:
        first, *others = (box(self.places[die], DIE + 50, DIE + 70) for die in dice)
        return first.unionall(others) if others else first

    def is_settled(self, dice: Sequence[int], within: float = 30) -> bool:
        return all(abs(self.dice[die].body.position - self.places[die]) <= within for die in dice)

    def draw(self, canvas: Canvas, spent: Sequence[int] = ()) -> None:
        """A spent die shrinks and fades, so that the eye goes to those that are left."""
        for index, die in sorted(enumerate(self.dice), key=lambda pair: pair[1].place[1]):
            x, y = die.place
            if (fallen := self._dropped - index * _NEXT_FALL) < 0:
                continue
            lift = DIE * die.height + (_FALL[fallen] if fallen < len(_FALL) else 0)
            if index in spent:
                canvas.sprite(die.pose, (x, y + 16), DIE * cube.SPAN * _SPENT, alpha=0.4)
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

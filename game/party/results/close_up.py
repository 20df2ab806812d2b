"""The night's drumroll, close up: the finalists fill the screen, and one takes the trophy.

Times are in seconds since the crowning, so the drumroll's are below 0.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.core.match import ticks
from game.core.setup import Seat
from game.party.results import champion
from game.party.results.blocks import paint_bare_block
from game.stage.cast.acts import HIDING, ROUTINES, Act
from game.stage.cast.body import Pose
from game.stage.cast.head import Mood
from game.stage.cast.ink import picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, GOLD, HEIGHT, PINK, WIDTH, Point
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import TICK, between, clamp, ease_out, wave
from game.stage.motion.particles import Particles

BEGINS, ENDS = -2.7, 1.7
_CURTAIN_FALLS, _RISES, _RISES_APART = 0.25, 0.3, 0.2
_STEPS_OVER, _GRASPS, _CROWN_FALLS = 0.2, 0.25, 0.25
LIFTS = _STEPS_OVER + _GRASPS
_SWING_SECONDS, _QUAKE_SECONDS, _PEEK_SECONDS = 1.7, 0.2, 1.3
_FLOOR, _FOLD, _PLINTH_SINKS, _CROWN_DROP = 1056, 160, 380, 400
_TICKS_AHEAD = 2
"""By which large pictures are made ready."""
_TWO, _MORE = (740, (-570, 570)), (480, (-370, 370, -750, 750))
"""The finalists' height, and their places from the middle."""
_PEEKING = HIDING._replace(front=(24, -30), nod=(5, 0), mood=Mood.SHOCK)
_BEATEN = ROUTINES[Act.SLUMP].calm


class Finalist(NamedTuple):
    seat: Seat
    won: bool


@dataclass(frozen=True)
class _Fold:
    def svg(self) -> str:
        def strip(x: float, width: float, colour: str) -> str:
            return shape(f"M{x} 0h{width}V{BLEED.h}H{x}Z", colour, 0)

        strips = (0, _FOLD, "#3d1747"), (30, 84, "#4e1c54"), (52, 26, "#5f2360")
        hem = shape(f"M0 {BLEED.h - 24}h{_FOLD}v24H0Z", GOLD, 0)
        return picture(_FOLD, BLEED.h, *(strip(*each) for each in strips), hem)


class CloseUp:
    def __init__(self, finalists: Sequence[Finalist], confetti: Particles, *, calm: bool) -> None:
        """They stand in the order given, from the left."""
        self._height, places = _TWO if len(finalists) <= 2 else _MORE
        self._xs = sorted(WIDTH / 2 + x for x in places[: len(finalists)])
        self._finalists, self._confetti, self._calm = finalists, confetti, calm
        self._beam = round(self._height * 0.9)
        self._foot = (
            WIDTH / 2,
            champion.trophy_foot(champion.GRASPING, (0, _FLOOR), self._height)[1],
        )
        """Of the trophy, whose plinth brings it level with a paw."""

    def fills_the_screen(self, seconds: float) -> bool:
        return BEGINS + _CURTAIN_FALLS * (not self._calm) <= seconds < ENDS

    def warm(self, canvas: Canvas) -> None:
        height = self._height
        _paint_curtain(canvas)
        draw_spotlight(canvas, (0, 0), self._beam)
        champion.draw_trophy(canvas, (0, 0), height)
        self._draw_plinth(canvas, 0)
        for (seat, won), x in zip(self._finalists, self._xs, strict=True):
            for pose in (HIDING, _PEEKING, *(() if won else (_BEATEN,))):
                champion.draw_posed(canvas, seat, pose, (0, 0), height, flip=x > WIDTH / 2)
            if won:
                champion.warm(canvas, seat, height, flip=x > WIDTH / 2)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        """The curtain falls over whatever has been drawn."""
        if not BEGINS <= seconds < ENDS:
            return
        if not self.fills_the_screen(seconds):
            fallen = (seconds - BEGINS) / _CURTAIN_FALLS
            _paint_curtain(canvas, BLEED.h * (1 - fallen**2))
            self._draw_prize(canvas, seconds)
            return
        canvas.cached(_paint_curtain)
        if seconds < 0:
            self._draw_waiting(canvas, seconds)
        else:
            self._draw_verdict(canvas, seconds)
        for change in (0, LIFTS):
            if ticks(change - seconds) == _TICKS_AHEAD:
                canvas.unpack(partial(self._draw_verdict, seconds=change + TICK))

    def _draw_plinth(self, canvas: Canvas, sunk: float) -> None:
        top = self._foot[1]
        size = round(self._height * 0.4), round(_FLOOR - top)
        canvas.cached(paint_bare_block, size, PINK, GOLD, at=(WIDTH / 2, top + sunk))

    def _sunk(self, seconds: float, turn: float) -> float:
        """One after another, they come up from below the screen."""
        since = seconds - BEGINS - _RISES_APART * turn
        return 0 if self._calm else HEIGHT * (1 - ease_out(since / _RISES))

    def _draw_prize(self, canvas: Canvas, seconds: float) -> None:
        sunk = self._sunk(seconds, 0)
        self._draw_plinth(canvas, sunk)
        champion.draw_trophy(canvas, (WIDTH / 2, self._foot[1] + sunk), self._height)

    def _draw_waiting(self, canvas: Canvas, seconds: float) -> None:
        xs, rolled = self._xs, seconds - BEGINS
        swing = 0 if self._calm else clamp(1.8 * wave(rolled**1.3, _SWING_SECONDS), -1, 1)
        if not self._sunk(seconds, 1 + len(xs) / 4):
            x = (xs[0] + xs[-1] + swing * (xs[-1] - xs[0])) / 2
            draw_spotlight(canvas, (x, _FLOOR), self._beam)
        self._draw_prize(canvas, seconds)
        for turn, ((seat, _), x) in enumerate(zip(self._finalists, xs, strict=True), 1):
            if (sunk := self._sunk(seconds, 1 + turn / 4)) < HEIGHT:
                pose, feet = self._waiting_pose(rolled, turn), (x, _FLOOR + sunk)
                champion.draw_posed(canvas, seat, pose, feet, self._height, flip=x > WIDTH / 2)

    def _waiting_pose(self, rolled: float, turn: int) -> Pose:
        if self._calm:
            return HIDING
        if wave(rolled, _PEEK_SECONDS, turn / 2) > 0.5:
            return _PEEKING
        return HIDING._replace(sway=(math.copysign(3, wave(rolled, _QUAKE_SECONDS, turn / 4)), 0))

    def _draw_verdict(self, canvas: Canvas, seconds: float) -> None:
        """A champion steps over to the trophy, grasps it, lifts it, and only then is crowned."""
        height, placed = self._height, list(zip(self._finalists, self._xs, strict=True))
        stepped = 1 if self._calm else ease_out(seconds / _STEPS_OVER)
        winners = [(seat, x) for (seat, won), x in placed if won]
        spots = [self._grasping_from(x) if len(winners) == 1 else (x, _FLOOR) for _, x in winners]
        draw_spotlight(canvas, (sum(x for x, _ in spots) / len(spots), _FLOOR), self._beam)
        self._confetti.draw(canvas)
        lifted = ENDS if self._calm else seconds - LIFTS
        if lifted < _RISES:
            self._draw_plinth(canvas, _PLINTH_SINKS * clamp(lifted / _RISES))
        for (seat, won), x in placed:
            if not won:
                feet: Point = x + math.copysign(70, x - WIDTH / 2) * stepped, _FLOOR
                champion.draw_posed(canvas, seat, _BEATEN, feet, height, flip=x > WIDTH / 2)
        for (seat, x), spot in zip(winners, spots, strict=True):
            flip, pose = x > WIDTH / 2, champion.GRASPING
            if stepped < 1:
                feet = between((x, _FLOOR), spot, stepped, 40)
                held = champion.trophy_foot(pose, spot, height, flip=flip)
                champion.draw_trophy(canvas, between(self._foot, held, stepped), height)
                champion.draw_posed(canvas, seat, pose, feet, height, flip=flip)
            elif lifted < 0:
                champion.draw_holding(canvas, seat, pose, spot, height, flip=flip, raised=False)
            else:
                pose = champion.dance(0 if self._calm else lifted)
                above = spot[0], spot[1] - _CROWN_DROP * (1 - clamp(lifted / _CROWN_FALLS) ** 2)
                champion.draw_holding(canvas, seat, pose, spot, height, flip=flip)
                champion.crown(canvas, pose, above, height, flip=flip)

    def _grasping_from(self, x: float) -> Point:
        """Where feet go, for a paw to be on the standing trophy's foot."""
        right, _ = champion.trophy_foot(champion.GRASPING, (0, 0), self._height, flip=x > WIDTH / 2)
        return WIDTH / 2 - right, _FLOOR


def _paint_curtain(canvas: Canvas, raised: float = 0) -> None:
    for x in range(round(BLEED.left), round(BLEED.right), _FOLD):
        canvas.sprite(_Fold(), (x + _FOLD / 2, BLEED.centery - raised), _FOLD + 4, BLEED.h)

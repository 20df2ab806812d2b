"""The announcer's lines and the table's news, in a burst that hides no order."""

from typing import NamedTuple

from game.blend_off.scene.tables.effects import pop
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    HEADING,
    INK,
    LEAF,
    PINK,
    PLUM,
    TEAL,
    WHITE,
    Point,
    box,
)
from game.stage.scene import Stage

_AREA = box((0, 0), 480, 200)
_FADE = ticks(0.15)


class Shout(NamedTuple):
    text: Words
    colour: str
    line: str | None = None
    """What the announcer says with it."""
    seconds: float = 1.1


COUNT_IN = Shout(tr("Ready..."), PINK, "ready", 2), Shout(tr("Set..."), AMBER, "set", 2)
GO = Shout(tr("Blend!"), LEAF, "blend", 0.7)
BLUNDERER = Shout(tr("Blunderer!"), ALERT, "blunderer")
SPILL = Shout(tr("Spill!"), TEAL, "spill", 0.8)
LAST_ORDER = Shout(tr("Last order!"), PINK, "last-order", 1.4)
TIEBREAK = Shout(tr("Tiebreak!"), PLUM, "ready", 2)
RINSE = Shout(tr("Rinse!"), TEAL)
TIME_UP = Shout(tr("Time's up!"), ALERT, None, 3)
CLOSING = Shout(tr("All served!"), LEAF, None, 3)
FINISH = Shout(tr("Finish!"), LEAF, None, 3)
_ALL = (*COUNT_IN, GO, BLUNDERER, SPILL, LAST_ORDER, TIEBREAK, RINSE, TIME_UP, CLOSING, FINISH)


class Shouts:
    def __init__(self, stage: Stage, home: Point) -> None:
        self._stage, self._home = stage, home
        self.showing: Shout | None = None
        self._at, self._age = home, 0

    def shout(self, shout: Shout, at: Point | None = None) -> None:
        self.showing, self._at, self._age = shout, at or self._home, 0
        if shout.line:
            self._stage.sound.say(shout.line)

    def is_at(self, place: Point) -> bool:
        return self.showing is not None and self._at == place

    def update(self) -> None:
        self._age += 1
        if self.showing and self._age > ticks(self.showing.seconds):
            self.showing = None

    def warm(self, canvas: Canvas) -> None:
        for shout in _ALL:
            _paint(canvas, shout)

    def draw(self, canvas: Canvas) -> None:
        if shout := self.showing:
            zoom = 1 if self._stage.settings.reduced_motion else pop(self._age)
            alpha = (ticks(shout.seconds) - self._age) / _FADE
            canvas.cached(_paint, shout, at=self._at, zoom=zoom, alpha=alpha)


def _paint(canvas: Canvas, shout: Shout) -> None:
    canvas.sprite("fx/burst", (0, 0), _AREA.w, _AREA.h, tint=shout.colour)
    canvas.text(shout.text, box((0, 0), 330, 90), HEADING + 16, WHITE, outline=INK)

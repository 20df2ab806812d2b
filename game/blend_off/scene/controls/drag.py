"""The mouse as a hand in a tray: press, pull, and let go to throw."""

from pygame import FRect, Vector2

from game.input.mouse import Mouse
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, Point
from game.stage.motion.easing import between, clamp

_FULL_THROW = 220
_WEAKEST, _SHORTEST = 0.5, 14


class Drag:
    def __init__(self, tray: FRect) -> None:
        self._tray = tray
        self.line: tuple[Point, Point] | None = None
        """From where it began to the pointer, while the button is down."""
        self.released = False
        self.flick: Point | None = None
        """On the tick of the release, unless that was only a click."""

    def update(self, mouse: Mouse, pointer: Point) -> None:
        self.released, self.flick = False, None
        if mouse.clicked and self._tray.collidepoint(pointer):
            self.line = pointer, pointer
        elif self.line and mouse.held:
            self.line = self.line[0], pointer
        elif self.line:
            pull = Vector2(pointer) - self.line[0]
            self.line, self.released = None, True
            if pull.length() >= _SHORTEST:
                pull.scale_to_length(clamp(pull.length() / _FULL_THROW, _WEAKEST, 1))
                self.flick = pull.x, pull.y

    def draw(self, canvas: Canvas) -> None:
        if self.line:
            start, end = self.line
            for step in range(1, 6):
                canvas.dot(between(start, end, step / 5), 7 + 2 * step, INK)
                canvas.dot(between(start, end, step / 5), 4 + 2 * step, GOLD)

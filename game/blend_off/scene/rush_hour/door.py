"""The diner's door, and the lives that hang over it."""

from dataclasses import dataclass

from msgspec import Struct
from pygame import FRect

from game.blend_off.rules.view import Shift
from game.blend_off.scene.rush_hour.layout import DOOR, WALK_OUTS
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.shouts import Shout, Shouts
from game.core.text import tr
from game.stage.cast.ink import line, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, GOLD, INK, MUTED, PINK, WHITE, Point, columns

FUMING = 0.6
"""The seconds for which someone who has had enough keeps their place."""
WALK_OUT = Shout(tr("Walk-out!"), GOLD, "walk-out", FUMING - 0.05, 66, 276)
_RATTLE = (8, -7, -7, 5, 5, -3, -3)
_LIFE_GOES = 0.25


class _Doorway(Struct, frozen=True, cache_hash=True):
    open: bool

    def svg(self) -> str:
        leaf = (
            '<path fill="#2a8c8c" d="M182 14L146 34V310H182Z"/>'
            if self.open
            else '<path fill="#2a8c8c" d="M14 14H182V310H14Z"/>'
            '<circle cx="98" cy="96" r="52" fill="#e4ecf4"/>'
            '<circle cx="98" cy="96" r="40" fill="#ffc98a"/>'
            '<path stroke="#ffffff" d="M78 100L102 76M94 110L114 90"/>'
            '<rect x="28" y="180" width="140" height="20" rx="10" fill="#e4ecf4"/>'
            '<path fill="#e4ecf4" d="M14 256H182V310H14Z"/>'
        )
        return (
            f'<svg viewBox="0 0 196 306"><g stroke="{INK}" stroke-width="5" stroke-linecap="round" '
            'stroke-linejoin="round"><path fill="#e4ecf4" d="M3 3H193V310H3Z"/>'
            '<path fill="#35508c" d="M14 14H182V310H14Z"/>'
            '<path fill="#243260" stroke="none" d="M17 190H50V150H92V210H126V170H180V310H17Z"/>'
            f'<circle cx="60" cy="70" r="20" fill="#fff2a8" stroke="none"/>{leaf}</g></svg>'
        )


@dataclass(frozen=True)
class _Glass:
    """Not a heart, which is the red seat's symbol."""

    lost: bool

    def svg(self) -> str:
        cup = shape("M11 18H53L45 61H19Z", MUTED if self.lost else PINK, 4)
        if self.lost:
            return picture(64, 64, cup, tube("M14 22L50 56M50 22L14 56", 8, ALERT, 3))
        straw, shine = tube("M35 18L40 4H50", 3, WHITE, 2.5), line("M21 27l4 24", 4, WHITE)
        return picture(64, 64, straw, cup, shine)


class Door:
    def __init__(self, shift: Shift, shouts: Shouts, fx: BlendEffects) -> None:
        self._shouts, self._fx = shouts, fx
        self._most = shift.most_walk_outs
        self.lost = shift.walk_outs
        """The lives that are shown as lost. Each follows the shout."""
        self.open = False
        self._age = len(_RATTLE)

    def walk_out(self, bubble: FRect) -> None:
        self._shouts.shout(WALK_OUT, (bubble.centerx, bubble.centery + 30))
        self._fx.after(_LIFE_GOES, self._lose)

    def slam(self) -> None:
        self._age = 0
        self._fx.play("expire", DOOR.center)
        self._fx.puff(DOOR.midleft, WHITE, 3, 380)

    def _lose(self) -> None:
        if self.lost < self._most:
            self._fx.splash(_places(self._most)[self.lost], PINK, 8, 520)
            self.lost += 1

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite(_Doorway(open=True), (0, 0), DOOR.w)

    def draw(self, canvas: Canvas) -> None:
        shake = _RATTLE[self._age] if self._age < len(_RATTLE) and not self._fx.calm else 0
        canvas.sprite(_Doorway(self.open), (DOOR.centerx + shake, DOOR.centery), DOOR.w)

    def draw_lives(self, canvas: Canvas) -> None:
        alarm = self.lost == self._most - 1 and (self._fx.calm or self._age // 30 % 2 == 0)
        canvas.cached(_paint_lives, self.lost, self._most, alarm)


def _places(most: int) -> list[Point]:
    return [place.center for place in columns(WALK_OUTS, most)]


def _paint_lives(canvas: Canvas, lost: int, most: int, alarm: bool) -> None:
    """The last one beats."""
    size = min(WALK_OUTS.w // most - 8, 66)
    for index, place in enumerate(_places(most)):
        canvas.sprite(_Glass(index < lost), place, size + 10 * (alarm and index == lost))

"""The furniture that moves: the blender, the Counter's board and the Dog."""

from itertools import product

from pygame import FRect

from game.kittens.rules.cards import Zone
from game.kittens.scene.layout import BANNER, MIDDLES, RECENT, SUPPLY, WORKTOP
from game.kittens.scene.playback.bodies import KittenBodies
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, WIDTH, box, pan
from game.stage.motion.easing import Spring, clamp, ease_out
from game.stage.scene import Stage

BACKDROP = "kittens/kitchen"
DOG_TICKS = 84

_X = MIDDLES[Zone.BLENDER][0]
_LID_SHUT, _LID_AWAY = 212, 70
_BELOW_CUPBOARDS = FRect(0, 136, WIDTH, WORKTOP)
_LID_WIDTH, _BOARD_WIDTH = 570, 620
_WHIRL = box((_X, 418), 520, 344)
_BLADE_WIDTHS = (300, 200, 90)
_BASE = box((_X, 645), 500, 130)
_JAR_STRIPS = (FRect(0, 270, 180, 316), FRect(470, 270, 150, 316), FRect(0, 228, 620, 42))
"""The glass is clear in the middle, so only its sides and rim are worth drawing."""
_WHIRL_FRAMES = 3
_WHIRL_RISES_TICKS = 14
_DOG_WIDTH = 410
_TIPPED_DEGREES = -10


class Kitchen:
    def __init__(self, stage: Stage, bodies: KittenBodies, *, revving: bool) -> None:
        self._stage, self._bodies = stage, bodies
        self._lid = Spring(revving)
        """1 is shut."""
        self.board = Spring()
        """1 is tipped."""
        self.revving = revving
        self.whirling = False
        self._whirled = self._age = 0
        self._dog_way, self._dog_run = 1, DOG_TICKS

    def put_lid(self, *, on: bool) -> None:
        """It slams down, and is lifted off slowly enough to be seen going."""
        stiffness, damping = (520, 34) if on else (130, 20)
        self._lid = Spring(self._lid.value, stiffness, damping)
        self._lid.target = on

    def let_dog_in(self, way: int) -> None:
        self._dog_way, self._dog_run = way, 0

    @property
    def _dog_x(self) -> float:
        return WIDTH / 2 + self._dog_way * (self._dog_run / DOG_TICKS - 0.5) * (BLEED.w + 200)

    def update(self, pace: int) -> None:
        self._age += 1
        self._lid.update()
        self.board.update()
        self._bodies.alarmed = self.revving
        self._whirled = self._whirled + pace if self.whirling else 0
        if self._dog_run < DOG_TICKS:
            self._dog_run += pace
            self._bodies.startle(self._dog_x + self._dog_way * _DOG_WIDTH / 2)
            if self._dog_run % 30 < pace:
                self._stage.sound.play("scamper", pan(self._dog_x))

    @property
    def _beat(self) -> int:
        return 0 if self._stage.settings.reduced_motion else self._age // 2

    @property
    def _shake(self) -> float:
        return (0, 1, 0, -1)[self._beat % 4] * (5 if self.whirling else 3 if self.revving else 0)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_furniture, clamp(round(self.board.value, 2)))

    def draw_behind(self, canvas: Canvas) -> None:
        spin = self._beat % 3 if self.revving or self.whirling else 0
        canvas.sprite("kittens/blades", (_X + self._shake, 556), _BLADE_WIDTHS[spin], 72)
        if self.whirling:
            frame = f"kittens/whirl-{self._beat // 2 % _WHIRL_FRAMES}"
            risen = _WHIRL.h * ease_out(self._whirled / _WHIRL_RISES_TICKS)
            with canvas.clipped(FRect(0, _WHIRL.bottom - risen, WIDTH, risen)):
                canvas.sprite(frame, (_X + self._shake, _WHIRL.centery), _WHIRL.w)

    def draw_in_front(self, canvas: Canvas) -> None:
        x = _X + self._shake
        for strip in _JAR_STRIPS:
            with canvas.clipped(strip):
                canvas.sprite("kittens/jar", (x - 20, 420), 620)
        if self._lid.value > 0.02:
            y = _LID_AWAY + (_LID_SHUT - _LID_AWAY) * min(1.02, self._lid.value)
            with canvas.clipped(_BELOW_CUPBOARDS):
                canvas.sprite("kittens/lid", (x, y - abs(self._shake)), _LID_WIDTH)
        canvas.sprite("kittens/box-front", (MIDDLES[Zone.BOX][0], 652), 540)

    def draw_dog(self, canvas: Canvas) -> None:
        if self._dog_run < DOG_TICKS:
            stride = self._dog_run // 6 % 2
            centre = self._dog_x, WORKTOP - 90 - 16 * (1 - stride)
            canvas.sprite(f"kittens/dog-{stride}", centre, _DOG_WIDTH, flip=self._dog_way < 0)


def _paint_furniture(canvas: Canvas, tipped: float) -> None:
    canvas.sprite("kittens/base", _BASE.center, _BASE.w)
    centre = BANNER.centerx + 4, WORKTOP + 10 - 44 * tipped
    canvas.sprite("kittens/board", centre, _BOARD_WIDTH, angle=_TIPPED_DEGREES * tipped)


def warm(canvas: Canvas) -> None:
    """What the set pieces need, and the furniture that the boards are painted from."""
    props = [("lid", _LID_WIDTH), ("chalkboard", SUPPLY.w), ("notepad", RECENT.w)]
    for art, width in (*props, *((f"whirl-{n}", _WHIRL.w) for n in range(_WHIRL_FRAMES))):
        canvas.sprite(f"kittens/{art}", (0, 0), width)
    for stride, flip in product((0, 1), (False, True)):
        canvas.sprite(f"kittens/dog-{stride}", (0, 0), _DOG_WIDTH, flip=flip)

"""The furniture that moves: the blender, the Counter's board and the Dog."""

from collections.abc import Iterator
from itertools import product

from game.kittens.rules.cards import Zone
from game.kittens.scene.herd import Herd
from game.kittens.scene.layout import BANNER, MIDDLES, WORKTOP
from game.stage.canvas import Canvas
from game.stage.look import BLEED, WIDTH, pan
from game.stage.motion import Spring, clamp
from game.stage.scene import Stage

BACKDROP = "kittens/kitchen"
DOG_TICKS = 84

_X = MIDDLES[Zone.BLENDER][0]
_LID_SHUT, _LID_AWAY = 212, -130
_WHIRL_FRAMES = 3
_WHIRL_FILLS_TICKS = 44
_DOG_WIDTH = 410
_TIPPED_DEGREES = -10


class Kitchen:
    def __init__(self, stage: Stage, herd: Herd, *, revving: bool) -> None:
        self._stage, self._herd = stage, herd
        self.lid = Spring(revving, stiffness=520, damping=34)
        """1 is shut."""
        self.board = Spring()
        """1 is tipped."""
        self.revving = revving
        self.whirling = False
        self._whirled = self._age = 0
        self._dog_way, self._dog_run = 1, DOG_TICKS

    def let_dog_in(self, way: int) -> None:
        self._dog_way, self._dog_run = way, 0

    @property
    def _dog_x(self) -> float:
        return WIDTH / 2 + self._dog_way * (self._dog_run / DOG_TICKS - 0.5) * (BLEED.w + 200)

    def update(self, pace: int) -> None:
        self._age += 1
        self.lid.update()
        self.board.update()
        self._herd.alarmed = self.revving
        self._whirled = self._whirled + pace if self.whirling else 0
        if self._dog_run < DOG_TICKS:
            self._dog_run += pace
            self._herd.startle(self._dog_x + self._dog_way * _DOG_WIDTH / 2)
            if self._dog_run % 30 < pace:
                self._stage.sound.play("scamper", pan(self._dog_x))

    @property
    def _beat(self) -> int:
        return 0 if self._stage.settings.reduced_motion else self._age // 2

    @property
    def _shake(self) -> float:
        return (0, 1, 0, -1)[self._beat % 4] * (5 if self.whirling else 3 if self.revving else 0)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(BACKDROP)
        spin = self._beat % 3 if self.revving or self.whirling else 0
        canvas.sprite("kittens/blades", (_X + self._shake, 562), (300, 200, 90)[spin], 72)
        tipped = clamp(self.board.value)
        centre = BANNER.centerx + 4, WORKTOP + 10 - 44 * tipped
        canvas.sprite("kittens/board", centre, 620, angle=_TIPPED_DEGREES * tipped)

    def draw_in_front(self, canvas: Canvas) -> None:
        x = _X + self._shake
        if self.whirling:
            frame = f"kittens/whirl-{self._beat // 2 % _WHIRL_FRAMES}"
            thickest = 0.5 if self._stage.settings.gentle else 1
            alpha = min(thickest, 0.2 + (self._whirled / _WHIRL_FILLS_TICKS) ** 2)
            canvas.sprite(frame, (x, 426), 520, alpha=alpha)
        canvas.sprite("kittens/jar", (x - 20, 420), 620)
        canvas.sprite("kittens/base", (_X - self._shake / 2, 645), 500)
        if self.lid.value > 0.02:
            y = _LID_AWAY + (_LID_SHUT - _LID_AWAY) * min(1.02, self.lid.value)
            canvas.sprite("kittens/lid", (x, y - abs(self._shake)), 570)
        canvas.sprite("kittens/box-front", (MIDDLES[Zone.BOX][0], 655), 540)

    def draw_dog(self, canvas: Canvas) -> None:
        if self._dog_run < DOG_TICKS:
            stride = self._dog_run // 6 % 2
            centre = self._dog_x, WORKTOP - 90 - 16 * (1 - stride)
            canvas.sprite(f"kittens/dog-{stride}", centre, _DOG_WIDTH, flip=self._dog_way < 0)

    def warm(self, canvas: Canvas) -> Iterator[None]:
        for frame in range(_WHIRL_FRAMES):
            canvas.sprite(f"kittens/whirl-{frame}", BANNER.center, 520)
            yield
        for stride, flip in product((0, 1), (False, True)):
            canvas.sprite(f"kittens/dog-{stride}", BANNER.center, _DOG_WIDTH, flip=flip)
            yield
        canvas.sprite("kittens/lid", BANNER.center, 570)
        for share in (0.5, 1):
            canvas.sprite("kittens/board", BANNER.center, 620, angle=_TIPPED_DEGREES * share)
            yield

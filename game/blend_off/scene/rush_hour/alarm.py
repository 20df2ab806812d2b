"""The news of the shift, on a band along the worktop's front, below a pass's arrows."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BLEED, GOLD, INK, WHITE, WIDTH, box

BAND = FRect(BLEED.x, 1004, BLEED.w, 76)
_WALK_OUT, _FASTER = tr("Walk-out!"), tr("Faster!")
_COLOURS: dict[Words, str] = {_WALK_OUT: ALERT, _FASTER: GOLD}
_LASTS, _UNROLLS = ticks(1.3), 8
_LENGTH, _WORD = 320, 640


class _Hazard(Struct, frozen=True, cache_hash=True):
    """A length of the band. It joins up with the next."""

    colour: str

    def svg(self) -> str:
        deep = BAND.h
        stripes = "".join(f"M{x} 0h40l-60 {deep}h-40Z" for x in range(0, _LENGTH + 81, 80))
        return picture(
            _LENGTH,
            deep,
            shape(f"M0 0H{_LENGTH}V{deep}H0Z", self.colour),
            shape(stripes, INK),
            line(f"M0 3H{_LENGTH}M0 {deep - 3}H{_LENGTH}", 6),
        )


class Alarm:
    def __init__(self, fx: BlendEffects) -> None:
        self._fx = fx
        self._words, self._age = _FASTER, _LASTS

    @property
    def showing(self) -> bool:
        return self._age < _LASTS

    def walk_out(self) -> None:
        self._words, self._age = _WALK_OUT, 0
        self._fx.say("walk-out")

    def faster(self) -> None:
        """A walk-out is the greater news, and keeps its place."""
        if not self.showing:
            self._words, self._age = _FASTER, 0
            self._fx.say("rush")

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        for words in _COLOURS:
            _draw_band(canvas, words)
            canvas.cached(_paint_word, words)

    def draw(self, canvas: Canvas) -> None:
        """It unrolls from the middle, and rolls up again."""
        if not self.showing:
            return
        out = 1 if self._fx.calm else min(self._age + 1, _LASTS - self._age, _UNROLLS) / _UNROLLS
        with canvas.clipped(box(BAND.center, _WORD + (BAND.w - _WORD) * out, 2 * BAND.h)):
            _draw_band(canvas, self._words)
        canvas.cached(_paint_word, self._words, at=(WIDTH / 2, BAND.centery))


def _draw_band(canvas: Canvas, words: Words) -> None:
    for x in range(int(BAND.left), int(BAND.right), _LENGTH):
        at = x + _LENGTH / 2, BAND.centery
        canvas.sprite(_Hazard(_COLOURS[words]), at, _LENGTH + 2, BAND.h)


def _paint_word(canvas: Canvas, words: Words) -> None:
    board = box((0, 0), _WORD, BAND.h)
    canvas.well(board, INK, radius=4)
    canvas.well(board.inflate(-12, -12), _COLOURS[words], radius=4)
    canvas.logo_text(words, box((0, -4), _WORD - 30, 104), 84, WHITE)

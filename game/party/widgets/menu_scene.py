"""A screen that is one menu, with an optional picture beside it."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.game import Game
from game.core.text import Words, tr
from game.input.device import Device
from game.party.widgets.cast import draw_cast
from game.party.widgets.figures import paint_cover
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
from game.stage.draw.look import BODY, DARK_TEAL, LARGE, SMALL, TEAL, box
from game.stage.motion.easing import clamp
from game.stage.scene import Scene, Stage
from game.stage.table import Picture
from game.stage.ui.menu import GAP, Item, Menu, draw_footer, draw_heading

LOUNGE = "backdrops/lounge"
ASIDE = FRect(960, 176, 860, 740)
_NOTE_LINE = 48
_ROWS = 78, 170
_SILL = 764
_ALONE = FRect(440, 176, 1040, 740)
_BESIDE = FRect(110, 176, 790, 740)


class MenuScene(Scene):
    """`items` is asked again after each choice, and when the scene is uncovered.

    Going back pops the scene, unless `back` says otherwise. `aside` draws in ASIDE, for the
    chosen item's index.
    """

    def __init__(
        self,
        stage: Stage,
        title: Words,
        items: Callable[[], Sequence[Item]],
        *,
        aside: Callable[[Canvas, int], None] | None = None,
        back: Callable[[], None] | None = None,
        start: int = 0,
    ) -> None:
        super().__init__(stage)
        self._title, self._items, self._aside = title, items, aside
        self._back = back or stage.pop
        self._owner: Device | None = None
        self.menu = self._lay_out(items())
        self.menu.select(min(start, len(self.menu.items) - 1))

    def kept_for(self, device: Device) -> "MenuScene":
        """No other pad or keyboard seat steers it, for as long as this one is there."""
        self._owner = device
        return self

    def _lay_out(self, items: Sequence[Item]) -> Menu:
        """A few choices get tall rows, in the middle of the screen."""
        area = _BESIDE if self._aside else _ALONE
        row = clamp((area.h + GAP) // len(items) - GAP, *_ROWS)
        height = min(area.h, len(items) * (row + GAP) - GAP)
        size = LARGE if row > 100 else BODY
        return Menu(self.stage, items, box(area.center, area.w, height), row=row, size=size)

    def uncover(self) -> None:
        items, index = self._items(), self.menu.index
        if len(items) == len(self.menu.items):
            self.menu.replace(items)
        else:
            self.menu = self._lay_out(items)
            self.menu.select(min(index, len(items) - 1))

    def update(self) -> None:
        if self._owner and self._owner.connected:
            for device in self.stage.devices.all:
                if device is not self._owner:
                    device.flush()
        if self.stage.backed_out:
            self.stage.sound.play("back")
            self._back()
        elif self.menu.update():
            self.uncover()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._title)
        self.menu.draw(canvas)
        if self._aside:
            self._aside(canvas, self.menu.index)
        else:
            draw_cast(canvas, (230, 1700), _SILL, self.stage.sway)
        draw_footer(canvas, self.stage, about=self.menu.current.about, device=self._owner)


def confirm(stage: Stage, question: Words, yes: Words, act: Callable[[], None]) -> None:
    def agree() -> None:
        stage.pop()
        act()

    items = [Item(tr("No, go back"), stage.pop), Item(yes, agree)]
    stage.push(MenuScene(stage, question, lambda: items))


def draw_note(canvas: Canvas, icon: str | Picture, title: Words, text: Words) -> None:
    """An aside that is a picture and a few words."""

    canvas.cached(_paint_note, icon, title, text)


def _paint_note(canvas: Canvas, icon: str | Picture, title: Words, text: Words) -> None:
    canvas.panel(ASIDE)
    words = FRect(ASIDE.x + 40, 0, ASIDE.w - 80, 230)
    words.h = min(words.h, _NOTE_LINE * (1 + len(fit(text, *words.size, BODY).lines)))
    words.bottom = ASIDE.bottom - 42
    picture = FRect(ASIDE.x + 24, ASIDE.y + 24, ASIDE.w - 48, words.y - ASIDE.y - 128)
    canvas.well(picture, TEAL)
    if isinstance(icon, str):
        canvas.sprite("fx/rays", picture.center, picture.h)
        canvas.sprite(icon, picture.center, round(picture.h * 0.72))
    else:
        icon(canvas, picture)
    canvas.text(title, FRect(words.x, words.y - 84, words.w, 80), 52, DARK_TEAL)
    canvas.text(text, words, BODY)


def draw_cover(canvas: Canvas, game: Game, about: Words, footnote: Words) -> None:
    """An aside with a game's cover."""
    canvas.cached(_paint_cover, find_presentation(game).cover, game.title, about, footnote)


def _paint_cover(
    canvas: Canvas, cover: Picture, title: Words, about: Words, footnote: Words
) -> None:
    x = ASIDE.centerx
    canvas.panel(ASIDE)
    paint_cover(canvas, cover, FRect(x - 320, ASIDE.y + 40, 640, 400))
    canvas.text(title, box((x, ASIDE.y + 496), 780, 64), 56)
    canvas.text(about, box((x, ASIDE.y + 584), 760, 100), BODY)
    canvas.text(footnote, box((x, ASIDE.y + 676), 760, 68), SMALL, DARK_TEAL)

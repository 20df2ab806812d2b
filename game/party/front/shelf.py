"""The title's menu: hanging signs, a shelf of posters, and a row of small buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.text import Words
from game.input.buttons import Button
from game.party.front import tiles
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, columns
from game.stage.motion.easing import TICK, Spring, clamp, overshoot
from game.stage.scene import Stage
from game.stage.ui.menu import Item

LEDGE = 846
"""Where the posters stand."""
_SHELF_WIDTH = WIDTH - 70
_POSTER_WIDTHS = 190, 250
"""If the narrowest do not all fit, the shelf slides."""
_GAP = 12
_GROWTH = 1.34
_SIGNS = FRect(44, 110, 490, 212), FRect(WIDTH - 534, 110, 490, 212)
_BUTTONS = FRect(40, 886, WIDTH - 80, 70)
_DEAL_TICKS = 2
"""Between one poster's arrival and the next's, so that no frame has to draw two."""
_DROP, _DROP_SECONDS = 130, 0.3


@dataclass
class Poster(Item):
    """A way to play. Its `icon` is its picture."""

    players: Words = ""


@dataclass
class Sign(Item):
    """Something that is waiting for the player. There is room for one on each side."""

    detail: Words = ""
    side: int = 0


class Shelf:
    """Left and right pass through every item, and up and down change row."""

    def __init__(self, stage: Stage, items: Sequence[Item], *, dealt: bool) -> None:
        """Unless they are `dealt` already, the posters arrive one by one."""
        self._stage = stage
        self._signs = sorted((i for i in items if isinstance(i, Sign)), key=lambda sign: sign.side)
        self._posters = [item for item in items if isinstance(item, Poster)]
        self._buttons = [item for item in items if not isinstance(item, Sign | Poster)]
        self.items: list[Item] = [*self._signs, *self._posters, *self._buttons]
        first, last = len(self._signs), len(self._signs) + len(self._posters)
        rows = range(first), range(first, last), range(last, len(self.items))
        self._rows, self._shelved = [row for row in rows if row], rows[1]
        self.index = next(index for index, item in enumerate(self.items) if item is items[0])
        fitting = _SHELF_WIDTH / (len(self._posters) + _GROWTH - 1) - _GAP
        self._width = round(clamp(fitting, *_POSTER_WIDTHS))
        self._slide = 0.0
        self._xs = [Spring(area.centerx, 420, 34) for area in self._poster_areas()]
        self._pop = Spring(1, 420, 24)
        self._age = _DEAL_TICKS * len(self.items) if dealt else 0
        self._drops = not dealt and not stage.settings.reduced_motion

    @property
    def current(self) -> Item:
        return self.items[self.index]

    def select(self, index: int) -> None:
        self.index = index
        if index in self._shelved:
            area = self._poster_areas()[index - self._shelved.start]
            margin = (WIDTH - _SHELF_WIDTH) / 2
            self._slide += max(0, margin - area.x) - max(0, area.right - WIDTH + margin)

    def areas(self) -> list[FRect]:
        """Where each item comes to rest."""
        signs = [_SIGNS[sign.side] for sign in self._signs]
        return [*signs, *self._poster_areas(), *columns(_BUTTONS, len(self._buttons), 14, 270)]

    def _poster_areas(self) -> list[FRect]:
        widths = [self._poster_width(chosen=index == self.index) for index in self._shelved]
        x = (WIDTH - sum(widths) - _GAP * (len(widths) - 1)) / 2 + self._slide
        areas = []
        for width in widths:
            height = tiles.poster_height(width)
            areas.append(FRect(x, LEDGE - height, width, height))
            x += width + _GAP
        return areas

    def _poster_width(self, *, chosen: bool) -> int:
        return round(self._width * _GROWTH) if chosen else self._width

    def update(self) -> None:
        self._age += 1
        if self._steer():
            self._stage.sound.play("confirm")
            if act := self.current.act:
                act()
        calm = self._stage.settings.reduced_motion
        for spring, area in zip(self._xs, self._poster_areas(), strict=True):
            spring.target = area.centerx
        for spring in (*self._xs, self._pop):
            spring.update()
            if calm:
                spring.value = spring.target

    def _steer(self) -> bool:
        """Anyone may. Returns whether the chosen item was pressed."""
        for device in self._stage.devices.all:
            if right := device.repeated(Button.RIGHT) - device.repeated(Button.LEFT):
                self._move((self.index + right) % len(self.items))
                return False
            if down := device.repeated(Button.DOWN) - device.repeated(Button.UP):
                self._move(self._nearest_in_row(down))
                return False
            if device.consume(Button.SOUTH):
                return True
        mouse = self._stage.devices.mouse
        if mouse.wheel:
            self._move(int(clamp(self.index - mouse.wheel, 0, len(self.items) - 1)))
        elif mouse.moved or mouse.clicked:
            for index, area in enumerate(self.areas()):
                if area.collidepoint(self._stage.pointer):
                    self._move(index)
                    return mouse.clicked
        return False

    def _nearest_in_row(self, step: int) -> int:
        here = next(number for number, row in enumerate(self._rows) if self.index in row)
        xs = [area.centerx for area in self.areas()]
        row = self._rows[(here + step) % len(self._rows)]
        return min(row, key=lambda index: abs(xs[index] - xs[self.index]))

    def _move(self, index: int) -> None:
        if index != self.index:
            self.select(index)
            self._pop.value = 1 / _GROWTH + 0.1
            self._stage.sound.play("move")

    def draw(self, canvas: Canvas) -> None:
        areas = self.areas()
        for index in sorted(range(len(self.items)), key=lambda index: index == self.index):
            item, area, chosen = self.items[index], areas[index], index == self.index
            since = (self._age - _DEAL_TICKS * index) * TICK
            if since < 0 and not chosen:
                continue
            if isinstance(item, Poster):
                self._draw_poster(canvas, index, item, area, since)
            elif isinstance(item, Sign):
                words = item.label, item.detail, item.icon or "icons/play"
                at = area.centerx, area.centery + 8 * chosen
                canvas.cached(tiles.paint_sign, area.size, *words, chosen, at=at)
            else:
                at = area.centerx, area.centery - 6 * chosen
                face = item.label, item.icon, chosen, tuple(each.label for each in self._buttons)
                canvas.cached(tiles.paint_button, area.size, *face, at=at)
        # Once all are dealt, each poster's larger picture is made on a frame of its own.
        turn = self._age // _DEAL_TICKS - len(self.items)
        if 0 <= turn < len(self._posters):
            art = self._posters[turn].icon or "logo"
            tiles.warm_poster(canvas, self._poster_width(chosen=True), art)

    def _draw_poster(
        self, canvas: Canvas, index: int, poster: Poster, area: FRect, since: float
    ) -> None:
        chosen = index == self.index
        settled = chosen or not self._drops
        lift = 0 if settled else _DROP * abs(1 - overshoot(since / _DROP_SECONDS))
        foot = self._xs[index - self._shelved.start].value, LEDGE - lift
        face = poster.label, poster.icon or "logo", poster.players
        titles = tuple(each.label for each in self._posters)
        zoom = self._pop.value if chosen else 1
        canvas.cached(tiles.paint_poster, area.w, *face, chosen, titles, at=foot, zoom=zoom)

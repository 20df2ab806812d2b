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

LEDGE = 872
"""Where the posters stand."""
_WIDTH, _CHOSEN_WIDTH, _GAP = 254, 364, 12
_MARGIN = 84
_LEEWAY = 250
"""The shelf slides to keep the chosen poster this far in, so that its neighbour shows."""
_ENDS = tuple(FRect(x, LEDGE - 330, _MARGIN, 330) for x in (0, WIDTH - _MARGIN))
"""The mouse slides the shelf by resting here."""
_END_SPEED = 18
_SIGNS = FRect(44, 120, 500, 170), FRect(WIDTH - 500, 120, 440, 136)
_BUTTONS = FRect(40, 998, WIDTH - 80, 60)
_DEAL_TICKS = 2
"""Between one poster's arrival and the next's, so that no frame has to draw two."""
_HEAD_START = 2
"""Turns. The first frame has only the chosen item, so that it comes soon after launch."""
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
        self._button_areas = columns(_BUTTONS, len(self._buttons), 14, 290)
        self._pieces = len(self._posters) * (tiles.MOST_PIECES + 1)
        self._titles = tuple(each.label for each in self._posters)
        self._slide, self._at_an_end = 0.0, False
        self._slide_by(0)
        self._xs = [Spring(area.centerx, 420, 34) for area in self._poster_areas()]
        self._pop = Spring(1, 420, 24)
        self._age = _DEAL_TICKS * (len(self.items) + _HEAD_START) if dealt else 0
        self._drops = not dealt and not stage.settings.reduced_motion

    @property
    def current(self) -> Item:
        return self.items[self.index]

    def select(self, index: int) -> None:
        self.index = index
        self._slide_by(0)
        if index in self._shelved:
            area = self._areas[index]
            self._slide_by(max(0, _LEEWAY - area.x) - max(0, area.right - WIDTH + _LEEWAY))

    def areas(self) -> list[FRect]:
        """Where each item comes to rest."""
        return self._areas

    def _poster_areas(self) -> list[FRect]:
        return self._areas[self._shelved.start : self._shelved.stop]

    def _slide_by(self, distance: float) -> None:
        """A shelf that is longer than the screen stops with its end at the margin."""
        widths = [_CHOSEN_WIDTH if index == self.index else _WIDTH for index in self._shelved]
        spare = WIDTH - 2 * _MARGIN - sum(widths) - _GAP * (len(widths) - 1)
        self._slide = clamp(self._slide + distance, spare, 0) if spare < 0 else spare / 2
        x, self._areas = _MARGIN + self._slide, [_SIGNS[sign.side] for sign in self._signs]
        for width in widths:
            height = tiles.poster_height(width)
            self._areas.append(FRect(x, LEDGE - height, width, height))
            x += width + _GAP
        self._areas += self._button_areas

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
            self._at_an_end &= not device.presses
            if right := device.repeated(Button.RIGHT) - device.repeated(Button.LEFT):
                self._move((self.index + right) % len(self.items))
                return False
            if down := device.repeated(Button.DOWN) - device.repeated(Button.UP):
                self._move(self._nearest_in_row(down))
                return False
            if device.consume(Button.SOUTH):
                return True
        mouse = self._stage.devices.mouse
        end = next((end for end in _ENDS if end.collidepoint(self._stage.pointer)), None)
        if mouse.moved or not end:
            self._at_an_end = bool(end)
        if end and self._at_an_end:
            self._slide_by(-_END_SPEED if end.x else _END_SPEED)
        elif mouse.wheel:
            self._move(int(clamp(self.index - mouse.wheel, 0, len(self.items) - 1)))
        elif mouse.moved or mouse.clicked:
            for index, area in enumerate(self.areas()):
                if area.collidepoint(self._stage.pointer):
                    self._move(index, slide=mouse.clicked)
                    return mouse.clicked
        return False

    def _nearest_in_row(self, step: int) -> int:
        here = next(number for number, row in enumerate(self._rows) if self.index in row)
        xs = [area.centerx for area in self.areas()]
        row = self._rows[(here + step) % len(self._rows)]
        return min(row, key=lambda index: abs(xs[index] - xs[self.index]))

    def _move(self, index: int, *, slide: bool = True) -> None:
        """Nothing slides from under a mouse that is only pointing."""
        if index != self.index:
            if slide:
                self.select(index)
            else:
                self.index = index
                self._slide_by(0)
            self._pop.value = _WIDTH / _CHOSEN_WIDTH + 0.1
            self._stage.sound.play("move")

    def draw(self, canvas: Canvas) -> None:
        areas, turn = self._areas, self._age // _DEAL_TICKS - self._shelved.stop - _HEAD_START
        for index in sorted(range(len(self.items)), key=lambda index: index == self.index):
            item, area, chosen = self.items[index], areas[index], index == self.index
            since = (self._age - self._arrival(index)) * TICK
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
                face = item.label, item.icon, chosen
                canvas.cached(tiles.paint_button, area.size, *face, at=at)
        posters = self._poster_areas()
        for end, more in zip(_ENDS, (posters[0].x < 0, posters[-1].right > WIDTH), strict=True):
            if more and turn >= 0:
                # Where a cut poster's title would be, so that it hides no face.
                at = end.centerx + (-14 if end.x else 14), LEDGE - 50
                canvas.cached(tiles.paint_more, not end.x, at=at)
        # Once all are dealt, each piece of each poster's larger picture is made on its own frame.
        if 0 <= turn < self._pieces:
            self._warm_piece(canvas, turn)

    def warm(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for turn in range(self._pieces):
            self._warm_piece(canvas, turn)

    def _warm_piece(self, canvas: Canvas, turn: int) -> None:
        number, piece = divmod(turn, tiles.MOST_PIECES + 1)
        art = self._posters[number].icon or "logo"
        if piece < tiles.MOST_PIECES:
            tiles.warm_chosen(canvas, _CHOSEN_WIDTH, art, piece)
        else:
            tiles.warm_poster(canvas, _WIDTH, art)

    def _arrival(self, index: int) -> int:
        """The small buttons come on the ticks between the posters."""
        button = index - self._shelved.stop
        return _DEAL_TICKS * (_HEAD_START + (index if button < 0 else button)) + (button >= 0)

    def _draw_poster(
        self, canvas: Canvas, index: int, poster: Poster, area: FRect, since: float
    ) -> None:
        chosen = index == self.index
        settled = chosen or not self._drops
        lift = 0 if settled else _DROP * abs(1 - overshoot(since / _DROP_SECONDS))
        foot = self._xs[index - self._shelved.start].value, LEDGE - lift
        art, beyond = poster.icon or "logo", abs(foot[0] - WIDTH / 2) - canvas.visible.w / 2
        if beyond > area.w / 2:
            tiles.warm_poster(canvas, area.w, art)
            return
        whole = chosen or abs(foot[0] - WIDTH / 2) + area.w / 2 < WIDTH / 2
        face = poster.label if whole else "", art, poster.players
        zoom = self._pop.value if chosen else 1
        canvas.cached(tiles.paint_poster, area.w, *face, chosen, self._titles, at=foot, zoom=zoom)
        if chosen and self._age >= _DEAL_TICKS:
            tiles.draw_figures(canvas, area.w, art, foot, self._stage.sway, zoom)

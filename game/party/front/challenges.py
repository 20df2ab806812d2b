"""The ladder of solo challenges."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.core.challenge import Challenge, ladder
from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model.guest import Guest
from game.party.players.profiles import profile_picker
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import goal_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    LARGE,
    PINK,
    SKY,
    SMALL,
    box,
    columns,
)
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading

_ACROSS = 5
_GRID = FRect(70, 160, 1780, 770)
_GAP = 22
_STEPS = {Button.LEFT: -1, Button.RIGHT: 1, Button.UP: -_ACROSS, Button.DOWN: _ACROSS}


class ChallengesScene(Scene):
    """A tile for each challenge, and a last one that says who is playing."""

    def __init__(
        self,
        stage: Stage,
        guest: Guest,
        *,
        play: Callable[[Guest, Challenge], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._guest, self._play, self._back = guest, play, back
        self._ladder = ladder()
        self._bests = stage.home.history.challenge_bests()
        passed = {key for key, best in self._bests.items() if best.stars}
        self.index = next((n for n, each in enumerate(self._ladder) if each.key not in passed), 0)
        rows = len(self._ladder) // _ACROSS + 1
        height = (_GRID.h - _GAP * (rows - 1)) / rows
        self._tiles = [
            tile
            for row in range(rows)
            for tile in columns(
                FRect(_GRID.x, _GRID.y + row * (height + _GAP), _GRID.w, height), _ACROSS, _GAP
            )
        ]
        self._tiles[len(self._ladder) :] = [self._tiles[len(self._ladder)].union(self._tiles[-1])]

    def update(self) -> None:
        stage, mouse = self.stage, self.stage.devices.mouse
        stage.sound.music("menu")
        if stage.backed_out:
            stage.sound.play("back")
            self._back()
            return
        index = self.index
        for device in stage.devices.all:
            index += sum(step for button, step in _STEPS.items() if device.repeated(button))
        under = [n for n, tile in enumerate(self._tiles) if tile.collidepoint(stage.pointer)]
        if under and (mouse.moved or mouse.clicked):
            index = under[0]
        if index != self.index and index >= 0:
            self.index = min(index, len(self._ladder))
            stage.sound.play("move")
        if stage.pressed(Button.SOUTH) or (under and mouse.clicked):
            stage.sound.play("confirm")
            if self.index < len(self._ladder):
                self._play(self._guest, self._ladder[self.index])
            else:
                stage.push(profile_picker(stage, self._guest, self._become))

    def _become(self, guest: Guest) -> None:
        self._guest = guest

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        earned = sum(
            self._bests[each.key].stars for each in self._ladder if each.key in self._bests
        )
        most = 3 * len(self._ladder)
        draw_heading(
            canvas,
            tr(
                "Challenges: {earned} of {count} star",
                "Challenges: {earned} of {count} stars",
                earned=earned,
                count=most,
            ),
        )
        for index, tile in enumerate(self._tiles):
            self._draw_tile(canvas, index, tile)
        about = tr("Choose whose name goes on your bests.")
        if self.index < len(self._ladder):
            about = tr(self._ladder[self.index].about)
        draw_footer(canvas, self.stage, about=about)

    def _draw_tile(self, canvas: Canvas, index: int, area: FRect) -> None:
        chosen = index == self.index
        tile, at = box((0, 0), area.w, area.h), (area.centerx, area.centery - 10 * chosen)
        if index == len(self._ladder):
            canvas.cached(_paint_player, tile, chosen, self._guest.seat, at=at)
            return
        challenge = self._ladder[index]
        best = self._bests.get(challenge.key)
        if best is None:
            line = goal_of(challenge)
        elif best.name:
            line = tr("Best {score}: {name}", score=best.score, name=best.name)
        else:
            line = tr("Best {score}", score=best.score)
        stars = best.stars if best else 0
        face = _Face(index + 1, tr(challenge.title), challenge.picture, stars, line)
        canvas.cached(_paint_challenge, tile, chosen, face, at=at)


class _Face(NamedTuple):
    number: int
    title: Words
    picture: str
    stars: int
    line: Words


def _paint_tile(canvas: Canvas, tile: FRect, chosen: bool) -> None:
    canvas.panel(tile, GOLD if chosen else CREAM, stroke=9 if chosen else None)


def _paint_player(canvas: Canvas, tile: FRect, chosen: bool, seat: Seat) -> None:
    _paint_tile(canvas, tile, chosen)
    canvas.text(tr("Playing as"), box((0, tile.y + 40), 300, 40), SMALL, DARK_TEAL)
    canvas.sprite(seat.avatar, (0, 0), 110)
    canvas.text(seat.name, box((0, tile.bottom - 42), tile.w - 24, 40), BODY)


def _paint_challenge(canvas: Canvas, tile: FRect, chosen: bool, face: _Face) -> None:
    _paint_tile(canvas, tile, chosen)
    window = FRect(tile.x + 14, tile.y + 14, tile.w - 28, 112)
    canvas.well(window, SKY)
    with canvas.clipped(window):
        canvas.sprite(face.picture, (window.x + 82, window.centery + 2), 104)
    disc = box((tile.x + 12, tile.y + 12), 56, 56)
    canvas.panel(disc, PINK, FLAT, radius=28)
    canvas.text(str(face.number), disc, BODY, CREAM, outline=INK)
    for star in range(3):
        art = "icons/star" if face.stars > star else "icons/star-empty"
        canvas.sprite(art, (tile.right - 150 + 50 * star, tile.y + 76 - 14 * (star == 1)), 56)
    canvas.text(face.title, box((0, tile.y + 154), tile.w - 30, 46), LARGE - 6)
    canvas.text(face.line, box((0, tile.bottom - 42), tile.w - 20, 36), SMALL, DARK_TEAL)

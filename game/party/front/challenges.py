"""The ladder of solo challenges."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.challenge import Challenge, ladder
from game.input.buttons import Button
from game.party.model.couch import Couch
from game.party.players.profiles import profile_picker
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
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
        couch: Couch,
        *,
        play: Callable[[Challenge], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._couch, self._play, self._back = couch, play, back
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
            player = self._couch.players[0]
            player.device = stage.chooser
            if self.index < len(self._ladder):
                self._play(self._ladder[self.index])
            else:
                stage.push(profile_picker(stage, self._couch, player))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        earned = sum(
            self._bests[each.key].stars for each in self._ladder if each.key in self._bests
        )
        draw_heading(canvas, f"Challenges: {earned} of {3 * len(self._ladder)} stars")
        for index, tile in enumerate(self._tiles):
            chosen = index == self.index
            best = self._bests.get(self._ladder[index].key) if index < len(self._ladder) else None
            key = ("challenge", index, chosen, best, self._couch.seats)
            centre = tile.centerx, tile.centery - 10 * chosen
            canvas.layer(key, tile.inflate(36, 36), partial(self._paint, index), centre=centre)
        about = "Choose whose name goes on your bests."
        if self.index < len(self._ladder):
            about = self._ladder[self.index].about
        draw_footer(canvas, self.stage, about=about)

    def _paint(self, index: int, canvas: Canvas) -> None:
        tile, chosen = self._tiles[index], index == self.index
        canvas.panel(tile, GOLD if chosen else CREAM, stroke=9 if chosen else 5)
        x = tile.centerx
        if index == len(self._ladder):
            seat = self._couch.seats[0]
            canvas.text("Playing as", box((x, tile.y + 40), 300, 40), SMALL, DARK_TEAL)
            canvas.sprite(seat.avatar, (x, tile.centery), 110)
            canvas.text(seat.name, box((x, tile.bottom - 42), tile.w - 24, 40), BODY)
            return
        challenge = self._ladder[index]
        best = self._bests.get(challenge.key)
        patch = FRect(tile.x + 14, tile.y + 14, tile.w - 28, 112)
        canvas.well(patch, SKY)
        with canvas.clipped(patch):
            canvas.sprite(challenge.picture, (patch.x + 82, patch.centery + 2), 104)
        disc = box((tile.x + 12, tile.y + 12), 56, 56)
        canvas.panel(disc, PINK, radius=28, lip=0, shadow=0)
        canvas.text(str(index + 1), disc, BODY, CREAM, outline=INK)
        for star in range(3):
            art = "icons/star" if best and best.stars > star else "icons/star-empty"
            canvas.sprite(art, (tile.right - 150 + 50 * star, tile.y + 76 - 14 * (star == 1)), 56)
        canvas.text(challenge.title, box((x, tile.y + 154), tile.w - 30, 46), LARGE - 6)
        line = f"Goal: {challenge.stars[0]} {challenge.unit}"
        if best:
            line = f"Best {best.score}" + (f": {best.name}" if best.name else "")
        canvas.text(line, box((x, tile.bottom - 42), tile.w - 20, 36), SMALL, DARK_TEAL)

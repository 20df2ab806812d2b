"""The picture card before a game: three steps, and everyone's buttons to try."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.match import ticks
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.programme import Programme
from game.party.model.solo import Solo
from game.party.play.waiting_page import waiting_page
from game.party.widgets.control_sheets import ControlSheets
from game.party.widgets.join_prompts import device_with_start
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import amount_in
from game.registry import find_presentation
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
    SMALL,
    box,
    columns,
)
from game.stage.page import Page
from game.stage.scene import Scene, Stage
from game.stage.table import HowTo
from game.stage.ui.menu import draw_heading
from game.stage.ui.prompts import draw_prompts

_STEPS = FRect(130, 112, 1660, 408)
_SHEETS = FRect(50, 538, 1820, 470)
_LAST_LOOK = ticks(0.4)


class BriefingScene(Scene):
    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        *,
        start: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self.programme = programme
        self._lineup, self._start, self._back = programme.lineup, start, back
        self._game = self._lineup.game
        self._challenge = programme.challenge if isinstance(programme, Solo) else None
        self._presentation = find_presentation(self._game)
        self._sheets = ControlSheets(
            stage, self._lineup.players_in_person, self._presentation.controls
        )
        self._ready: set[Device] = set()
        self._all_ready = 0

    def page(self, device: Device) -> Page | None:
        return waiting_page(self.programme, device)

    def update(self) -> None:
        stage, devices = self.stage, self._lineup.devices
        stage.sound.music("menu")
        self._sheets.update()
        if stage.devices.escape or stage.pressed(Button.START) or stage.devices.mouse.right_clicked:
            stage.sound.play("back")
            self._back()
            return
        for device in devices:
            if device not in self._ready and (
                device.pressed(Button.SOUTH) or stage.devices.mouse.clicked
            ):
                self._ready.add(device)
                stage.sound.play("confirm")
        self._all_ready = self._all_ready + 1 if self._ready.issuperset(devices) else 0
        if self._all_ready >= _LAST_LOOK:
            self._start()

    def draw(self, canvas: Canvas) -> None:
        challenge = self._challenge
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr(challenge.title) if challenge else self._game.title, 54)
        canvas.cached(_paint_steps, self._presentation.steps)
        if challenge:
            amounts = tuple(amount_in(challenge, needed) for needed in challenge.stars)
            canvas.cached(_paint_goal, tr(challenge.about), amounts)
        sheets = FRect(_SHEETS)
        if challenge:
            sheets.w /= 2
        self._sheets.draw(canvas, sheets, self._ready)
        device = device_with_start(self.stage)
        draw_prompts(canvas, device, [(Button.START, tr("Back"))], (150, 50))


def _paint_steps(canvas: Canvas, steps: Sequence[HowTo]) -> None:
    canvas.text(tr("Try your buttons!"), box((1700, 50), 380, 50), BODY, GOLD, outline=INK)
    for number, (step, area) in enumerate(zip(steps, columns(_STEPS, 3, 34), strict=True), 1):
        canvas.panel(area)
        step.picture(canvas, FRect(area.centerx - 250, area.y + 14, 500, 300))
        canvas.text(step.caption, FRect(area.x + 16, area.y + 316, area.w - 32, 78), SMALL + 2)
        disc = box((area.x + 10, area.y + 14), 64, 64)
        canvas.panel(disc, PINK, FLAT, radius=32)
        canvas.text(str(number), disc, LARGE, CREAM, outline=INK)


def _paint_goal(canvas: Canvas, about: Words, amounts: Sequence[Words]) -> None:
    goal = FRect(_SHEETS.centerx + 14, _SHEETS.y, _SHEETS.w / 2 - 14, _SHEETS.h)
    canvas.panel(goal, DARK_TEAL)
    canvas.text(about, FRect(goal.x + 40, goal.y + 20, goal.w - 80, 220), LARGE, CREAM)
    for stars, amount in enumerate(amounts, start=1):
        y = goal.y + 212 + 66 * stars
        for star in range(stars):
            canvas.sprite("icons/star", (goal.centerx - 100 - 56 * star, y), 58)
        line = FRect(goal.centerx - 50, y - 24, 470, 48)
        canvas.text(tr("for {amount}", amount=amount), line, BODY, CREAM, align="left")

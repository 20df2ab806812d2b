"""The pause screen. It hides the table, and is where a seat gets a new pad or a bot."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.guest import Guest
from game.party.model.programme import Programme
from game.party.model.solo import Solo
from game.party.play import seat_changes
from game.party.players.phones_item import phones_item
from game.party.settings.scene import SettingsScene
from game.party.widgets.control_sheets import ControlSheets
from game.party.widgets.figures import draw_badge, paint_cover
from game.party.widgets.join_prompts import draw_join_prompts, how_phones_return, take_claims
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import goal_of
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    LARGE,
    SAND,
    SMALL,
    box,
    columns,
    light,
)
from game.stage.scene import Scene, Stage
from game.stage.table import HowTo
from game.stage.ui.menu import CHOOSE_OR_BACK, Item, Menu, draw_footer, draw_heading

_MENU = FRect(90, 156, 540, 800)
_PAGE = FRect(690, 156, 1160, 830)
_COVER = box((_MENU.centerx + 8, _PAGE.bottom - 162), 480, 300)
_ROW = 66
_ROWS_ABOVE_COVER = 6
_STEPS = FRect(_PAGE.x + 30, _PAGE.y + 90, _PAGE.w - 60, 210)


class PauseScene(Scene):
    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        tick: int,
        *,
        awaited: Callable[[], list[Guest]],
        follow: Callable[[], None],
        hosting: Callable[[], Sequence[Item]],
        leave: Callable[[], None],
    ) -> None:
        """`awaited` says who holds play up. `follow` lets the match notice a change of seats."""
        super().__init__(stage)
        self._programme, self._lineup, self._tick = programme, programme.lineup, tick
        self._challenge = programme.challenge if isinstance(programme, Solo) else None
        self._awaited, self._follow, self._hosting, self._leave = awaited, follow, hosting, leave
        self._game = self._lineup.game
        self._presentation = find_presentation(self._game)
        self.menu = Menu(stage, self._items(), _MENU, row=_ROW)

    def _items(self) -> list[Item]:
        stage, lineup, awaited = self.stage, self._lineup, self._awaited()
        items = [
            Item(tr("Resume"), stage.pop, icon="icons/play", enabled=not awaited, key="resume"),
            Item(
                tr("Controls"), self._open_controls, icon="icons/pad", enabled=bool(lineup.people)
            ),
        ]
        shareable = [device for device in lineup.devices if not device.has_screen]
        if awaited and shareable and lineup.takes_turns:
            share = partial(lineup.reclaim, awaited[0], shareable[0])
            items.insert(0, Item(tr("Share a device"), share, icon="icons/people"))
        if not self._challenge:
            items += seat_changes.items(stage, lineup, self._tick, self._seats_changed)
        items += self._hosting()
        wanted = not stage.phones and any(guest.plays_by_phone for guest in awaited)
        items.insert(0 if wanted else len(items), phones_item(stage))
        return [
            *items,
            Item(tr("Settings"), lambda: stage.push(SettingsScene(stage)), icon="icons/gear"),
            Item(tr("Save and leave"), self._leave, icon="icons/door", key="leave"),
        ]

    def _seats_changed(self) -> None:
        self._follow()
        self.stage.home.autosave.update(self._programme.evening())
        self.menu.select(0)

    def _open_controls(self) -> None:
        people = self._lineup.players_in_person
        sheets = ControlSheets(self.stage, people, self._presentation.controls)
        self.stage.push(_ControlsScene(self.stage, sheets))

    def _free_devices(self) -> list[Device]:
        return self._lineup.free(self.stage.devices)

    def update(self) -> None:
        stage = self.stage
        stage.sound.music("menu")
        clicked = stage.devices.mouse.clicked and _PAGE.collidepoint(stage.pointer)
        if self._awaited() and take_claims(stage, self._lineup, clicked=clicked):
            self.menu.select(0)
        self._follow()
        self.menu.replace(self._items())
        if not self._awaited() and (stage.backed_out or stage.pressed(Button.START)):
            stage.back_out()
        else:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        stranded = self._awaited()
        presentation, challenge = self._presentation, self._challenge
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Paused"))
        canvas.cached(_paint_page)
        if len(self.menu.items) <= _ROWS_ABOVE_COVER:
            if challenge:
                canvas.cached(_paint_goal, tr(challenge.about), goal_of(challenge))
            else:
                canvas.cached(paint_cover, presentation.cover, _COVER)
        if not stranded:
            canvas.cached(_paint_rules, self._game.title, presentation.steps, presentation.rules)
        self.menu.draw(canvas)
        if stranded:
            self._draw_stranded(canvas, stranded[0])
        draw_footer(canvas, self.stage, CHOOSE_OR_BACK[: 1 if stranded else 2])

    def _draw_stranded(self, canvas: Canvas, player: Guest) -> None:
        x, top = _PAGE.midtop
        draw_badge(canvas, self._lineup.seat_of(player), (x, top + 150), 200)
        name = player.seat.name
        what = tr("{name} needs a pad or keys", name=name)
        if player.dozing:
            what = tr("{name}'s phone is asleep", name=name)
        elif player.plays_by_phone:
            what = tr("{name} was playing by phone", name=name)
        elif player.device and player.empty_handed:
            what = tr("{name} has lost their pad", name=name)
        canvas.text(what, box((x, top + 320), 1060, 60), LARGE)
        how: Words = tr(
            "Plug one in, or use the keyboard, and press one of these to take the seat:"
        )
        if player.plays_by_phone:
            how = how_phones_return(self.stage)
        elif len(self._awaited()) > 1:
            how = tr("Everyone, press one of these. Each pad or set of keys finds its own seat:")
        canvas.text(how, box((x, top + 420), 900, 100), BODY, DARK_TEAL)
        draw_join_prompts(canvas, self._free_devices(), box((x, top + 590), 900, 200))
        if self._presentation.takes_turns:
            canvas.text(tr("Or click here, to play by mouse."), box((x, top + 740), 900, 50), BODY)


def _paint_page(canvas: Canvas) -> None:
    canvas.panel(_PAGE)


def _paint_goal(canvas: Canvas, about: Words, goal: Words) -> None:
    canvas.panel(_COVER.inflate(40, 24), DARK_TEAL)
    words = FRect(_COVER.x, _COVER.y, _COVER.w, _COVER.h - 70)
    canvas.text(about, words, BODY, CREAM)
    canvas.text(goal, FRect(words.x, words.bottom, words.w, 56), BODY, GOLD)


def _paint_rules(
    canvas: Canvas, title: Words, steps: Sequence[HowTo], rules: Sequence[Words]
) -> None:
    canvas.text(title, box((_PAGE.centerx, _PAGE.y + 52), 1000, 56), LARGE, DARK_TEAL)
    top = _STEPS.y
    if not canvas.large_text:  # Larger rules need the pictures' room.
        top = _STEPS.bottom
        for step, area in zip(steps, columns(_STEPS, 3, 25), strict=True):
            canvas.well(area, light(SAND))
            step.picture(canvas, area)
    pitch = (_PAGE.bottom - top - 36) / max(1, len(rules))
    for index, rule in enumerate(rules):
        row = FRect(_PAGE.x + 96, top + 16 + index * pitch, _PAGE.w - 130, pitch - 6)
        canvas.sprite("icons/star", (_PAGE.x + 54, row.centery), 44)
        canvas.text(rule, row, SMALL, align="left", among=rules)


class _ControlsScene(Scene):
    def __init__(self, stage: Stage, sheets: ControlSheets) -> None:
        super().__init__(stage)
        self._sheets = sheets

    def update(self) -> None:
        self._sheets.update()
        if self.stage.backed_out or self.stage.pressed(Button.START):
            self.stage.back_out()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Controls"))
        self._sheets.draw(canvas, FRect(50, 220, 1820, 640))
        draw_footer(canvas, self.stage, [(Button.EAST, tr("Back"))])

"""The pause screen. It hides the table, and is where a seat gets a new pad or a bot."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.couch import dressed
from game.party.model.party import Party
from game.party.settings.scene import SettingsScene
from game.party.widgets.control_sheets import ControlSheets
from game.party.widgets.figures import draw_badge, paint_cover
from game.party.widgets.join_prompts import draw_join_prompts
from game.party.widgets.menu_scene import LOUNGE, MenuScene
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
from game.stage.table import HowTo, Player
from game.stage.ui.menu import CHOOSE_OR_BACK, Item, Menu, draw_footer, draw_heading
from game.storage.evening import Absentee

_MENU = FRect(90, 160, 540, 740)
_PAGE = FRect(690, 156, 1160, 830)
_COVER = box((_MENU.centerx + 8, _PAGE.bottom - 162), 480, 300)
_ROW = 70
_ROWS_ABOVE_COVER = 6
_STEPS = FRect(_PAGE.x + 30, _PAGE.y + 90, _PAGE.w - 60, 210)


class PauseScene(Scene):
    def __init__(
        self,
        stage: Stage,
        party: Party,
        began: Sequence[Seat],
        *,
        reseat: Callable[[], None],
        restart: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        """`began` is who sat down to the match. `reseat` is called when a seat changes hands."""
        super().__init__(stage)
        self._couch, self._game, self._challenge = party.couch, party.game, party.challenge
        self._began, self._reseat, self._restart, self._leave = began, reseat, restart, leave
        self._presentation = find_presentation(self._game)
        self.menu = Menu(stage, self._items(), _MENU, row=_ROW)
        stage.sound.play("pause")

    def _items(self) -> list[Item]:
        stage, couch = self.stage, self._couch
        items = [
            Item(
                tr("Resume"), stage.pop, icon="icons/play", enabled=not couch.stranded, key="resume"
            ),
            Item(tr("Controls"), self._open_controls, icon="icons/pad", enabled=bool(couch.people)),
        ]
        if self._challenge:
            items.append(Item(tr("Start again"), self._restart, icon="icons/again"))
        elif couch.people:
            items.append(Item(tr("Bring in a bot"), self._offer_bots, icon="icons/robot"))
        if self._away:
            items.append(Item(tr("Take a seat back"), self._offer_seats, icon="icons/people"))
        spare = any(device.touched and not device.types for device in self._free_devices())
        if len(couch.people) > 1 or (couch.people and spare):
            items.append(Item(tr("Change seats"), self._offer_moves, icon="icons/pad"))
        if couch.stranded and couch.devices and self._presentation.takes_turns:
            share = partial(couch.reclaim, couch.stranded[0], couch.devices[0])
            items.insert(0, Item(tr("Share a device"), share, icon="icons/people"))
        return [
            *items,
            Item(tr("Settings"), lambda: stage.push(SettingsScene(stage)), icon="icons/gear"),
            Item(tr("Save and leave"), self._leave, icon="icons/door", key="leave"),
        ]

    @property
    def _away(self) -> list[Absentee]:
        """Those for whom a bot stands in. A version 1 save names them only in its match."""
        known = dict(self._couch.stand_ins)
        return [
            known.get(player, Absentee(seat))
            for player, seat in zip(self._couch.players, dressed(self._began), strict=True)
            if player in known or (seat.kind == "human" and player.seat.kind != "human")
        ]

    def _open_controls(self) -> None:
        sheets = ControlSheets(self.stage, self._couch.people, self._presentation.controls)
        self.stage.push(_ControlsScene(self.stage, sheets))

    def _offer_bots(self) -> None:
        couch = self._couch
        likeliest_first = dict.fromkeys((*couch.stranded, *couch.people))
        swaps = [(p.seat, partial(couch.hand_over, p, "normal")) for p in likeliest_first]
        self._offer(tr("Whose seat does the bot take?"), swaps)

    def _offer_seats(self) -> None:
        def take_back(absentee: Absentee) -> None:
            self._couch.take_back(absentee, self._free_devices())

        self._offer(
            tr("Who is back?"), [(each.seat, partial(take_back, each)) for each in self._away]
        )

    def _offer_moves(self) -> None:
        def move(player: Player) -> None:
            self._couch.move(self.stage.chooser, player)

        self._offer(
            tr("Which seat is yours?"), [(p.seat, partial(move, p)) for p in self._couch.people]
        )

    def _offer(self, question: Words, swaps: Sequence[tuple[Seat, Callable[[], None]]]) -> None:
        def choose(swap: Callable[[], None]) -> None:
            swap()
            self._couch.fit_keyboard(self.stage.devices)
            self._reseat()
            self.menu.select(0)
            self.stage.pop()

        items = [Item(seat.name, partial(choose, swap), icon=seat.avatar) for seat, swap in swaps]
        self.stage.push(MenuScene(self.stage, question, lambda: items))

    def _free_devices(self) -> list[Device]:
        return self._couch.free(self.stage.devices)

    def update(self) -> None:
        stage, couch = self.stage, self._couch
        stage.sound.music("menu")
        if couch.follow_use(stage.devices):
            self._reseat()
        clicked = stage.devices.mouse.clicked and _PAGE.collidepoint(stage.pointer)
        for device in self._free_devices():
            if couch.stranded and (device.consume(Button.SOUTH) or (clicked and device.types)):
                couch.claim(device, present=self._free_devices())
                self._reseat()
                couch.fit_keyboard(stage.devices)
                stage.sound.play("join")
                device.rumble(0.4, 0.4, 0.15)
                self.menu.select(0)
                clicked = False
        self.menu.replace(self._items())
        if not couch.stranded and (stage.backed_out or stage.pressed(Button.START)):
            stage.back_out()
        else:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        stranded = self._couch.stranded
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

    def _draw_stranded(self, canvas: Canvas, player: Player) -> None:
        x, top = _PAGE.midtop
        draw_badge(canvas, player.seat, (x, top + 150), 200)
        name = player.seat.name
        what = tr("{name} needs a pad or keys", name=name)
        if player.device:
            what = tr("{name} has lost their pad", name=name)
        canvas.text(what, box((x, top + 320), 1060, 60), LARGE)
        how = tr("Plug one in, or use the keyboard, and press one of these to take the seat:")
        if len(self._couch.stranded) > 1:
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
    for step, area in zip(steps, columns(_STEPS, 3, 25), strict=True):
        canvas.well(area, light(SAND))
        step.picture(canvas, area)
    pitch = (_PAGE.bottom - _STEPS.bottom - 36) / max(1, len(rules))
    for index, rule in enumerate(rules):
        row = FRect(_PAGE.x + 96, _STEPS.bottom + 16 + index * pitch, _PAGE.w - 130, pitch - 6)
        canvas.sprite("icons/star", (_PAGE.x + 54, row.centery), 44)
        canvas.text(rule, row, SMALL, align="left")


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

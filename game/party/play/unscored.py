"""Tables at which nothing counts: the lesson, a deck's trial, and the idle title screen's bots."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from msgspec import structs
from pygame import FRect

from game.core.game import Game
from game.core.match import ticks
from game.core.setup import MAX_SEED, Colour, Seat
from game.core.text import Words, listed, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.guest import Guest, dressed
from game.party.model.lineup import Lineup
from game.party.play.live_match import LiveMatch, unplayed
from game.party.widgets.join_prompts import device_with_start
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import DARK_PLUM, THIN, WIDTH, box
from game.stage.page import Key, Page, picture
from game.stage.scene import Scene, Stage
from game.stage.table import Lesson, Player
from game.stage.ui.notices import Complaint
from game.stage.ui.prompts import Prompt, draw_prompts, prompts_width

_SKIP = FRect(WIDTH - 190, 0, 190, 72)
_HOLD_TO_LEAVE = ticks(2)
"""For a pad that has no Start."""
_DEMO_TICKS = ticks(50)


class _Unscored(Scene):
    restful = False

    def __init__(self, stage: Stage, live: LiveMatch) -> None:
        super().__init__(stage)
        self.live, self.match, self.table = live, live.match, live.table
        self._music = find_presentation(live.game).music

    def warm(self, canvas: Canvas) -> None:
        self.table.warm(canvas)

    def _page_with(self, device: Device, way_out: Words) -> Page | None:
        """The key that pauses a match leaves this table."""
        page = self.live.page(device)
        corner = Key("start", way_out, picture("icons/play"), button=Button.START)
        return page and structs.replace(page, corner=corner)

    def _draw_with(self, canvas: Canvas, prompt: Prompt) -> None:
        self.table.draw(canvas)
        stage = self.stage
        device = device_with_start(stage) if prompt[0] is Button.START else stage.last_used
        width = prompts_width(device, [prompt]) + 40
        plate = box((WIDTH - width / 2 - 8, 38), width, 64)
        canvas.panel(plate, DARK_PLUM, THIN, radius=32)
        draw_prompts(canvas, device, [prompt], plate.center, outline=None)


class LessonScene(_Unscored):
    """It ends early only when all who are new to it have asked to skip."""

    def __init__(
        self, stage: Stage, lesson: Lesson, lineup: Lineup, done: Callable[[], None]
    ) -> None:
        game, people = lineup.game, lineup.people
        players = [replace(player, lessons=None) for player in lineup.players_in_person]
        self._learners = dict(zip(people, players, strict=True))
        setup = lesson.set_up(game, [player.seat for player in players])
        players += map(Player, dressed(setup.seats)[len(people) :])
        super().__init__(stage, LiveMatch(stage, unplayed(game, setup), players, lesson.table))
        self._lineup, self._done = lineup, done
        self._missed: list[Guest] = []
        self._key = lesson.key or game.key
        self._newcomers = [guest for guest in people if guest.is_new_to(self._key)]

    def page(self, device: Device) -> Page | None:
        return self._page_with(device, tr("Skip"))

    def _skipped(self) -> bool:
        stage = self.stage
        by_keys = stage.devices.escape or (
            stage.devices.mouse.clicked and _SKIP.collidepoint(stage.pointer)
        )
        if not (stage.pressed(Button.START) or by_keys):
            return False
        self._newcomers = [
            guest
            for guest in self._newcomers
            if (device := guest.device)
            and device.connected
            and not device.pressed(Button.START)
            and not (by_keys and (device.types or not device.has(Button.START)))
        ]
        if self._newcomers:
            stage.notices.withdraw()
            names = listed([guest.name for guest in self._newcomers])
            stage.tell(Complaint(tr("The lesson goes on for {names}.", names=names)))
        return not self._newcomers

    def update(self) -> None:
        self.stage.sound.music(self._music)
        if self._skipped() or self.table.finished:
            self.stage.notices.withdraw()
            for guest in self._learners:
                guest.meet(self._key)
            self._done()
        else:
            self._follow_devices()
            self.live.tick()

    def _follow_devices(self) -> None:
        """The others go on without a dead pad. Where it would hold up the turn, one is shared."""
        stage, lineup = self.stage, self._lineup
        for device in (free := lineup.free(stage.devices)):
            if lineup.stranded and device.consume(Button.SOUTH):
                lineup.claim(device, free)
                lineup.fit_keyboard(stage.devices)
                stage.sound.play("join")
        stranded = lineup.stranded
        for person in stranded:
            if person in self._missed:
                continue
            if person.dozing:
                stage.tell(tr("{name}'s phone is asleep", name=person.name))
            else:
                stage.tell(
                    tr(
                        "{name} has lost their pad. Confirm on any other to rejoin.",
                        name=person.name,
                    )
                )
        self._missed = stranded
        shareable = (each for each in lineup.devices if lineup.takes_turns and not each.has_screen)
        shared = next(shareable, None)
        for person, learner in self._learners.items():
            learner.device = shared if person in stranded else person.device
            learner.paired = person.paired

    def draw(self, canvas: Canvas) -> None:
        self._draw_with(canvas, (Button.START, tr("Skip")))


class TrialScene(_Unscored):
    """A deck from the editor, played by the lineup's people and as few bots as it takes."""

    def __init__(self, stage: Stage, lineup: Lineup, content: dict[str, Any]) -> None:
        game = lineup.game
        lineup.fit_keyboard(stage.devices)
        players = [
            replace(player, lessons=None)
            for player in lineup.players_in_person
            if player.device and player.device.connected
        ] or [Player(Seat("human", Colour.RED), stage.chooser)]
        people = [player.seat for player in players]
        spare = [colour for colour in Colour if all(seat.colour != colour for seat in people)]
        bots = [Seat("normal", colour) for colour in spare[: max(0, game.seats[0] - len(people))]]
        seats = dressed([*people, *bots])
        players = [
            *(replace(player, seat=seat) for player, seat in zip(players, seats, strict=False)),
            *map(Player, seats[len(people) :]),
        ]
        setup = structs.replace(game.set_up(seats, random.randint(0, MAX_SEED)), content=content)
        table = find_presentation(game).table
        super().__init__(stage, LiveMatch(stage, unplayed(game, setup), players, table))
        self._devices = [player.device for player in players if player.device]

    def page(self, device: Device) -> Page | None:
        return self._page_with(device, tr("Editor"))

    def update(self) -> None:
        """It also ends when no player's pad is left with which to end it."""
        stage, mouse = self.stage, self.stage.devices.mouse
        clicked = mouse.clicked and _SKIP.collidepoint(stage.pointer)
        held = any(
            each.held_ticks(Button.EAST) > _HOLD_TO_LEAVE and not each.has(Button.START)
            for each in self._devices
        )
        asked = stage.pressed(Button.START) or stage.devices.escape or clicked or held
        if asked or self.table.finished or not any(each.connected for each in self._devices):
            stage.sound.music("menu")
            stage.back_out()
        else:
            stage.sound.music(self._music, self.table.tense)
            self.live.tick()

    def draw(self, canvas: Canvas) -> None:
        if (device := self.stage.last_used).types or device.has(Button.START):
            self._draw_with(canvas, (Button.START, tr("Editor")))
        else:
            self._draw_with(canvas, (Button.EAST, tr("Hold: Editor")))


class DemoScene(_Unscored):
    def __init__(self, stage: Stage, game: Game, done: Callable[[], None]) -> None:
        seats = dressed(Seat("normal", colour) for colour in list(Colour)[: game.seats[-1]])
        setup = game.set_up(seats, random.randint(0, MAX_SEED))
        players = list(map(Player, seats))
        super().__init__(
            stage, LiveMatch(stage, unplayed(game, setup), players, find_presentation(game).table)
        )
        self._done, self._age = done, 0

    def update(self) -> None:
        self._age += 1
        if self.stage.devices.active or self.table.finished or self._age > _DEMO_TICKS:
            self._done()
            return
        self.stage.sound.music(self._music)
        with self.stage.hushed():
            self.live.tick()

    def draw(self, canvas: Canvas) -> None:
        self._draw_with(canvas, (Button.SOUTH, tr("Play")))

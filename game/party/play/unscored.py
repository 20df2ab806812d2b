"""Tables at which nothing counts: the lesson, and the bots behind an idle title screen."""

import random
from collections.abc import Callable

from game.core.game import Game
from game.core.match import ticks
from game.core.setup import MAX_SEED, Colour, Seat
from game.core.text import tr
from game.input.buttons import Button
from game.party.model.couch import Couch, dressed
from game.party.play.live_match import LiveMatch, unplayed
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import DARK_PLUM, THIN, WIDTH, box
from game.stage.scene import Scene, Stage
from game.stage.table import Lesson, Player
from game.stage.ui.prompts import Prompt, draw_prompts, prompts_width

_DEMO_TICKS = ticks(50)


class _Unscored(Scene):
    restful = False

    def __init__(self, stage: Stage, live: LiveMatch) -> None:
        super().__init__(stage)
        self.live, self.match, self.table = live, live.match, live.table
        self._music = find_presentation(live.game).music

    def warm(self, canvas: Canvas) -> None:
        self.table.warm(canvas)

    def _draw_with(self, canvas: Canvas, prompt: Prompt) -> None:
        self.table.draw(canvas)
        device = self.stage.last_used
        width = prompts_width(device, [prompt]) + 40
        plate = box((WIDTH - width / 2 - 8, 38), width, 64)
        canvas.panel(plate, DARK_PLUM, THIN, radius=32)
        draw_prompts(canvas, device, [prompt], plate.center, outline=None)


class LessonScene(_Unscored):
    def __init__(
        self, stage: Stage, game: Game, lesson: Lesson, couch: Couch, done: Callable[[], None]
    ) -> None:
        people = couch.people
        setup = lesson.set_up(game, [player.seat for player in people])
        seats = dressed(setup.seats)
        self._learners = {person: Player(person.seat, person.device) for person in people}
        players = [*self._learners.values(), *map(Player, seats[len(people) :])]
        super().__init__(stage, LiveMatch(stage, unplayed(game, setup), players, lesson.table))
        self._couch, self._done = couch, done
        self._takes_turns = find_presentation(game).takes_turns
        self._missed: list[Player] = []

    def update(self) -> None:
        stage = self.stage
        stage.sound.music(self._music)
        skipped = stage.pressed(Button.START) or stage.devices.escape
        if skipped or self.table.finished:
            self._done()
        else:
            self._follow_devices()
            self.live.tick()

    def _follow_devices(self) -> None:
        """The others go on without a dead pad. Where it would hold up the turn, one is shared."""
        stage, couch = self.stage, self._couch
        for device in (free := couch.free(stage.devices)):
            if couch.stranded and device.consume(Button.SOUTH):
                couch.claim(device, present=free)
                couch.fit_keyboard(stage.devices)
                stage.sound.play("join")
        stranded = couch.stranded
        for person in stranded:
            if person not in self._missed:
                stage.tell(
                    tr(
                        "{name} has lost their pad. Confirm on any other to rejoin.",
                        name=person.seat.name,
                    )
                )
        self._missed = stranded
        shared = couch.devices[0] if self._takes_turns and couch.devices else None
        for person, learner in self._learners.items():
            learner.device = shared if person in stranded else person.device

    def draw(self, canvas: Canvas) -> None:
        self._draw_with(canvas, (Button.START, tr("Skip")))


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

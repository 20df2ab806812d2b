"""Watching a recording."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.core.match import TICKS_PER_SECOND, ticks
from game.core.recording import Playback, Recording
from game.core.steps import Steps
from game.core.text import joined, number, tr
from game.input.buttons import Button
from game.party.model.guest import dressed
from game.party.widgets.progress import Task, draw_progress
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CREAM,
    DARK_PLUM,
    FLAT,
    GOLD,
    INK,
    LARGE,
    MUTED,
    PINK,
    SMALL,
    WIDTH,
    box,
)
from game.stage.scene import Scene, Stage
from game.stage.table import Player
from game.stage.ui.prompts import Prompt, draw_prompts

SPEEDS = (0.25, 0.5, 1, 2, 4)
_SEEK = ticks(10)
_BOOKMARK_EVERY = ticks(60)
_MOST_BOOKMARKS = 200
_SLICES_UNSEEN = 30
"""Behind the transition, so that a usual instant replay needs no progress bar."""
_LONGEST_SILENCE = ticks(1)
_CONTROLS_STAY = 2.5
_BAR = FRect(6, 993, 1908, 82)
_TRACK = FRect(_BAR.x + 210, _BAR.centery - 10, 540, 20)


class ReplayScene(Scene):
    """With `moment`, an instant replay: it plays only those ticks, and any press ends it."""

    restful = False

    def __init__(
        self,
        stage: Stage,
        recording: Recording,
        done: Callable[[], None],
        moment: range | None = None,
    ) -> None:
        super().__init__(stage)
        self._recording, self._done, self._moment = recording, done, moment
        self._presentation = find_presentation(recording.game)
        self._players = list(map(Player, dressed(recording.setup.seats)))
        self.paused = False
        self.speed: float = 1
        self._owed = 0.0
        self._touched = stage.seconds
        self._lingered = 0
        self.playback = Playback(recording)
        self._bookmarks = {0: self.playback.fork()}
        """By tick, so that seeking back need not start from the beginning."""
        self._spacing = max(_BOOKMARK_EVERY, recording.end // _MOST_BOOKMARKS)
        self._seeking: Task[Playback] | None = None
        self._target = 0
        self._seek(moment.start if moment else 0)
        if self._seeking:
            self._lay_table()

    @property
    def seeking(self) -> bool:
        return self._seeking is not None

    def load(self) -> Iterator[object]:
        for _ in range(_SLICES_UNSEEN):
            if self._seeking:
                self._seeking.advance()
                self._arrive()
                yield None

    def warm(self, canvas: Canvas) -> None:
        self._table.warm(canvas)

    def _seek(self, tick: int) -> None:
        self._target = max(0, min(tick, self._recording.end))
        self._seeking = Task(self._winding(self._target))
        self._arrive()

    def _winding(self, tick: int) -> Steps[Playback]:
        start = max(mark for mark in self._bookmarks if mark <= tick)
        playback = self._bookmarks[start].fork()
        for mark in range(start + self._spacing, tick + self._spacing, self._spacing):
            for _ in playback.running_to(min(mark, tick)):
                yield (playback.match.tick - start) / (tick - start)
            if mark <= tick:
                self._bookmarks[mark] = playback.fork()
        return playback

    def _arrive(self) -> None:
        if self._seeking and self._seeking.done:
            self.playback, self._seeking = self._seeking.outcome, None
            self._lay_table()

    def _lay_table(self) -> None:
        with self.stage.hushed():
            self._table = self._presentation.table(self.stage, self.playback.match, self._players)

    def update(self) -> None:
        stage = self.stage
        stage.sound.music(self._presentation.music, self._table.tense)
        if stage.backed_out or (self._moment is not None and (stage.confirmed or self._seen())):
            self._done()
            return
        if self._moment is None:
            self._steer()
        self.restful = self.paused and not self._seeking
        if self._seeking:
            self._seeking.advance()
            self._arrive()
            return
        self._owed += 0 if self.paused else self.speed
        while self._owed >= 1:
            self._owed -= 1
            self._tick()

    def _seen(self) -> bool:
        assert self._moment is not None
        self._lingered += self.playback.finished or self.playback.match.tick >= self._moment.stop
        return self._lingered > _LONGEST_SILENCE and (
            self._table.finished or not self._table.holding
        )

    def _steer(self) -> None:
        stage, now = self.stage, self._target if self._seeking else self.playback.match.tick
        if stage.devices.active:
            self._touched = stage.seconds
        if stage.devices.mouse.clicked and _TRACK.inflate(20, 40).collidepoint(stage.pointer):
            self._seek(round(self._recording.end * (stage.pointer[0] - _TRACK.x) / _TRACK.w))
        elif stage.confirmed or stage.pressed(Button.START):
            self.paused = not self.paused
        for device in stage.devices.all:
            if way := device.repeated(Button.RIGHT) - device.repeated(Button.LEFT):
                self._touched = stage.seconds
                self._seek(now + way * _SEEK)
            if way := device.pressed(Button.UP) - device.pressed(Button.DOWN):
                self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + way))]

    def _tick(self) -> None:
        playback, match = self.playback, self.playback.match
        past = self._moment is not None and match.tick >= self._moment.stop
        if not (playback.finished or past or self._table.holding):
            if match.next_timer() is None:  # someone was thinking
                match.skip(playback.next_action - _LONGEST_SILENCE)
            self._table.show(playback.step())
        self._table.update()

    def draw(self, canvas: Canvas) -> None:
        self._table.draw(canvas)
        if self._seeking:
            draw_progress(canvas, tr("Finding the place"), self._seeking.share)
        if self._moment is not None:
            plate = box((WIDTH / 2, 1030), 660, 84)
            canvas.panel(plate, PINK)
            canvas.sprite("icons/film", (plate.x + 56, plate.centery - 6), 64)
            words = FRect(plate.x + 100, plate.y + 6, 360, 64)
            canvas.text(tr("Instant replay"), words, LARGE, CREAM, outline=INK)
            skip = plate.right - 100, plate.centery - 4
            draw_prompts(canvas, self.stage.last_used, [(Button.SOUTH, tr("Skip"))], skip)
        elif (
            self.paused
            or self.playback.finished
            or self.stage.seconds - self._touched < _CONTROLS_STAY
        ):
            self._draw_controls(canvas)

    def _draw_controls(self, canvas: Canvas) -> None:
        now, end = self.playback.match.tick, max(1, self._recording.end)
        y = _TRACK.centery
        canvas.panel(_BAR, DARK_PLUM, FLAT, radius=26)
        canvas.sprite("icons/pause" if self.paused else "icons/play", (_BAR.x + 56, y), 52)
        canvas.text(
            joined(["×", number(self.speed)], ""), box((_BAR.x + 142, y), 100, 40), SMALL, GOLD
        )
        canvas.well(_TRACK, MUTED, radius=10)
        canvas.sprite("fruit/strawberry", (_TRACK.x + _TRACK.w * min(1, now / end), y), 56)
        canvas.text(
            f"{_clock(now)} / {_clock(end)}", box((_TRACK.right + 130, y), 220, 40), SMALL, CREAM
        )
        prompts: list[Prompt] = [
            (Button.SOUTH, tr("Play") if self.paused else tr("Pause")),
            ((Button.LEFT, Button.RIGHT), tr("Seek")),
            ((Button.UP, Button.DOWN), tr("Speed")),
            (Button.EAST, tr("Back")),
        ]
        draw_prompts(canvas, self.stage.last_used, prompts, (_BAR.right - 440, y), outline=None)


def _clock(tick: int) -> str:
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"

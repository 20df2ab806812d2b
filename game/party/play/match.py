"""The screen on which people play a match. It pauses, and saves as it goes."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.core.match import Result, ticks
from game.core.recording import Recording, clock_line, entry_lines
from game.input.buttons import Button
from game.party.model.party import Party
from game.party.play.live_match import LiveMatch
from game.party.play.pause import PauseScene
from game.party.widgets.menu_scene import LOUNGE
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage

_SAVE_EVERY = ticks(0.5)


class MatchScene(Scene):
    restful = False

    def __init__(
        self,
        stage: Stage,
        party: Party,
        so_far: Recording,
        *,
        done: Callable[[Recording, Result], None],
        restart: Callable[[], None],
        leave: Callable[[], None],
        record: Path | None = None,
    ) -> None:
        super().__init__(stage)
        self.party, self._done, self._leave, self._record = party, done, leave, record
        self._restart = restart
        self._presentation = find_presentation(so_far.game)
        party.couch.fit_keyboard(stage.devices)
        self.live = LiveMatch(stage, so_far, party.couch.players, self._presentation.table)
        self.match, self.table = self.live.match, self.live.table
        self._saved, self._saved_tick = len(self.live.log), self.match.tick
        self._age = 0
        self._remembered = False
        self._pause_wanted = so_far.end > 0
        stage.home.autosave.begin(party.evening(), so_far)

    def load(self) -> Iterator[object]:
        return self.stage.home.history.opening()  # the last tick needs it

    def warm(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        self.table.warm(canvas)

    def interrupt(self) -> None:
        self._pause_wanted = self._pause_wanted or bool(self.party.couch.people)

    def update(self) -> None:
        if self.match.result is None and self.party.couch.follow_use(self.stage.devices):
            self._reseat()
        stage, result = self.stage, self.match.result
        asked = stage.pressed(Button.START) or stage.devices.escape
        if result is None and (asked or self._pause_wanted or self.party.couch.stranded):
            self._pause()
            return
        self.live.tick()
        self._age += 1
        stage.sound.music(self._presentation.music, self.table.tense)
        # `result` is from before the tick: the one that ends a match is busy enough.
        if result is None:
            if self._age % _SAVE_EVERY == 0:
                self._save()
            return
        self._remember(result)
        if self.table.finished:
            self._done(self.live.recording(), result)

    def _remember(self, result: Result) -> None:
        if not self._remembered:
            self._remembered = True
            self.party.remember(self.stage.home, self.live.recording(), result)

    def _pause(self) -> None:
        self._pause_wanted = False
        self._save()
        self.stage.push(
            PauseScene(
                self.stage,
                self.party,
                self.match.setup.seats,
                reseat=self._reseat,
                restart=self._restart,
                leave=self._leave,
            )
        )

    def _reseat(self) -> None:
        self.live.seat_bots()
        self.stage.home.autosave.update(self.party.evening())

    def _save(self) -> None:
        fresh = self.live.log[self._saved :]
        clock_ran = self.match.tick > self._saved_tick and self.match.next_timer() is not None
        if fresh or clock_ran:
            self._saved, self._saved_tick = self._saved + len(fresh), self.match.tick
            self.stage.home.autosave.append(entry_lines(fresh) + clock_line(self.match.tick))

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)

    def close(self) -> None:
        if self.match.result:
            self._remember(self.match.result)
        else:
            self._save()
        if self._record is not None:
            self.stage.home.export(self._record, self.live.recording().encode())

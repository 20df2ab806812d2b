"""The screen on which people play a match. It pauses, and saves as it goes."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from game.core.match import Result, ticks
from game.core.recording import Recording, clock_line, entry_lines
from game.input.buttons import Button
from game.input.device import Device
from game.party import keeping
from game.party.model.guest import Guest
from game.party.model.programme import Programme
from game.party.play.live_match import LiveMatch
from game.party.play.pause import PauseScene
from game.party.play.waiting_page import waiting_page
from game.registry import find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.page import Page
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item

_SAVE_EVERY = ticks(0.5)


class MatchScene(Scene):
    restful = False

    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        so_far: Recording,
        *,
        done: Callable[[Recording, Result], None],
        hosting: Callable[[], Sequence[Item]],
        leave: Callable[[], None],
        record: Path | None = None,
    ) -> None:
        """`hosting` gives the pause screen its ways to restart, skip or finish."""
        super().__init__(stage)
        self.programme, self._done, self._leave, self._record = programme, done, leave, record
        self._hosting, self.lineup = hosting, programme.lineup
        self._presentation = find_presentation(so_far.game)
        self.lineup.takes_turns = self._presentation.takes_turns
        self.lineup.sit_down()
        self.lineup.refresh()
        self.lineup.fit_keyboard(stage.devices)
        self.live = LiveMatch(stage, so_far, self.lineup.players, self._presentation.table)
        self.match, self.table = self.live.match, self.live.table
        self._saved, self._saved_tick = len(self.live.log), self.match.tick
        self._age = 0
        self._remembered = False
        self._pause_wanted = so_far.end > 0
        self._kinds = [seat.kind for seat in self.lineup.seats]
        keeping.save(stage.home, programme, so_far)

    def page(self, device: Device) -> Page | None:
        return self.live.page(device) or waiting_page(self.programme, device, self.match.tick)

    def load(self) -> Iterator[object]:
        return self.stage.home.history.opening()  # the last tick needs it

    def warm(self, canvas: Canvas) -> None:
        self._pause_scene().draw(canvas)  # It opens with no transition to hide behind.
        self.table.warm(canvas)

    def interrupt(self) -> None:
        self._pause_wanted = self._pause_wanted or bool(self.lineup.people)

    def update(self) -> None:
        if self.match.result is None:
            self._follow_guests()
        stage, result = self.stage, self.match.result
        asked = stage.pressed(Button.START) or stage.devices.escape
        if result is None and (asked or self._pause_wanted or self.awaited()):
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
            home, began = self.stage.home, self.match.setup.seats
            keeping.keep_match(home, self.programme, began, self.live.recording(), result)

    def _pause(self) -> None:
        self._pause_wanted = False
        self._save()
        self.stage.sound.play("pause")
        self.stage.push(self._pause_scene())

    def _pause_scene(self) -> PauseScene:
        return PauseScene(
            self.stage,
            self.programme,
            self.match.tick,
            awaited=self.awaited,
            follow=self._follow_guests,
            hosting=self._hosting,
            leave=self._leave,
        )

    def awaited(self) -> list[Guest]:
        """Those without whom play cannot go on. Turns wait for a dozing phone only at its move."""
        lineup, match = self.lineup, self.match
        return [
            guest
            for guest in lineup.stranded
            if not (guest.dozing and lineup.takes_turns)
            or (lineup.guests.index(guest) in match.actors() and match.next_timer() is None)
        ]

    def _follow_guests(self) -> None:
        self.lineup.follow_use(self.stage.devices)
        if self.lineup.refresh():
            self.lineup.fit_keyboard(self.stage.devices)
            if self._kinds != (kinds := [seat.kind for seat in self.lineup.seats]):
                self._kinds = kinds
                self.live.seat_bots()
            self.stage.home.autosave.update(self.programme.evening())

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
        keeping.keep_lessons(self.stage.home, self.programme.roster)
        if self._record is not None:
            self.stage.home.export(self._record, self.live.recording().encode())

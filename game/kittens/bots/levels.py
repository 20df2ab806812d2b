"""Easy, normal and hard: the same manners at the table, with more or less thought."""

import random

from game.core.match import Vantage, ticks
from game.core.setup import Kind, OpenSetup
from game.kittens.bots.reading import Reading
from game.kittens.bots.search import (
    PLAYOUTS_A_PULSE,
    PLAYOUTS_A_SLICE,
    Search,
    best_play,
    should_pulse,
)
from game.kittens.bots.tableau import Play, distance
from game.kittens.rules.actions import KittensAction, LetGo, Pulse
from game.kittens.rules.cards import STEPS, Trick
from game.kittens.rules.terms import Timings, read_content
from game.kittens.rules.view import Moving, View, Window

_EASY_WHIMS = 0.7
"""How often the easy bot takes whichever card comes to hand, or overlooks a Pulse."""
_TICKS_TO_WEIGH_A_PULSE = PLAYOUTS_A_PULSE // PLAYOUTS_A_SLICE + 1

_LET_GO = LetGo()


class NormalBot:
    """Plays by rule of thumb. The other levels replace `_pick` and `_pulses`."""

    def __init__(self, timings: Timings, chance: random.Random) -> None:
        self._chance = chance
        self._margin = ticks(timings.bot_margin)
        self._usual_window = ticks(timings.pulse_window)
        self._idle_until = 0
        self._move_target: int | None = None

    def act(self, vantage: Vantage[KittensAction, View]) -> KittensAction | None:
        if vantage.tick < self._idle_until and _LET_GO in vantage.legal():
            return None
        view = vantage.view()
        if view.window is not None:
            return self._answer(view, view.window, vantage.tick)
        if view.moving is not None:
            return self._step(Reading(view), view.moving)
        return self._play(Reading(view))

    def _play(self, reading: Reading) -> KittensAction | None:
        if (play := self._pick(reading)) is None:
            return None
        card = reading.view.hand[reading.hand.index(play[0])]
        self._move_target = play[1] if card in STEPS else None
        return reading.action(play)

    def _pick(self, reading: Reading) -> Play | None:
        return reading.judge.choose(reading.table, reading.hand, reading.view.cards_left)

    def _pulses(self, reading: Reading) -> bool:
        return reading.judge.would_pulse(reading.table)

    def _wait(self, view: View, window: Window, tick: int, due: int) -> None:
        self._idle_until = due

    def _answer(self, view: View, window: Window, tick: int) -> KittensAction | None:
        """Late, to let people go first, and on the same tick whatever the hand holds."""
        closes = window.opened + self._usual_window if window.closes is None else window.closes
        if tick < (due := closes - self._margin):
            self._wait(view, window, tick, due)
            return None
        return (
            Pulse() if Trick.BLEND_PULSE in view.hand and self._pulses(Reading(view)) else _LET_GO
        )

    def _step(self, reading: Reading, moving: Moving) -> KittensAction:
        target = self._move_target
        if target is None or distance(reading.table, target) > moving.steps_left:
            target = reading.judge.walk(reading.table, moving.steps_left, False)[1]
        return reading.step_towards(target)


class EasyBot(NormalBot):
    """Never harms its own kittens on purpose, but seldom plans."""

    def _pick(self, reading: Reading) -> Play | None:
        if self._chance.random() >= _EASY_WHIMS:
            return super()._pick(reading)
        card = self._chance.choice(reading.hand)
        return card, reading.judge.best_use(reading.table, card, False)[1]

    def _pulses(self, reading: Reading) -> bool:
        return self._chance.random() >= _EASY_WHIMS and super()._pulses(reading)


class HardBot(NormalBot):
    """Searches a slice on each call."""

    def __init__(self, timings: Timings, chance: random.Random) -> None:
        super().__init__(timings, chance)
        self._thinking: tuple[Reading, Search[Play]] | None = None
        self._next_slice = -1
        self._weighing: tuple[int, Search[bool]] | None = None
        self._verdict: tuple[int, bool] | None = None
        """This and `_weighing` carry the tick on which their window opened."""

    def act(self, vantage: Vantage[KittensAction, View]) -> KittensAction | None:
        """Nobody else can move while it thinks, so from one tick to the next it need not look."""
        unbroken, self._next_slice = vantage.tick == self._next_slice, vantage.tick + 1
        if self._thinking and unbroken:
            return self._play(self._thinking[0])
        return super().act(vantage)

    def _pick(self, reading: Reading) -> Play | None:
        if reading.view.all_scored:
            return super()._pick(reading)
        if self._thinking is None or self._thinking[0].view != reading.view:
            self._thinking = reading, best_play(reading, self._chance)
        try:
            next(self._thinking[1])
        except StopIteration as finished:
            self._thinking = None
            play: Play = finished.value
            return play
        return None

    def _wait(self, view: View, window: Window, tick: int, due: int) -> None:
        assert view.seat is not None
        # Rivals think one after another, so that no frame carries three slices.
        ahead = (view.seat - window.seat - 1) % len(view.hands)
        start = window.opened + ahead * _TICKS_TO_WEIGH_A_PULSE + 1
        if Trick.BLEND_PULSE not in view.hand:
            self._idle_until = due
        elif tick < start:
            self._idle_until = min(start, due)
        else:
            if self._weighing is None or self._weighing[0] != window.opened:
                self._weighing = window.opened, should_pulse(Reading(view), self._chance)
            try:
                next(self._weighing[1])
            except StopIteration as finished:
                self._weighing, self._verdict = None, (window.opened, finished.value)
                self._idle_until = due

    def _pulses(self, reading: Reading) -> bool:
        window = reading.view.window
        if window and self._verdict and self._verdict[0] == window.opened:
            return self._verdict[1]
        return super()._pulses(reading)


def bot(kind: Kind, setup: OpenSetup, chance: random.Random) -> NormalBot:
    level = {"easy": EasyBot, "hard": HardBot}.get(kind, NormalBot)
    return level(read_content(setup.content).deck.timings, chance)

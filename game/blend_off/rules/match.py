"""What every way to play shares: the countdown, the timers, the view and the result."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import ANY, FACES, FRUITS, Face
from game.blend_off.rules.parts.row import Row
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState, full_supply
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Cheese, Countdown, Mode, Occasion, Phase, View
from game.core.match import Event, Match, Refused, Result, rank, ticks
from game.core.setup import Setup

Deed = Callable[[], None]
Timer = tuple[int, Deed]


def require(condition: object, reason: Reason) -> None:
    if not condition:
        raise Refused(reason)


class BlendMatch(Match[Move, View]):
    """The state that every mode has. A mode adds the parts that it uses, and joins them up.

    Each rule checks an action and returns the deed that carries it out.

    So a refusal cannot change anything, and `legal` cannot disagree with `step`. Likewise
    `_timers` is the one list from which timers are both foreseen and fired.
    """

    mode: ClassVar[Mode]
    row: Row

    def __init__(
        self, setup: Setup, terms: Terms, *, pile: int, blenders: int, private: bool = False
    ) -> None:
        super().__init__(setup)
        self.terms = terms
        self.timings = terms.timings
        self.pile = terms.scenario.supply or pile
        self.private = private
        shared = full_supply(self.pile)
        self.players = [
            SeatState(
                seat,
                full_supply(self.pile) if private else shared,
                mixes=[()] * (terms.scenario.blenders or blenders),
                stars=terms.head_start(seat).stars,
                spill="ready" if terms.helps(seat, "spill") else "none",
            )
            for seat in range(terms.seats)
        ]
        self.cheese = Cheese() if terms.on("cheese") else None
        start = ticks(self.timings.countdown)
        self.countdown: Countdown | None = Countdown("start", 0, start)
        limit = terms.scenario.time_limit
        self.deadline = start + ticks(limit) if limit else None
        self.tied: tuple[int, ...] = ()
        self._events: list[Event] = []
        self._due: int | None = start
        self._view: View | None = None

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_view": None}

    @abstractmethod
    def _rule(self, player: SeatState, action: Move) -> Deed:
        """The deed for an action of a seat that is free to act, or Refused."""

    @abstractmethod
    def _candidates(self, player: SeatState) -> Iterator[Move]:
        """At least every legal action, each in one spelling."""

    def actors(self) -> Sequence[int]:
        if self.countdown or self.result:
            return ()
        return [player.seat for player in self.players if player.playing]

    def legal(self, seat: int) -> list[Move]:
        player = self.players[seat]
        return [action for action in self._candidates(player) if self._allows(player, action)]

    def _allows(self, player: SeatState, action: Move) -> bool:
        try:
            self._check(player, action)
        except Refused:
            return False
        return True

    def _check(self, player: SeatState, action: Move) -> Deed:
        require(not self.result, Reason.MATCH_OVER)
        require(not self.countdown, Reason.COUNTDOWN)
        require(player.playing, Reason.WATCHING)
        require(not player.blending, Reason.BLENDING)
        return self._rule(player, action)

    def _apply(self, seat: int, action: Move) -> Sequence[Event]:
        player = self.players[seat]
        deed = self._check(player, action)
        player.last_action = self.tick
        deed()
        self._changed()
        return self._take_events()

    def emit(self, *events: Event) -> None:
        self._events += events

    def _take_events(self) -> tuple[Event, ...]:
        events, self._events = tuple(self._events), []
        return events

    def _changed(self) -> None:
        self._view = None
        self._due = None if self.result else min([due for due, _ in self._timers()], default=None)

    def _timers(self) -> Iterator[Timer]:
        """Everything pending. Of those due on one tick, the first listed fires first."""
        if self.countdown:
            yield self.countdown.until, partial(self._go, self.countdown.occasion)
        if self.deadline is not None:
            yield self.after_blends(self.deadline), self._time_up

    def after_blends(self, end: int) -> int:
        """A blend that was begun by the end of a match may finish."""
        blends = (player.blending for player in self.players)
        return max([end, *(blend.until for blend in blends if blend and blend.since <= end)])

    def next_timer(self) -> int | None:
        return self._due

    def _run_timers(self) -> Sequence[Event]:
        if self._due is None or self.tick < self._due:
            return ()
        while self._due is not None and self._due <= self.tick:
            next(deed for due, deed in self._timers() if due == self._due)()
            self._changed()
        return self._take_events()

    def after(self, seconds: float) -> int:
        return self.tick + self.terms.ticks(seconds)

    def count_down(self, occasion: Occasion) -> int:
        """Returns the tick on which play goes on."""
        until = self.tick + ticks(self.timings.countdown)
        self.countdown = Countdown(occasion, self.tick, until)
        self.emit(ev.CountdownBegan(occasion, until))
        return until

    def _go(self, occasion: Occasion) -> None:
        self.countdown = None
        self.emit(ev.Go(occasion))

    def roll_face(self, player: SeatState) -> Face:
        loaded = self.terms.scenario.rolls
        player.faces_rolled += 1
        if player.faces_rolled <= len(loaded):
            return loaded[player.faces_rolled - 1]
        face = self._chance.choice(FACES)
        # The second wild covers another fruit on each roll, so that no fruit is favoured.
        if self.terms.helps(player.seat, "second-wild") and face == self._chance.choice(FRUITS):
            return ANY
        return face

    def precedence(self) -> Sequence[int]:
        """The seats in this tick's drawn order."""
        return self._precedence()

    def _time_up(self) -> None:
        self.finish("time-up", "time-up")

    def _standings(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Each seat's score, and each seat's place."""
        stars = tuple(player.stars for player in self.players)
        return stars, rank(stars)

    def finish(self, cause: ev.Ending, note: str = "") -> None:
        self.result = Result(*self._standings(), note)
        self.emit(ev.Ended(cause, self.result.winners))

    def visible(self, player: SeatState) -> list[Order]:
        """The orders that a seat's blenders are judged by."""
        return list(self.row.orders.values())

    def view(self, seat: int) -> View:
        if self._view is None:
            self._view = self._look()
        return self._view

    def _look(self) -> View:
        middle = [order for order in self.row.orders.values() if order.owner is None]
        playing: Phase = "countdown" if self.countdown else "tiebreak" if self.tied else "play"
        return View(
            mode=self.mode,
            phase="over" if self.result else playing,
            countdown=self.countdown,
            orders=tuple(sorted(middle, key=lambda order: order.slot)),
            slots=self.row.slots,
            deck=len(self.row.deck),
            supply=None if self.private else self.players[0].supply.copy(),
            pile=self.pile,
            cheese=self.cheese,
            seats=tuple([player.station(self.visible(player)) for player in self.players]),
            calls=False,
            tied=self.tied,
            deadline=self.deadline,
        )

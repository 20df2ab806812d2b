"""The one interface that every game's rules offer."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from game.core.setup import Setup

TICKS_PER_SECOND = 60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def _kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Action(Struct, frozen=True, gc=False, tag=_kebab, tag_field="do"):
    """Something a seat does. Class and field names are stored in recordings."""


class Event(Struct, frozen=True, gc=False, tag=_kebab, tag_field="event"):
    """Something that happened. Class and field names are stored in recordings."""


class Refusal(Event, frozen=True):
    seat: int
    reason: str


class Refused(Exception):
    """Raised by a rule before it changes anything."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Entry(Struct, frozen=True, gc=False):
    """One line of the log: an action and what it caused, or, with no seat, what timers caused.

    A log holds no cycle, and a long one would cost the garbage collector a quarter of a second.
    """

    tick: int
    seat: int | None
    action: Action | None
    events: Sequence[Event]

    @property
    def refused(self) -> bool:
        return bool(self.events) and type(self.events[0]) is Refusal


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    places: tuple[int, ...]
    """1 is best, and seats that tie share a place."""
    note: str = ""
    """How it was settled, when the scores alone do not say: a key of its game's notes."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def rank(merits: Sequence[Any]) -> tuple[int, ...]:
    """Places from anything that compares, highest first: (5, 9, 5) gives (2, 1, 2)."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


A = TypeVar("A", bound=Action)
V = TypeVar("V")


class Match(ABC, Generic[A, V]):
    """A game in progress, with actions of type A and seat views of type V."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.tick = 0
        self.result: Result | None = None
        self._chance = random.Random(setup.seed)

    @abstractmethod
    def actors(self) -> Sequence[int]:
        """The seats that may act now."""

    @abstractmethod
    def legal(self, seat: int) -> Sequence[A]:
        """The actions that would not be refused."""

    @abstractmethod
    def view(self, seat: int) -> V:
        """What this seat may know."""

    @abstractmethod
    def next_timer(self) -> int | None:
        """The first tick on which anything can happen with nobody acting, if there is one."""

    @abstractmethod
    def _apply(self, seat: int, action: A) -> Sequence[Event]:
        """Carry out one action, or raise Refused with nothing changed."""

    @abstractmethod
    def _run_timers(self) -> Sequence[Event]:
        """Settle whatever is due on this tick. Called after the tick's actions."""

    def _precedence(self) -> Sequence[int]:
        """The seats in the order that this tick serves them.

        Drawn from the seed and the tick alone, so that neither device order nor a refused
        action can sway it.
        """
        seats = list(range(len(self.setup.seats)))
        random.Random(self.setup.seed << 32 | self.tick).shuffle(seats)
        return seats

    def step(self, moves: Sequence[tuple[int, A]] = ()) -> list[Entry]:
        """Play one tick: its (seat, action) moves, then its timers."""
        if len(moves) > 1:
            order = self._precedence()
            moves = sorted(moves, key=lambda move: order.index(move[0]))
        entries = []
        for seat, action in moves:
            try:
                if self.result is not None:
                    raise Refused("match-over")
                events = self._apply(seat, action)
            except Refused as refused:
                events = (Refusal(seat, refused.reason),)
            entries.append(Entry(self.tick, seat, action, events))
        if self.result is None:
            if events := self._run_timers():
                entries.append(Entry(self.tick, None, None, events))
            self.tick += 1
        return entries

    def skip(self, until: int | None = None) -> None:
        """Pass over idle ticks, as far as `until` or the next timer, whichever comes first."""
        stops = [tick for tick in (until, self.next_timer()) if tick is not None]
        if stops:
            self.tick = max(self.tick, min(stops))


class Vantage(Generic[A, V]):
    """A match as seen from one seat: all that a bot is shown of it.

    It holds closures, so that no attribute leads to the match and its seed.
    """

    def __init__(self, match: Match[A, V], seat: int) -> None:
        self.seat = seat
        self.view: Callable[[], V] = lambda: match.view(seat)
        self.legal: Callable[[], Sequence[A]] = lambda: match.legal(seat)
        self._tick: Callable[[], int] = lambda: match.tick

    @property
    def tick(self) -> int:
        return self._tick()


class Bot(Protocol[A, V]):
    def act(self, vantage: Vantage[A, V]) -> A | None:
        """Asked on every tick on which its seat may act. None means not yet.

        A bot can be seated at any moment of a match, and a call takes a millisecond at most.
        """


@runtime_checkable
class Sleeper(Protocol):
    """A bot that need not be asked on every tick, so that a simulation can pass over them."""

    wake: int
    """Before this tick, `act` would do nothing and change nothing."""

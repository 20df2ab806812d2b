"""Take one sip or two in turn. Whoever empties a glass keeps it, and there are three."""

from msgspec import Struct

from game.core.match import Action, Event, Match, Refused, Result, rank

GLASSES, SIPS_A_GLASS = 3, 7


class Sip(Action, frozen=True):
    count: int


class Sipped(Event, frozen=True):
    seat: int
    left: int


class View(Struct, frozen=True):
    turn: int
    left: int
    kept: tuple[int, ...]


class LastSip(Match[Sip, View]):
    def __init__(self, setup):
        super().__init__(setup)
        self._turn, self._left, self._kept = setup.first, SIPS_A_GLASS, [0] * len(setup.seats)

    def actors(self):
        return () if self.result else (self._turn,)

    def legal(self, seat):
        return [Sip(count) for count in (1, 2) if seat in self.actors() and count <= self._left]

    def view(self, seat):
        return View(self._turn, self._left, tuple(self._kept))

    def next_timer(self):
        return None

    def _run_timers(self):
        return ()

    def _apply(self, seat, action):
        if action not in self.legal(seat):
            raise Refused("too-much" if seat == self._turn else "not-your-turn")
        left = self._left - action.count
        self._kept[seat] += left == 0
        self._turn, self._left = (seat + 1) % len(self._kept), left or SIPS_A_GLASS
        if sum(self._kept) == GLASSES:
            self.result = Result(tuple(self._kept), rank(self._kept))
        return [Sipped(seat, left)]

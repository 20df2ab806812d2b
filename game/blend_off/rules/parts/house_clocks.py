"""The clocks that end a stuck game: the rinse, and the expiry of the oldest order."""

from collections.abc import Iterator

from game.blend_off.rules import events as ev
from game.blend_off.rules.match import BlendMatch, Deed, Timer
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.parts.progress import Progress
from game.blend_off.rules.seat_state import SeatState
from game.core.match import ticks


class HouseClocks:
    def __init__(self, match: BlendMatch, blenders: Blenders, on_expired: Deed) -> None:
        self._match = match
        self._blenders = blenders
        self._on_expired = on_expired
        self._progress = Progress(match)
        self._last_left = self._expiry_from = self._rinse_from = ticks(match.timings.countdown)
        self.expires: int | None = None
        self.rinse: int | None = None
        """Each is the tick on which it happens, once it has been warned of."""

    def timers(self) -> Iterator[Timer]:
        if self.expires is None:
            quiet = self._match.timings.expiry - self._match.timings.expiry_warning
            yield self._expiry_from + self._match.terms.ticks(quiet), self._warn_of_expiry
        else:
            yield self.expires, self._expire
        if not self._match.cheese:
            yield from self._rinse_timers()

    def filled(self, player: SeatState, side: int) -> None:
        """Fruit has gone into a blender. Progress puts off an expiry, but not past the limit."""
        terms, tick = self._match.terms, self._match.tick
        limit = self._last_left + terms.ticks(terms.timings.expiry_limit)
        latest = limit - terms.ticks(terms.timings.expiry)
        if self._progress.made(player, side) and self._expiry_from < latest:
            self._expiry_from, self.expires = min(tick, latest), None

    def served(self) -> None:
        self._rinse_from = self._match.tick
        self._restart_expiry()
        if self.rinse is not None:
            self._call_off_rinse()

    def _restart_expiry(self) -> None:
        self._progress.forget()
        self._last_left = self._expiry_from = self._match.tick
        self.expires = None

    def _expire(self) -> None:
        self._restart_expiry()
        self._match.emit(*self._match.row.expire_oldest(self._match.tick))
        self._on_expired()

    def _warn_of_expiry(self) -> None:
        self.expires = self._match.after(self._match.timings.expiry_warning)
        self._match.emit(ev.ExpiryWarned(self._match.row.oldest.id, self.expires))

    def _rinse_timers(self) -> Iterator[Timer]:
        starved = not all(self._match.players[0].supply.values())
        if self.rinse is not None:
            yield (
                (self.rinse, self._rinse_all)
                if starved
                else (self._match.tick, self._call_off_rinse)
            )
        elif starved:
            quiet = self._match.timings.rinse - self._match.timings.rinse_warning
            yield self._rinse_from + self._match.terms.ticks(quiet), self._warn_of_rinse

    def _warn_of_rinse(self) -> None:
        self.rinse = self._match.after(self._match.timings.rinse_warning)
        self._match.emit(ev.RinseWarned(self.rinse))

    def _call_off_rinse(self) -> None:
        self.rinse = None
        self._match.emit(ev.RinseCalledOff())

    def _rinse_all(self) -> None:
        self._rinse_from, self.rinse = self._match.tick, None
        self._match.emit(ev.Rinsed())
        for player in self._match.players:
            self._blenders.empty_all(player, "rinse")

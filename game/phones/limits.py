"""How much any one client may ask of the game. docs/phones.md states the same figures."""

from dataclasses import dataclass

MESSAGE_BYTES = 1024
UNSENT_BYTES = 1_000_000
"""A phone that has left this much unread is not reading."""


@dataclass(frozen=True)
class Limits:
    bytes_a_second: int = 8192
    """On one connection, counted before anything is parsed."""
    messages_a_second: int = 80
    connections: int = 64
    connections_an_address: int = 16
    openings_a_second: int = 80
    """From one address. A phone that polls opens a connection for each request."""
    links: int = 32
    links_an_address: int = 12
    ban_seconds: float = 5
    hello_seconds: float = 3
    silent_seconds: float = 6


class Allowance:
    """So much a second, of which no more than a second's worth can be saved up."""

    def __init__(self, rate: float, now: float) -> None:
        self._rate, self._left, self._at = rate, rate, now

    def spend(self, amount: float, now: float) -> bool:
        """False if that was more than there is."""
        self._left = min(self._rate, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return self._left >= 0


class Gate:
    """Which addresses may open another connection."""

    _MOST_REMEMBERED = 1024

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open: list[str] = []
        self._openings: dict[str, Allowance] = {}
        self._banned_until: dict[str, float] = {}

    def enter(self, address: str, now: float) -> bool:
        """After True, call `leave` when the connection has closed."""
        limits = self._limits
        if self.banned(address, now):
            return False
        if address not in self._openings:
            if len(self._openings) >= self._MOST_REMEMBERED:
                oldest = next(iter(self._openings))
                del self._openings[oldest]
                self._banned_until.pop(oldest, None)
            self._openings[address] = Allowance(limits.openings_a_second, now)
        if not self._openings[address].spend(1, now):
            self.ban(address, now)
            return False
        crowded = self._open.count(address) >= limits.connections_an_address
        if crowded or len(self._open) >= limits.connections:
            return False
        self._open.append(address)
        return True

    def leave(self, address: str) -> None:
        self._open.remove(address)

    def banned(self, address: str, now: float) -> bool:
        return self._banned_until.get(address, now) > now

    def ban(self, address: str, now: float) -> None:
        self._banned_until[address] = now + self._limits.ban_seconds

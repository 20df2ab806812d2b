"""One open page's line to the game, by WebSocket or by polling.

The game's thread calls `send` and `end`, and reads `heard` and `open`. All else happens on the
server's thread.
"""

import asyncio
import contextlib
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

from websockets.asyncio.server import ServerConnection, broadcast

from game.phones.limits import UNSENT_BYTES, Allowance, Limits
from game.phones.messages import BadMessage, Hello, Message, Press

Inbox = deque[tuple["Link", Message]]

_ALIVE = b'{"type":"alive"}'
_ALIVE_SECONDS = 0.9


class Flooded(Exception):
    pass


class Link(ABC):
    def __init__(self, address: str, inbox: Inbox, limits: Limits) -> None:
        self.address = address
        self.open = True
        self.heard = self._answered = time.monotonic()
        self.greeted = False
        self._inbox = inbox
        self._loop = asyncio.get_running_loop()
        self._allowance = Allowance(limits.messages_a_second, self.heard)
        self._last_press = 0

    def send(self, data: bytes) -> None:
        self._on_server_thread(lambda: self._write(data))

    def end(self, last_words: bytes) -> None:
        self.open = False
        self.send(last_words)
        self._on_server_thread(self._finish)

    def _on_server_thread(self, work: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(work)

    def take(self, message: Message) -> None:
        self.heard = now = time.monotonic()
        if not self._allowance.spend(1, now):
            raise Flooded
        if isinstance(message, Hello) == self.greeted:
            raise BadMessage("a link begins with one hello")
        self.greeted = True
        if isinstance(message, Press):
            if message.number <= self._last_press:
                return
            self._last_press = message.number
        if self.open:
            self._inbox.append((self, message))
        if now - self._answered > _ALIVE_SECONDS:
            self._answered = now
            self._write(_ALIVE)

    @abstractmethod
    def drop(self) -> None:
        """Close it at once, with nothing more said."""

    @abstractmethod
    def _write(self, data: bytes) -> None: ...

    @abstractmethod
    def _finish(self) -> None:
        """Close it once what was written has gone."""


class SocketLink(Link):
    def __init__(self, connection: ServerConnection, inbox: Inbox, limits: Limits) -> None:
        super().__init__(connection.remote_address[0], inbox, limits)
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def drop(self) -> None:
        self.open = False
        self._connection.transport.abort()

    def _write(self, data: bytes) -> None:
        if self._connection.transport.get_write_buffer_size() > UNSENT_BYTES:
            self.drop()
        else:
            broadcast([self._connection], data.decode())  # Unlike `send`, it never waits.

    def _finish(self) -> None:
        self._closing = asyncio.create_task(self._connection.close())


class PolledLink(Link):
    def __init__(self, address: str, inbox: Inbox, limits: Limits) -> None:
        super().__init__(address, inbox, limits)
        self._unsent: list[bytes] = []

    def collect(self) -> bytes:
        """All that was written since the last poll, as a JSON list."""
        unsent, self._unsent = self._unsent, []
        return b"[" + b",".join(unsent) + b"]"

    def drop(self) -> None:
        self.open = False
        self._unsent.clear()

    def _write(self, data: bytes) -> None:
        self._unsent.append(data)
        if sum(map(len, self._unsent)) > UNSENT_BYTES:
            self.drop()

    def _finish(self) -> None:
        """The next poll collects the last words, and then the silence ends it."""

"""The monkey's phones: stand-ins for the page, on real sockets on loopback.

The game stands still while a message travels, so a seed plays the same on a slow machine.
"""

import math
from contextlib import ExitStack
from unittest import mock

from game.phones.limits import Limits
from game.phones.phone import identity_of
from tests.phones.clients import SocketClient, wait_for

NAMES = ("", "Zoë", "zoë", "<b>&'Jo'</b>", "W" * 40, "猫 %s {name}", "Al", "Bo", "Cy")
_HANDSETS = 5
_LONG_AGO = 10**6
_UNHURRIED = Limits(bytes_a_second=10**9, messages_a_second=10**6, silent_seconds=math.inf)
"""The monkey runs faster than life, and has no heartbeat."""


class Handsets(ExitStack):
    def __init__(self, stage, chance):
        super().__init__()
        self._stage, self._chance = stage, chance
        self._tokens = [f"{number:022}" for number in range(_HANDSETS)]
        self._clients = {}
        self.presses = 0
        self.enter_context(mock.patch("game.phones.switchboard.Limits", lambda: _UNHURRIED))
        self.enter_context(mock.patch("game.phones.phone.GRACE_SECONDS", _LONG_AGO))
        self.enter_context(mock.patch("game.phones.phone.HOLD_SECONDS", _LONG_AGO))
        self.callback(lambda: [client.close() for client in self._clients.values()])

    def _phone(self, token):
        phones = self._stage.phones.board.phones
        return next((phone for phone in phones if phone.identity == identity_of(token)), None)

    def _deliver(self, say):
        inbox = self._stage.phones.board._inbox
        before = len(inbox)
        say()
        wait_for(lambda: len(inbox) > before)

    def _open(self, token, *, scanned):
        board = self._stage.phones.board
        link, old = board.invitation if scanned else board.server.origin, self._clients.get(token)
        self._deliver(lambda: self._clients.update({token: SocketClient(link, token)}))
        board.receive()
        if old:
            old.close()

    def connect(self, count):
        """So many phones that have scanned the code, for the caller to seat."""
        for token in self._tokens[:count]:
            self._open(token, scanned=True)
        return [self._phone(token) for token in self._tokens[:count]]

    def touch(self):
        """One phone presses a key of its page. One that is not there may come."""
        chance, token = self._chance, self._chance.choice(self._tokens)
        phone = self._phone(token)
        if not (phone and phone.connected):
            if chance.random() < (0.1 if phone else 0.02):
                self._open(token, scanned=chance.random() < 0.7)
            return
        client = self._clients[token]
        client.heard("page")
        client.received.clear()
        keys = [name for name, key in phone._keys.items() if key.button or key.value is not None]
        onward = [name for name in keys if name not in ("east", "pause", "start")]
        name = chance.choice((onward if chance.random() < 0.97 else keys) or ["gone"])
        text = chance.choice((*NAMES, *[self._stage.phones.board.code or ""] * 4))
        flick = chance.choice((None, None, (chance.uniform(-1, 1), chance.uniform(-1, 1))))
        self._deliver(lambda: client.press(name, text=text, flick=flick))
        self.presses += 1
        if chance.random() < 0.9:
            self._deliver(client.hold)

    def meddle(self):
        """One phone is locked, or opens a second tab."""
        token = self._chance.choice(self._tokens)
        if self._stage.phones and (phone := self._phone(token)) and phone.connected:
            if self._chance.random() < 0.4:
                self._open(token, scanned=False)
            else:
                self.lock(phone)

    def lock(self, phone):
        next(each for t, each in self._clients.items() if self._phone(t) is phone).close()
        wait_for(lambda: not phone.link.open)
        phone.link.heard -= _LONG_AGO
        self._stage.phones.board.receive()

"""On the game's thread: which link is which phone, and what each has shown to get in."""

import hmac
import secrets
import time
from collections import deque
from collections.abc import Callable

from game.phones.addresses import Address
from game.phones.limits import Limits
from game.phones.links import Inbox, Link
from game.phones.messages import Hello, Press
from game.phones.phone import Phone, encoder_for, identity_of
from game.phones.server import Server

CODE_LENGTH = 4
WRONG_CODES = 10
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_SECRET_BYTES = 16
_TOKEN_LETTERS = 22
_MOST_VISITORS = 32
_MOST_UNREAD = 4096


class Switchboard:
    def __init__(self, address: Address, limits: Limits | None = None) -> None:
        """Raises OSError if it cannot listen there."""
        self._limits = limits or Limits()
        self._inbox: Inbox = deque(maxlen=_MOST_UNREAD)
        self._servers: dict[str, Server] = {}
        self._phones: dict[str, Phone] = {}
        self._secret = secrets.token_urlsafe(_SECRET_BYTES)
        self._guesses_left = 0
        self.code: str | None = None
        """For those who cannot scan. None once it has been guessed at too often."""
        self.renew_code()
        self.listen(address)

    def listen(self, address: Address) -> None:
        """Offer this address from now on. Phones that came by another stay."""
        if address.host not in self._servers:
            self._servers[address.host] = Server(address, self._inbox, self._limits)
        self.address, self.server = address, self._servers[address.host]

    @property
    def invitation(self) -> str:
        """The secret is in the fragment, which a browser puts in no request."""
        return f"{self.server.origin}/#{self._secret}"

    @property
    def phones(self) -> list[Phone]:
        return list(self._phones.values())

    def renew_code(self) -> None:
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._guesses_left = WRONG_CODES

    def try_code(self, typed: str) -> bool:
        if self.code is None:
            return False
        if hmac.compare_digest(typed.strip().upper().encode(), self.code.encode()):
            return True
        self._guesses_left -= 1
        if not self._guesses_left:
            self.code = None
        return False

    def forget(self, phone: Phone) -> None:
        self._phones.pop(phone.identity, None)
        phone.admitted = False
        phone.end("removed")

    def remove(self, phone: Phone) -> None:
        """Forget it, and change all that it knew, so that it cannot let itself back in."""
        self.forget(phone)
        self._secret = secrets.token_urlsafe(_SECRET_BYTES)
        self.renew_code()
        for other in self._phones.values():
            other.invited = False

    def receive(self, before_press: Callable[[Phone], None] | None = None) -> None:
        """Latch all that has come in. Call it once before each tick."""
        for _ in range(len(self._inbox)):
            link, message = self._inbox.popleft()
            if isinstance(message, Hello):
                self._greet(link, message)
            elif phone := next((p for p in self._phones.values() if p.link is link), None):
                if before_press and isinstance(message, Press):
                    before_press(phone)
                phone.hear(message)
        now = time.monotonic()
        for phone in self._phones.values():
            phone.check(now)

    def _greet(self, link: Link, hello: Hello) -> None:
        # A token from another evening is kept, since a saved game may know its phone.
        whole = len(hello.token) == _TOKEN_LETTERS
        token = hello.token if whole else secrets.token_urlsafe(_SECRET_BYTES)
        invited = hmac.compare_digest(hello.secret, self._secret)
        phone = self._phones.get(identity_of(token))
        if phone is None:
            if not self._make_room():
                link.end(encoder_for(hello).ending("full"))
                return
            phone = self._phones[identity_of(token)] = Phone(token)
        phone.invited |= invited
        phone.attach(link, hello)

    def _make_room(self) -> bool:
        visitors = [phone for phone in self._phones.values() if not phone.admitted]
        if len(visitors) < _MOST_VISITORS:
            return True
        gone = next((phone for phone in visitors if not (phone.link and phone.link.open)), None)
        if gone:
            self.forget(gone)
        return gone is not None

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()

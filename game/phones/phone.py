"""A phone, as the rest of the game knows it: a device with a screen of its own."""

import hashlib
from collections import deque

from game.core import languages
from game.core.text import catalogue
from game.input.buttons import Button, Glyph
from game.input.device import MAX_WAITING_PRESSES, Device
from game.input.identity import PHONE
from game.input.taps import Tap
from game.phones.encoding import GLYPHS, Encoder, Ending
from game.phones.links import Link
from game.phones.messages import Hello, Holding, Press
from game.stage.page import Key, Page

GRACE_SECONDS = 2.0
"""How long a phone may be silent before it counts as gone. A reload takes less."""
HOLD_SECONDS = 0.7
"""How long a silent phone's keys stay down."""
_FAINTEST_BUZZ = 0.3
"""A phone's motor has one strength, so fainter rumbles are left out."""


def identity_of(token: str) -> str:
    """What saves remember of a phone. The token cannot be found from it."""
    return PHONE + hashlib.sha256(token.encode()).hexdigest()[:32]


def encoder_for(hello: Hello) -> Encoder:
    """In the first of the phone's languages that the game has, or else in the big screen's."""
    code = languages.first_known(hello.languages)
    return Encoder(languages.load(code) if code else catalogue())


class Phone(Device):
    icon = "icons/phone"
    has_screen = True
    wakes = True

    def __init__(self, token: str) -> None:
        super().__init__("Phone")
        self.identity = identity_of(token)
        self.invited = False
        """Whether it has shown this evening's secret."""
        self.admitted = False
        """Whether it belongs to a guest. Until then it is only a visitor at the door."""
        self.rumble_on = True
        self.link: Link | None = None
        self._token = token
        self._encoder = Encoder(catalogue())
        self._page: Page | None = None
        self._keys: dict[str, Key] = {}
        self._held_keys: set[str] = set()
        self._waiting_taps: deque[Tap] = deque()

    def has(self, button: Button) -> bool:
        return True

    def glyph(self, button: Button) -> Glyph:
        return GLYPHS[button]

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if self.link and self.rumble_on and max(low, high) >= _FAINTEST_BUZZ:
            self.link.send(self._encoder.buzz(seconds))

    def attach(self, link: Link, hello: Hello) -> None:
        """The newest tab wins, and is told everything afresh."""
        self.end("replaced")
        self.link, self.connected = link, True
        self._encoder = encoder_for(hello)
        link.send(self._encoder.welcome(self._token))

    def end(self, why: Ending) -> None:
        if self.link:
            self.link.end(self._encoder.ending(why))
        self.link, self.connected, self._page, self._keys = None, False, None, {}
        self.release_all()

    @property
    def blank(self) -> bool:
        """Whether it has yet to be shown a page."""
        return self._page is None

    @property
    def real_time(self) -> bool:
        return self._page is not None and self._page.real_time

    def show(self, page: Page) -> None:
        if self.link and self.link.open and page != self._page:
            self._page, self._keys = page, page.keys
            self._keep_holding(set(self._keys))
            self.link.send(self._encoder.page(page))

    def hear(self, message: Press | Holding) -> None:
        """Only a key that is on its page can be pressed."""
        if isinstance(message, Holding):
            self._keep_holding(set(message.keys))
        elif key := self._keys.get(message.key):
            if key.button:
                self.lift(key.name)
                self.push(key.name, key.button)
                self._held_keys.add(key.name)
            if key.value is not None and len(self._waiting_taps) < MAX_WAITING_PRESSES:
                self._waiting_taps.append(Tap(key.value, message.text, message.flick))

    def check(self, now: float) -> None:
        """Draw the consequences of silence."""
        link = self.link
        self.connected = link is not None and now - link.heard < GRACE_SECONDS
        if self._held_keys and not (link and link.open and now - link.heard < HOLD_SECONDS):
            self._keep_holding(set())

    def _keep_holding(self, names: set[str]) -> None:
        for name in self._held_keys - names:
            self.lift(name)
        self._held_keys &= names

    def tick(self) -> None:
        """One tap a tick, since each may change what the next one means."""
        super().tick()
        self.taps = (self._waiting_taps.popleft(),) if self._waiting_taps else ()

    def flush(self) -> None:
        super().flush()
        self.taps = ()
        self._waiting_taps.clear()

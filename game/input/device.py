"""What a seat holds. Events are latched as they come and published once a tick."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable

from game.core.match import ticks
from game.core.text import Words
from game.input.buttons import Button, Glyph
from game.input.identity import Mark
from game.input.taps import Tap

REPEAT_DELAY = ticks(0.4)
REPEAT_EVERY = ticks(0.1)
MAX_WAITING_PRESSES = 16
"""What was mashed while the process was frozen must not play out for long afterwards."""


def repeats(held_ticks: int) -> bool:
    """Whether something held this long repeats on this tick."""
    return held_ticks > REPEAT_DELAY and (held_ticks - REPEAT_DELAY - 1) % REPEAT_EVERY == 0


class Device(ABC):
    icon = "icons/pad"
    types = False
    """Whether a name can be typed on it."""
    points = False
    """Whether `stick` is aimed just now, rather than made of presses of the four directions."""
    has_screen = False
    """Whether it shows its holder a page that nobody else sees. It is then never passed on."""
    wakes = False
    """Whether it may doze off, and be `connected` again later with no help from anybody."""

    def __init__(self, name: str) -> None:
        self.name: Words = name
        self.identity = name
        """A keyboard seat's name, or a pad's model and number. A pad that returns has it again."""
        self.serial = ""
        """What tells it from others of its model on any day, if the system says."""
        self.connected = True
        self.touched = False
        """Whether it has had a press of its own."""
        self.echo_of: Device | None = None
        """The pad that this one has only repeated so far."""
        self.surely_echo = False
        self.echoed: tuple[Button, ...] = ()
        """While it seems an echo, its presses for this tick, muted or not."""
        self.presses: tuple[Button, ...] = ()
        """The buttons that went down for this tick, in order."""
        self.stick = (0.0, 0.0)
        """Right and down are positive, and the length is at most 1."""
        self.flick: tuple[float, float] | None = None
        self.taps: tuple[Tap, ...] = ()
        """What was touched on its screen for this tick."""
        self._down: dict[Hashable, Button] = {}
        self._waiting: list[Button] = []
        self._held_ticks: dict[Button, int] = {}
        self._repeating: set[Button] = set()

    @property
    def big_key(self) -> int | None:
        """The scancode of a second Confirm, such as Space, that people reach for first."""
        return None

    @property
    def mark(self) -> Mark:
        return Mark(self.identity, self.serial)

    @abstractmethod
    def has(self, button: Button) -> bool: ...

    @abstractmethod
    def glyph(self, button: Button) -> Glyph: ...

    @abstractmethod
    def rumble(self, low: float, high: float, seconds: float) -> None:
        """Run the heavy and the light motor, each from 0 to 1."""

    def pressed(self, button: Button) -> bool:
        return button in self.presses

    def repeated(self, button: Button) -> bool:
        """Pressed, or held long enough to move through a menu."""
        return button in self.presses or (
            button in self._repeating and repeats(self.held_ticks(button))
        )

    def held(self, button: Button) -> bool:
        return button in self._held_ticks

    @property
    def all_held(self) -> set[Button]:
        return set(self._held_ticks)

    def held_ticks(self, button: Button) -> int:
        """1 on the tick of the press, and 0 once it is up."""
        return self._held_ticks.get(button, 0)

    def consume(self, button: Button) -> bool:
        """Whether it was pressed. Nobody else will see this press, nor its repeats."""
        if not self.pressed(button):
            return False
        self.presses = tuple(other for other in self.presses if other != button)
        self._repeating.discard(button)
        return True

    def push(self, source: Hashable, button: Button) -> None:
        """Latch a press. Several sources, such as D-pad and stick, may hold one button."""
        if source not in self._down:
            self._down[source] = button
            if len(self._waiting) < MAX_WAITING_PRESSES:
                self._waiting.append(button)

    def lift(self, source: Hashable) -> None:
        self._down.pop(source, None)

    def tick(self) -> None:
        """Publish what was latched. A second tap of one button waits for the next tick."""
        if not (self._waiting or self._down or self._held_ticks):
            self.presses, self.stick = (), (0.0, 0.0)
            return
        presses: list[Button] = []
        while self._waiting and self._waiting[0] not in presses:
            presses.append(self._waiting.pop(0))
        self.presses = tuple(presses)
        self._repeating.update(presses)
        self._held_ticks = {
            button: self.held_ticks(button) + 1 for button in self._down.values()
        } | dict.fromkeys(presses, 1)
        x = self.held(Button.RIGHT) - self.held(Button.LEFT)
        y = self.held(Button.DOWN) - self.held(Button.UP)
        length = math.hypot(x, y) or 1
        self.stick = x / length, y / length

    def mute(self) -> None:
        """Take back what this tick published."""
        self.presses, self.flick, self.stick = (), None, (0.0, 0.0)
        self._repeating.clear()

    def flush(self) -> None:
        """Forget presses. What is held stays held, but does not repeat."""
        self.presses, self.flick = (), None
        self._waiting.clear()
        self._repeating.clear()

    def release_all(self) -> None:
        self.flush()
        self._down.clear()
        self._held_ticks.clear()
        self.stick = 0.0, 0.0

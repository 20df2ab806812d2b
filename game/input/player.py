"""A seat, and what it is played on."""

from dataclasses import dataclass

from game.core.setup import Seat
from game.input.device import Device
from game.input.identity import Mark


@dataclass(eq=False)
class Player:
    """Who sits in a seat now. Read it afresh each tick: pads change, and bots take over.

    The seat always has a name and an avatar (an art name). A bot has no device, nor has anyone in
    a replay. In a game with turns, people who pass one device around all hold the same one.
    """

    seat: Seat
    device: Device | None = None
    last_held: Mark | None = None
    """What they played on before, for as long as they have no device."""
    on_loan: bool = False
    """Whether the device is only a guess, which yields to one that somebody is using."""
    paired: Device | None = None
    """A second device, which they hold only for its screen."""
    child: bool = False
    """Too young to read, or to race against a clock."""
    gentle: bool = False
    """Whether the company wants nothing shown that could upset a small child."""
    lessons: set[str] | None = None
    """The keys of those that they have met. None for a bot, and for anyone in a replay."""

    def is_new_to(self, lesson: str) -> bool:
        return self.lessons is not None and lesson not in self.lessons

    def meet(self, lesson: str) -> None:
        """Kept with their profile, or else until the program closes."""
        if self.lessons is not None:
            self.lessons.add(lesson)

    @property
    def screen(self) -> Device | None:
        """Where they can be shown what others must not see."""
        return self.device if self.device and self.device.has_screen else self.paired

    @property
    def mark(self) -> Mark | None:
        return self.device.mark if self.device else self.last_held

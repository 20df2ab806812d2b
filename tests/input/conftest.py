import pygame
import pytest

from game.input.bindings import Bindings
from game.input.devices import Devices, prepare_sdl
from game.input.virtual_pad import XBOX, VirtualPad


class Room:
    """Devices fed by SDL's real event queue."""

    def __init__(self):
        self.bindings = Bindings()
        self.devices = Devices(self.bindings)
        self.virtual = []

    def frame(self, ticks=1):
        for event in pygame.event.get():
            self.devices.handle(event)
        for _ in range(ticks):
            self.devices.tick()

    def make(self, usb_id=XBOX, name="Pad", **more):
        self.virtual.append(VirtualPad(name, usb_id, **more))
        return self.virtual[-1]

    def plug(self, *args, **more):
        """The virtual pad, and the Device that it shows up as."""
        virtual = self.make(*args, **more)
        virtual.plug()
        self.frame()
        return virtual, self.devices.pads[-1]

    def key(self, name, *, down=True, **more):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        scancode = getattr(pygame, f"KSCAN_{name}")
        pygame.event.post(pygame.Event(kind, {"scancode": scancode, "key": 0, "mod": 0} | more))

    def tap(self, *names, **more):
        for name in names:
            self.key(name, **more)
            self.key(name, down=False, **more)

    def count(self, ticks, happened):
        """On how many of the next ticks something happens."""
        total = 0
        for _ in range(ticks):
            self.frame()
            total += bool(happened())
        return total


@pytest.fixture
def room():
    prepare_sdl()
    pygame.display.init()
    pygame.display.set_mode((64, 36))
    room = Room()
    yield room
    for pad in room.virtual:
        pad.unplug()
    pygame.quit()

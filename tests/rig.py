"""The real app, stepped a frame at a time and driven through SDL events."""

import itertools

import pygame

from game.app import App
from game.core.setup import Colour, Seat
from game.input.virtual_pad import XBOX, VirtualPad
from game.phones import addresses
from game.phones.addresses import Address
from game.registry import find_game
from game.stage.draw.look import SCREEN, SMALL
from game.storage.home import Home

AWKWARD_NAMES = ("Maximilian Große", "Zoë", "<b>&'Jo'</b>", "Bartholomew XIII")
LOOPBACK = Address("127.0.0.1", "127.0.0.1", 0)


class Rig:
    def __init__(self, folder, size=(640, 360), language="en"):
        self.app = App(Home(folder), size, language)
        self.stage = self.app.stage
        self.pads = []
        self.draw_every = 20
        self.warms = False
        """Whether a new scene gets its pictures ready, which takes seconds at a table."""
        warm = self.app._warm
        self.app._warm = lambda: warm() if self.warms else self.scene.load()
        self._frames = 0
        self.addresses = [LOOPBACK]
        """All that "Use phones" finds, so that no test listens on a real network."""
        # By hand, since the benchmark would count the 5 MiB that importing `mock` takes.
        self._local_addresses = addresses.local_addresses
        addresses.local_addresses = lambda: self.addresses

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self.pads:
            pad.unplug()
        addresses.local_addresses = self._local_addresses
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    def step(self, frames=1):
        for _ in range(frames):
            self._frames += 1
            self.app.frame(draw=self._frames % self.draw_every == 0)

    def until(self, condition, frames=3000):
        for _ in range(frames):
            if condition():
                return
            self.step()
        raise AssertionError(f"still waiting, on {type(self.scene).__name__}")

    def reach(self, kind, frames=3000):
        """Wait until a scene of this class is on stage and taking input."""
        self.until(lambda: isinstance(self.scene, kind) and not self.app.curtain.closing, frames)
        return self.scene

    def plug(self, usb_id=XBOX, **more):
        """A new pad. It needs a scene to be open."""
        pad = VirtualPad(f"Pad {len(self.pads) + 1}", usb_id, **more)
        pad.plug()
        self.pads.append(pad)
        self.step()
        return pad

    def tap(self, pad, *buttons):
        for button in buttons:
            pad.tap(button)
            self.step(2)

    def post_key(self, name, *, down):
        """`name` is the end of a pygame.KSCAN_ constant: "W", "RETURN", "ESCAPE"."""
        scancode = getattr(pygame, f"KSCAN_{name}")
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}", 0)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=key, mod=0, unicode=""))

    def key(self, *names):
        for name in names:
            self.post_key(name, down=True)
            self.post_key(name, down=False)
            self.step(2)

    def click(self, point, button=1):
        """Move to a logical point and click there."""
        pos = self.stage.canvas.to_pixels(point)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(0, 0, 0)))
        self.step()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pos, button=button))
        self.step(2)

    def play(self, key, kinds, *, seed=1, pads=True, assists=(), **more):
        """Open a match as `blend-night play` does. Humans get pads, or else keyboard seats."""
        from game.party.navigation import title_scene
        from game.party.quick_play import quick_play

        if pads and "human" in kinds:
            self.app.open(title_scene(self.stage))
            while len(self.pads) < kinds.count("human"):
                self.plug()
        game = find_game(key)
        seats = [Seat(k, colour, assists=assists) for k, colour in zip(kinds, Colour, strict=False)]
        self.app.open(quick_play(self.stage, game, game.set_up(seats, seed, **more)))
        return self.scene

    def written(self):
        """Draw a frame and return all of its text, as brush.Written."""
        canvas = self.stage.canvas
        canvas.written = []
        self.app.draw()
        written, canvas.written = canvas.written, None
        return written

    def words(self):
        return " | ".join(piece.text for piece in self.written())

    def check_text(self, *, may_cut=(), may_overlap=False, written=None):
        """All text is whole, on screen, large enough and clear of other text."""
        written = self.written() if written is None else written
        assert written
        for piece in written:
            assert piece.size >= SMALL, piece
            assert SCREEN.contains(piece.area), piece
            assert not piece.cut or piece.text in may_cut, piece
        for one, other in () if may_overlap else itertools.combinations(written, 2):
            assert not one.area.inflate(-3, -3).colliderect(other.area), (one, other)

    def shot(self, path):
        self.app.draw()
        pygame.image.save(self.stage.canvas.surface, str(path))

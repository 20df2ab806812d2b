"""The window: its size, fullscreen, and a canvas that always matches it."""

import os
import sys

import pygame
from pygame import Surface

from game.core.errors import BadInput
from game.paths import ASSETS
from game.stage.canvas import Canvas
from game.stage.look import HEIGHT, WIDTH

_SMALLEST = (320, 180)
_HALVED_FROM = 1.75
"""A window this many times 1080p is drawn at half size and doubled, at a quarter of the cost."""


def start_video() -> None:
    # Or else Windows stretches the window on a scaled desktop, which blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if not chosen and sys.platform == "linux":
        # Left alone, SDL ends on a driver that shows nothing, and Wayland complains on the way.
        wayland = "wayland," * ("XDG_RUNTIME_DIR" in os.environ)
        os.environ["SDL_VIDEODRIVER"] = f"x11,{wayland}kmsdrm"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(
            f"cannot open a window: {error if chosen else 'no display was found'}"
        ) from None
    finally:
        if not chosen:
            os.environ.pop("SDL_VIDEODRIVER", None)


class Display:
    def __init__(self, size: tuple[int, int] | None) -> None:
        start_video()
        try:
            self._window = pygame.Window("Blend Night", size or _fitting_size(), resizable=True)
            self._window.minimum_size = _SMALLEST
            self._surface = self._window.get_surface()
        except pygame.error as error:
            raise BadInput(f"cannot open a window: {error}") from None
        pygame.font.init()
        if sys.platform != "darwin":  # the app bundle's own icon is sharper
            self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._fullscreen = False
        self._size = (0, 0)
        self._factor = 1
        self.canvas: Canvas
        self.refit()

    def refit(self) -> bool:
        """Follow the window's size. Returns whether there is a new canvas."""
        surface = self._window.get_surface()
        if surface is self._surface and surface.size == self._size:
            return False
        self._surface, self._size = surface, surface.size
        halved = min(surface.width / WIDTH, surface.height / HEIGHT) >= _HALVED_FROM
        self._factor = 2 if halved else 1
        self.canvas = Canvas(
            Surface((surface.width // 2, surface.height // 2)) if halved else surface
        )
        return True

    @property
    def picture(self) -> Surface:
        """The last frame, at the window's size."""
        return self._surface

    def to_canvas(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return pixel[0] // self._factor, pixel[1] // self._factor

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def present(self) -> None:
        if self._factor > 1:
            pygame.transform.scale(self.canvas.surface, self._size, self._surface)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_size() -> tuple[int, int]:
    """The largest usual 16:9 window that leaves room for the desktop's own bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fitting = (
        s for s in ((1920, 1080), (1600, 900), (1280, 720)) if s[0] < width and s[1] < height
    )
    return next(fitting, (960, 540))

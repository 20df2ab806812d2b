"""The window: its size, fullscreen, and a canvas that always matches it."""

import ctypes
import os
import sys

import pygame
from pygame import Surface

from game.core.errors import BadInput
from game.input.sdl import sdl
from game.paths import ASSETS
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import HEIGHT, WIDTH

_SMALLEST = (320, 180)
_HALVED_FROM = 1.75
"""A window this many times 1080p is drawn at half size and doubled, at a quarter of the cost."""
_DENSE_HALVED_FROM = 2
"""A dense screen is seen from close by, so it is never drawn at less than 1080p."""
_USUAL_WIDTHS = (1920, 1600, 1280)
_DESKTOP_BARS = (32, 96)
"""Room for the window's frame and the desktop's panels."""

REPAINT_EVENTS = frozenset(
    {
        pygame.WINDOWSIZECHANGED,
        pygame.WINDOWRESIZED,
        pygame.WINDOWMOVED,
        pygame.WINDOWEXPOSED,
        pygame.WINDOWSHOWN,
        pygame.WINDOWRESTORED,
        pygame.WINDOWMAXIMIZED,
        pygame.WINDOWDISPLAYCHANGED,
        pygame.RENDER_TARGETS_RESET,
        pygame.RENDER_DEVICE_RESET,
    }
)
"""After these, the window may have lost its pixels."""


def start_video() -> None:
    # Or else Windows stretches the window on a scaled desktop, which blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Or else Steam's keyboard covers the game's own.
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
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
    def __init__(self, size: tuple[int, int] | None, *, vsync: bool) -> None:
        start_video()
        self._vsync = vsync
        _hint_vsync(vsync)
        try:
            self._window = pygame.Window(
                "Blend Night", size or _fitting_size(), resizable=True, allow_high_dpi=True
            )
            self._window.minimum_size = _SMALLEST
            self._surface = self._window.get_surface()
        except pygame.error as error:
            raise BadInput(f"cannot open a window: {error}") from None
        pygame.font.init()
        # On macOS too, where pygame would otherwise put its own over the app's in the Dock.
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._fullscreen = False
        self._size = (0, 0)
        self._halved = False
        self.canvas: Canvas
        self.refit()

    def repaint_all(self) -> None:
        """SDL can swap a blank buffer into the same surface, so its size tells nothing."""
        self.canvas.repaint_all()

    def refit(self) -> bool:
        """Follow the window. Returns whether that took a new canvas."""
        surface = self._window.get_surface()
        if surface is self._surface and surface.size == self._size:
            return False
        self._surface, self._size = surface, surface.size
        dense = surface.width > self._window.size[0]
        scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self._halved = scale >= (_DENSE_HALVED_FROM if dense else _HALVED_FROM)
        self.canvas = Canvas(
            Surface((surface.width // 2, surface.height // 2)) if self._halved else surface
        )
        return True

    @property
    def picture(self) -> Surface:
        """The last frame, at the window's size."""
        return self._surface

    def to_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        """The mouse moves in the desktop's points, which on a dense screen are not pixels."""
        width, height = self._window.size
        pixels = self.canvas.surface
        return point[0] * pixels.width // width, point[1] * pixels.height // height

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size
        self.repaint_all()

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self.repaint_all()

    def set_vsync(self, wanted: bool) -> None:
        if wanted == self._vsync:
            return
        self._vsync = wanted
        _hint_vsync(wanted)
        # The hint is read only when SDL makes the renderer that shows the window's surface.
        library = sdl()
        library.SDL_GetWindowFromID.restype = library.SDL_GetRenderer.restype = ctypes.c_void_p
        window = ctypes.c_void_p(library.SDL_GetWindowFromID(self._window.id))
        if renderer := library.SDL_GetRenderer(window):
            synced = library.SDL_GetHintBoolean(b"SDL_RENDER_VSYNC", wanted)
            library.SDL_RenderSetVSync(ctypes.c_void_p(renderer), synced)

    def show_pointer(self, wanted: bool) -> None:
        if wanted != pygame.mouse.get_visible():
            pygame.mouse.set_visible(wanted)

    def present(self) -> None:
        if self._halved:
            pygame.transform.scale(self.canvas.surface, self._size, self._surface)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _hint_vsync(wanted: bool) -> None:
    """SDL lets an environment variable of the same name overrule each hint."""
    sdl().SDL_SetHint(b"SDL_RENDER_VSYNC", b"1" if wanted else b"0")
    if wanted and sys.platform == "win32":
        # Left alone, Windows copies the surface with GDI, which cannot wait for the display.
        sdl().SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"1")


def _fitting_size() -> tuple[int, int]:
    """The largest 16:9 window that leaves room for the desktop's bars, of a usual size if any."""
    desktop = pygame.display.get_desktop_sizes()[0]
    room = min(desktop[0] - _DESKTOP_BARS[0], (desktop[1] - _DESKTOP_BARS[1]) * 16 // 9)
    width = next((w for w in _USUAL_WIDTHS if w <= room), max(room // 16 * 16, _SMALLEST[0]))
    return width, width * 9 // 16

"""The window and the sound device, as the desktop changes around them."""

import os
import signal
import time

import pygame
import pytest

from game.input.sdl import sdl
from game.party.navigation import title_scene
from game.stage.audio.sound import RETRY_SECONDS
from game.stage.motion.easing import TICK
from tests.rig import Rig
from tests.test_app import Counter


def is_freshly_painted(rig):
    shown = pygame.image.tobytes(rig.app.display.picture, "RGB")
    rig.stage.canvas.surface.fill("#000000")
    rig.stage.canvas.repaint_all()
    rig.app.draw()
    return shown == pygame.image.tobytes(rig.app.display.picture, "RGB")


@pytest.mark.parametrize("game", ["kittens", "blend-off"])
def test_the_frame_after_any_window_change_is_a_fresh_painting(rig, game):
    rig.play(game, ["normal", "normal"])
    rig.step(60)
    for change in ("SIZECHANGED", "RESIZED", "MOVED", "EXPOSED", "RESTORED", "MAXIMIZED", "SHOWN"):
        rig.app.frame()
        rig.app.display.picture.fill("#000000")
        pygame.event.post(pygame.Event(getattr(pygame, f"WINDOW{change}")))
        rig.app.frame()
        assert is_freshly_painted(rig), change


def test_a_transition_that_starts_as_the_window_changes_is_not_black(rig):
    rig.app.open(title_scene(rig.stage))
    rig.stage.go(Counter(rig.stage))
    rig.app.display.resize((600, 340))
    rig.app.display.resize((640, 360))
    rig.app.frame()
    assert pygame.mask.from_threshold(rig.app.display.picture, "#000000", (2, 2, 2)).count() < 100


def test_a_window_that_grows_during_a_transition_is_filled(rig):
    rig.app.open(title_scene(rig.stage))
    rig.stage.go(Counter(rig.stage))
    rig.app.frame()
    rig.app.display.resize((960, 540))
    rig.app.frame()
    assert pygame.mask.from_threshold(rig.app.display.picture, "#000000", (2, 2, 2)).count() < 100


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((640, 480), (608, 342)),
        ((800, 600), (768, 432)),
        ((1280, 800), (1248, 702)),
        ((1366, 768), (1184, 666)),
        ((1080, 1920), (1040, 585)),
        ((1920, 1080), (1600, 900)),
        ((3840, 2160), (1920, 1080)),
    ],
)
def test_the_first_window_fits_its_desktop(data_folder, monkeypatch, desktop, window):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with Rig(data_folder, None) as rig:
        assert rig.app.display.picture.size == window


def test_a_steam_deck_starts_in_fullscreen_until_the_player_says_otherwise(
    data_folder, monkeypatch
):
    monkeypatch.setenv("SteamDeck", "1")
    with Rig(data_folder, None) as rig:
        rig.app.open(Counter(rig.stage))
        assert rig.app.display.picture.size == pygame.display.get_desktop_sizes()[0]
        assert not sdl().SDL_GetHintBoolean(b"SDL_ENABLE_SCREEN_KEYBOARD", 1)
        rig.key("F11")
    with Rig(data_folder, None) as rig:
        assert not rig.stage.settings.fullscreen


def test_an_unused_pointer_hides_until_the_mouse_moves(rig):
    rig.app.open(Counter(rig.stage))
    rig.step(120)
    assert pygame.mouse.get_visible()
    rig.step(120)
    assert not pygame.mouse.get_visible()
    rig.click((100, 100))
    assert pygame.mouse.get_visible()


def test_a_dense_screen_is_drawn_in_pixels_and_pointed_at_in_points(data_folder, monkeypatch):
    class Dense(pygame.Window):
        def __init__(self, title, size, *, allow_high_dpi=False, **flags):
            super().__init__(title, [side * (1 + allow_high_dpi) for side in size], **flags)

        size = (640, 360)

    monkeypatch.setattr(pygame, "Window", Dense)
    with Rig(data_folder) as rig:
        rig.app.open(Counter(rig.stage))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(480, 90)))
        rig.step()
        assert rig.stage.canvas.surface.size == (1280, 720)
        assert tuple(rig.stage.pointer) == pytest.approx((1440, 270))


def test_vsync_follows_its_setting(rig):
    rig.app.open(Counter(rig.stage))
    assert sdl().SDL_GetHintBoolean(b"SDL_RENDER_VSYNC", 0)
    rig.stage.settings.vsync = False
    rig.step()
    assert not sdl().SDL_GetHintBoolean(b"SDL_RENDER_VSYNC", 1)


@pytest.mark.parametrize("hertz", [None, 30, 50, 59.94, 75, 144])
def test_the_game_keeps_its_speed_whatever_the_display_makes_it_wait(rig, monkeypatch, hertz):
    now = [0.0]

    def sleep(seconds):
        now[0] += seconds

    def present():
        sleep(0.004)
        if hertz:
            sleep(-now[0] % (1 / hertz))

    rig.app.open(counter := Counter(rig.stage))
    counter.restful = False
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(rig.app.display, "present", present)
    rig.app.run(1200, lambda _, error: pytest.fail(repr(error)))
    assert counter.ticks == pytest.approx(now[0] / TICK, abs=2)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_quits_as_the_player_would(data_folder, name):
    number = getattr(signal, name)

    def unheard(*_):
        pass

    before = signal.signal(number, unheard)
    with Rig(data_folder) as rig:
        rig.app.open(counter := Counter(rig.stage))
        counter.update = lambda: signal.raise_signal(number)
        rig.app.run(10, lambda _, error: pytest.fail(repr(error)))
        assert not rig.stage.running
    assert counter.closed
    assert signal.signal(number, before) is unheard


class Television:
    def __init__(self, rig, monkeypatch):
        self.rig, self.on, self.openings = rig, True, 0
        self._init = pygame.mixer.init
        monkeypatch.setattr(pygame.mixer, "init", self._open)
        rig.app.open(Counter(rig.stage))
        rig.stage.sound.music("menu")

    def _open(self, *args, **kwargs):
        self.openings += 1
        if not self.on:
            raise pygame.error("no such audio device")
        self._init(*args, **kwargs)

    def switch(self, *, on):
        self.on = on
        kind = pygame.AUDIODEVICEADDED if on else pygame.AUDIODEVICEREMOVED
        pygame.event.post(pygame.Event(kind, which=0, iscapture=0))

    def is_heard(self):
        sound = self.rig.stage.sound
        for _ in range(3):
            self.rig.step(40)
            sound.load()
        sound.play("fanfare")
        return sound.available and pygame.mixer.get_busy() and pygame.mixer.music.get_busy()


@pytest.mark.parametrize("on_at_first", [True, False])
def test_effects_and_music_come_back_with_their_device(rig, monkeypatch, on_at_first):
    television = Television(rig, monkeypatch)
    television.on = on_at_first
    assert television.is_heard() == on_at_first
    for on in (False, True, False, True):
        television.switch(on=on)
        assert television.is_heard() == on
    assert television.openings == 5


def test_sound_starts_when_a_driver_appears_unannounced(rig, monkeypatch):
    television = Television(rig, monkeypatch)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert not television.is_heard()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    rig.step(round(RETRY_SECONDS / TICK))
    assert television.is_heard()

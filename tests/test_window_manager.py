"""The real window, pushed about by a real window manager."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pygame
import pytest

from tests.rig import Rig
from tests.test_screens import is_freshly_painted

MISSING = [tool for tool in ("Xvfb", "openbox", "wmctrl", "xdotool") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(
    bool(MISSING) and "CI" not in os.environ, reason=f"needs {', '.join(MISSING)}"
)
TITLE = "Blend Night"
DESKTOP = (800, 600)


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def run(*command):
    return subprocess.run(command, capture_output=True, timeout=30, check=False).returncode == 0


def output_of(*command):
    return subprocess.run(command, capture_output=True, timeout=30, check=False).stdout


def wait_for(condition):
    for _ in range(1500):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("the window manager did not answer")


def answers_requests():
    """Openbox announces itself earlier than this, and a window opened in between never shows."""
    run("wmctrl", "-n", "7")
    return run("xdotool", "set_desktop", "6") and b"6" in output_of("xdotool", "get_desktop")


@pytest.fixture
def desktop(monkeypatch):
    pygame.quit()
    screen = ("-screen", "0", "{}x{}x24".format(*DESKTOP))
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        with running("openbox", "--sm-disable"):
            wait_for(answers_requests)
            yield


def test_the_table_is_whole_whatever_the_window_manager_does(desktop, data_folder, monkeypatch):
    seen, get = set(), pygame.event.get

    def watched():
        events = get()
        seen.update(event.type for event in events)
        return events

    def watch(awaited):
        def arrived():
            rig.app.frame()
            assert is_freshly_painted(rig)
            return awaited in seen

        wait_for(arrived)
        for _ in range(5):
            time.sleep(0.02)
            arrived()
        seen.clear()

    monkeypatch.setattr(pygame.event, "get", watched)
    with Rig(data_folder, None) as rig:
        rig.stage.settings.fullscreen = True
        rig.play("kittens", ["normal", "normal"])
        watch(pygame.WINDOWSIZECHANGED)
        assert rig.app.display.picture.size == DESKTOP
        rig.stage.settings.fullscreen = rig.stage.settings.vsync = False
        watch(pygame.WINDOWSIZECHANGED)
        for awaited, *change in (
            (pygame.WINDOWSIZECHANGED, "-e", "0,-1,-1,640,360"),
            (pygame.WINDOWMOVED, "-e", "0,90,70,-1,-1"),
            (pygame.WINDOWSIZECHANGED, "-b", "add,maximized_vert,maximized_horz"),
            (pygame.WINDOWSIZECHANGED, "-b", "remove,maximized_vert,maximized_horz"),
            (pygame.WINDOWSIZECHANGED, "-b", "add,fullscreen"),
            (pygame.WINDOWSIZECHANGED, "-b", "remove,fullscreen"),
        ):
            assert run("wmctrl", "-r", TITLE, *change)
            watch(awaited)
        for size in ("600,340", "640,360"):
            assert run("wmctrl", "-r", TITLE, "-e", f"0,-1,-1,{size}")
        watch(pygame.WINDOWSIZECHANGED)
        assert run("xdotool", "getactivewindow", "windowminimize")
        watch(pygame.WINDOWMINIMIZED)
        assert run("wmctrl", "-a", TITLE)
        watch(pygame.WINDOWEXPOSED)

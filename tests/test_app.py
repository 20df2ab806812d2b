import pygame
import pytest

from game.input.buttons import Button
from game.stage.scene import Scene


class Counter(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.ticks = self.presses = self.interruptions = 0
        self.closed = False

    def update(self):
        self.ticks += 1
        self.presses += self.stage.pressed(Button.SOUTH)

    def draw(self, canvas):
        canvas.dot((960, 540), 100, "#ffffff")

    def interrupt(self):
        self.interruptions += 1

    def close(self):
        self.closed = True


@pytest.fixture
def counter(rig):
    rig.app.open(Counter(rig.stage))
    return rig.scene


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_play_runs_at_one_speed_and_sees_each_press_once_on_any_display(rig, counter, hertz):
    pad = rig.plug()
    before = counter.ticks
    for frame in range(3 * hertz):
        if frame % (hertz // 6) == 0:
            pad.tap("a")
        rig.app.frame(1 / hertz, draw=False)
    assert counter.ticks - before == 180
    assert counter.presses == 18


def test_a_long_stall_interrupts_and_is_not_played_back(rig, counter):
    rig.app.frame(3600)
    assert counter.interruptions == 1
    assert counter.ticks <= 6


def test_the_press_that_opens_a_scene_does_not_reach_it(rig, counter):
    pad, above = rig.plug(), Counter(rig.stage)
    pad.tap("a")
    pad.tap("a")
    rig.stage.push(above)
    rig.step(5)
    assert (counter.presses, above.presses) == (1, 0)


def test_a_transition_closes_every_scene_that_it_replaces(rig, counter):
    above, following = Counter(rig.stage), Counter(rig.stage)
    rig.stage.push(above)
    rig.step()
    rig.stage.go(following)
    rig.until(lambda: following.ticks)
    assert (counter.closed, above.closed, rig.stage.scenes) == (True, True, [following])


def test_f11_toggles_fullscreen_and_is_remembered(rig, counter):
    rig.key("F11")
    assert rig.stage.settings.fullscreen
    assert rig.stage.canvas.surface.size == pygame.display.get_desktop_sizes()[0]
    rig.key("F11")
    assert not rig.stage.settings.fullscreen


def test_a_4k_window_is_drawn_at_1080p_and_filled(rig, counter):
    rig.app.display.resize((3840, 2160))
    rig.app.frame()
    assert rig.stage.canvas.surface.size == (1920, 1080)
    assert rig.app.display.picture.get_at((1920, 1080)) == pygame.Color("#ffffff")

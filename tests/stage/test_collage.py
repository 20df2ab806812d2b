import random
from functools import partial

import pygame
import pytest
from pygame import FRect

from game.stage.canvas import Canvas, Patch
from game.stage.look import BLEED, PINK

FRUIT = ("fruit/banana", "fruit/mango", "fruit/orange")


def test_a_steady_frame_has_the_pixels_of_one_drawn_afresh(rig):
    canvas, chance = rig.stage.canvas, random.Random(1)
    fresh = Canvas(pygame.Surface(canvas.surface.size))
    things = [[FRUIT[n % 3], (300 + 70 * n, 400), 1] for n in range(9)]

    def ground(canvas):
        canvas.panel(FRect(200, 200, 900, 500))

    def draw(canvas, frame):
        for art, at, alpha in things[frame % 3 :]:
            canvas.sprite(art, at, 200, alpha=alpha)
        with canvas.clipped(FRect(0, 0, 500 + 20 * frame, 450)):
            canvas.sprite("cast/becca-idle", (600, 400), 300)
            if frame % 5 == 0:
                canvas.dot((500, 420), 60, PINK)
        canvas.sprite("icons/star", (520, 440), 90)

    for frame in range(40):
        chance.choice(things)[1:] = (chance.uniform(-50, 900), 380), chance.choice((1, 0.5))
        if frame % 2:
            chance.shuffle(things)
        with canvas.steady("backdrops/bar", [Patch("same", BLEED, ground)]):
            draw(canvas, frame // 2)
        fresh.backdrop("backdrops/bar", "same", ground)
        draw(fresh, frame // 2)
        kept = pygame.image.tobytes(canvas.surface, "RGB")
        assert kept == pygame.image.tobytes(fresh.surface, "RGB"), frame


def test_a_picture_that_has_faded_in_is_not_painted_again(rig):
    canvas = rig.stage.canvas
    middle = canvas.to_pixels((300, 400))
    for alpha in (1, 1.5):
        canvas.surface.set_at(middle, PINK)
        with canvas.steady("backdrops/bar"):
            canvas.sprite("icons/star", (300, 400), 200, alpha=alpha)
    assert canvas.surface.get_at(middle) == pygame.Color(PINK)


def test_a_group_is_drawn_again_only_when_its_key_changes(rig):
    canvas, drawn, frames = rig.stage.canvas, [], []

    def star(x, canvas):
        drawn.append(x)
        canvas.sprite("icons/star", (x, 400), 200)

    for x in (300, 300, 600, 300):
        with canvas.steady("backdrops/bar"):
            canvas.group(x, partial(star, x))
        frames.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert drawn == [300, 600, 300]
    assert frames[0] == frames[1] == frames[3] != frames[2]


@pytest.mark.parametrize("key", ["blend-off", "race", "junior", "kittens"])
def test_what_a_table_keeps_between_frames_is_never_stale(rig, key):
    rig.draw_every = 1
    rig.play(key, ["hard"] * 4, assists=("head-start",))
    for _ in range(60):
        rig.step(13)
        kept = pygame.image.tobytes(rig.stage.canvas.surface, "RGB")
        rig.written()  # which paints everything afresh
        assert kept == pygame.image.tobytes(rig.stage.canvas.surface, "RGB")


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
@pytest.mark.parametrize("calm", [False, True])
def test_a_transition_a_pause_and_a_notice_leave_no_trace_on_the_table(rig, key, calm):
    def is_as_if_drawn_afresh():
        kept = pygame.image.tobytes(rig.stage.canvas.surface, "RGB")
        rig.written()
        return kept == pygame.image.tobytes(rig.stage.canvas.surface, "RGB")

    rig.draw_every, rig.stage.settings.reduced_motion = 1, calm
    rig.play(key, ["human", "hard"], pads=False)
    rig.app.curtain.close_over(rig.stage.canvas)
    rig.step(60)
    assert is_as_if_drawn_afresh()
    rig.key("ESCAPE")
    rig.key("ESCAPE")
    assert is_as_if_drawn_afresh()
    rig.stage.tell("News")
    rig.step(600)
    assert is_as_if_drawn_afresh()

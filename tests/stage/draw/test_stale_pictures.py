"""Whatever the canvas keeps, a frame equals one from a canvas that keeps nothing."""

import random
from dataclasses import dataclass
from functools import partial

import pygame
import pytest
from pygame import FRect

from game.registry import games
from game.stage.draw.brush import Brush
from game.stage.draw.look import PINK
from tests.fresh import is_fresh, pixels, uncached

FRUIT = ("fruit/banana", "fruit/mango", "fruit/orange")


def paint_mat(canvas, area, fruit):
    canvas.panel(area)
    canvas.sprite(fruit, area.center, 200)


def test_pictures_that_move_swap_fade_and_lie_on_their_twins_leave_no_trace(rig):
    canvas, chance = rig.stage.canvas, random.Random(1)
    things = [[FRUIT[n % 3], (300 + 70 * n, 400), 1] for n in range(9)]

    def draw(canvas, beat):
        with canvas.frame():
            canvas.backdrop("backdrops/lounge")
            canvas.cached(paint_mat, FRect(200, 200, 900, 500), FRUIT[beat // 4 % 3])
            canvas.cached(paint_mat, FRect(0, 0, 300, 300), FRUIT[0], at=(40 * (beat // 3), 500))
            for art, at, alpha in things[beat % 3 :] + things[4 : 4 + beat % 4]:
                canvas.sprite(art, at, 200, alpha=alpha)
            with canvas.clipped(FRect(0, 0, 500 + 20 * beat, 450)):
                canvas.sprite("cast/becca-idle", (600, 400), 300)
                if beat % 5 == 0:
                    canvas.dot((500, 420), 60, PINK)
            if beat % 7 == 6:
                canvas.dim()
            canvas.line((100, 100), (900, 40 * beat), PINK, 9)
            canvas.cached(paint_mat, FRect(0, 0, 300, 300), FRUIT[1], angle=10 * (beat // 2))

    for frame in range(60):
        chance.choice(things)[1:] = (chance.uniform(-50, 900), 380), chance.choice((1, 0.5))
        if frame % 2:
            chance.shuffle(things)
        oracle = uncached(canvas)
        draw(canvas, frame // 2)
        draw(oracle, frame // 2)
        assert pixels(canvas) == pixels(oracle), frame


def test_a_picture_that_has_faded_in_is_not_painted_again(rig):
    canvas = rig.stage.canvas
    middle = canvas.to_pixels((300, 400))
    for alpha in (1, 1.5):
        canvas.surface.set_at(middle, PINK)
        with canvas.frame():
            canvas.backdrop("backdrops/lounge")
            canvas.sprite("icons/star", (300, 400), 200, alpha=alpha)
    assert canvas.surface.get_at(middle) == pygame.Color(PINK)


@dataclass(eq=False)
class Changeable:
    fruit: str = FRUIT[0]

    def paint(self, canvas):
        canvas.sprite(self.fruit, (0, 0), 100)


def paint_nothing(canvas, *_):
    pass


def closure(thing):
    def paint(canvas):
        thing.paint(canvas)

    return paint


@pytest.mark.parametrize(
    "call",
    [
        (Changeable().paint,),
        (closure(Changeable()),),
        (partial(paint_nothing, Changeable()),),
        (paint_nothing, Changeable()),
        (paint_nothing, (1, (Changeable(),))),
        (paint_nothing, [1]),
        (paint_nothing, closure(Changeable())),
    ],
    ids=["method", "closure", "partial", "object", "nested", "list", "closure argument"],
)
def test_nothing_that_can_change_may_stand_behind_a_cached_picture(rig, call):
    with pytest.raises(TypeError):
        rig.stage.canvas.cached(*call)


def stale_frames(rig, game, frames):
    """Bots play beside one person who only watches their prompts."""
    rig.draw_every = 3
    rig.play(game.key, ["hard"] * (game.seats[-1] - 1) + ["human"], pads=False)
    for _ in range(frames):
        rig.key("E", "D")
        rig.step(53)
        yield not is_fresh(rig)


@pytest.mark.parametrize("game", games(), ids=lambda game: game.key)
def test_no_frame_of_any_mode_is_stale(rig, game):
    rig.warms = True
    assert not any(stale_frames(rig, game, 24))


@pytest.mark.parametrize("game", [games()[0], games()[-1]], ids=lambda game: game.key)
def test_the_comparison_fails_when_a_key_forgets_its_arguments(rig, game, monkeypatch):
    show = Brush._composed

    def forgetful(canvas, key, *rest):
        return show(canvas, key[:1], *rest)

    monkeypatch.setattr(Brush, "_composed", forgetful)
    assert any(stale_frames(rig, game, 24))


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
@pytest.mark.parametrize("calm", [False, True])
def test_a_transition_a_pause_and_a_notice_leave_no_trace_on_the_table(rig, key, calm):
    rig.draw_every, rig.stage.settings.reduced_motion = 1, calm
    rig.play(key, ["human", "hard"], pads=False)
    rig.app.curtain.close_over(rig.stage.canvas)
    rig.step(60)
    assert is_fresh(rig)
    rig.key("ESCAPE")
    rig.key("ESCAPE")
    assert is_fresh(rig)
    rig.stage.tell("News")
    rig.step(300)
    assert is_fresh(rig)

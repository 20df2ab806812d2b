import random

import pygame
from pygame import FRect

from game.stage.look import PINK

FRUIT = ("fruit/banana", "fruit/mango", "fruit/orange")


def test_a_steady_frame_has_the_pixels_of_one_drawn_afresh(rig):
    canvas, chance = rig.stage.canvas, random.Random(1)
    things = [[FRUIT[n % 3], (300 + 70 * n, 400), 1] for n in range(9)]

    def ground(canvas):
        canvas.panel(FRect(200, 200, 900, 500))

    def draw(frame):
        for art, at, alpha in things[frame % 3 :]:
            canvas.sprite(art, at, 200, alpha=alpha)
        with canvas.clipped(FRect(0, 0, 500 + 20 * frame, 450)):
            canvas.sprite("cast/becca-idle", (600, 400), 300)
            if frame % 5 == 0:
                canvas.dot((500, 420), 60, PINK)
        canvas.sprite("icons/star", (520, 440), 90)

    for frame in range(20):
        chance.choice(things)[1:] = (chance.uniform(-50, 900), 380), chance.choice((1, 0.5))
        with canvas.steady("backdrops/bar", "same", ground):
            draw(frame)
        kept = pygame.image.tobytes(canvas.surface, "RGB")
        canvas.backdrop("backdrops/bar", "same", ground)
        draw(frame)
        assert kept == pygame.image.tobytes(canvas.surface, "RGB"), frame

import random

import pytest

from game.stage.motion.physics import Pen

JAR = ((0, 0), (140, 0), (120, 240), (20, 240))


@pytest.mark.parametrize("seed", range(3))
def test_nothing_leaves_a_pen_however_hard_it_is_thrown_or_crushed(seed):
    chance, pen = random.Random(seed), Pen(JAR, gravity=2000)
    bodies = [pen.add((chance.uniform(-99, 300), -50), 24, square=n == 0) for n in range(20)]
    for _ in range(200):
        chance.choice(bodies).velocity = chance.uniform(-3e4, 3e4), chance.uniform(-3e4, 3e4)
        pen.stir()
        pen.update()
        assert all(0 < body.position.x < 140 and 0 < body.position.y < 240 for body in bodies)


def test_a_harder_landing_is_a_stronger_knock():
    def landing(speed):
        pen = Pen(JAR)
        pen.add((70, 120), 20, (0, speed))
        return max(knock.strength for _ in range(60) for knock in pen.update())

    assert 0 < landing(200) < landing(600) <= 1


def test_a_pen_comes_to_rest_until_something_is_added():
    pen = Pen(JAR, gravity=2000)
    pen.add((70, 30), 20)
    for _ in range(200):
        pen.update()
    assert pen.resting
    pen.add((70, 30), 20)
    assert not pen.resting


def test_an_outline_that_runs_the_wrong_way_is_refused():
    with pytest.raises(ValueError, match="clockwise"):
        Pen(JAR[::-1])

import pytest

from game.stage.draw.look import SCREEN
from game.stage.moments.fireworks import SKYLINE, Fireworks
from game.stage.moments.headline import Headline
from tests.fresh import bounds


def place(headline, ticks):
    for _ in range(ticks):
        headline.update()
    return bounds(headline.draw, size=(1920, 1080))


@pytest.mark.parametrize("words", ["Finish!", "W" * 24 + " wins the night!", "Zoë"])
def test_a_headline_comes_to_rest_inside_the_screen(rig, words):
    area = place(Headline(words, dims=False), 30)
    assert SCREEN.inflate(-40, -40).contains(area)


def test_a_headline_swoops_in_unless_it_is_calm_and_then_goes(rig):
    lively, calm = Headline("Finish!", 1, dims=False), Headline("Finish!", 1, dims=False, calm=True)
    assert place(lively, 3) != place(calm, 3) == place(lively, 40) == place(calm, 54)
    assert place(calm, 0).width > SCREEN.w / 2
    assert not calm.done
    for _ in range(4):
        calm.update()
    assert calm.done


def test_a_headline_hops_while_it_holds(rig):
    headline = Headline("Go", dims=False)
    assert place(headline, 23).top < place(headline, 20).top


def test_fireworks_keep_bursting_in_their_sky_unless_they_are_calm():
    lively, calm = Fireworks(), Fireworks(calm=True)
    bangs = [at for _ in range(600) if (at := lively.update())]
    assert len(bangs) > 10
    assert all(map(SKYLINE.collidepoint, bangs))
    assert not any(calm.update() for _ in range(600))

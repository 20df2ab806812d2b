"""A guest's character at the bar."""

from itertools import pairwise

import pytest

from game.core.setup import Colour
from game.party.lobby.cells import places
from game.party.lobby.patron import Patron, height_for
from game.stage.draw.look import SCREEN
from tests.fresh import bounds


def after(patron, place, ticks, *, ready=False):
    for _ in range(ticks):
        patron.update(place, ready=ready, busy=False)
    return bounds(patron.draw, size=(1920, 1080))


@pytest.mark.parametrize("count", [4, 5, 8])
def test_every_newcomer_is_on_their_stool_within_a_second(rig, count):
    for number, place in enumerate(places(count)):
        patron = Patron("avatars/fox", Colour.RED, place, number, calm=False, new=True)
        assert not patron.seated
        assert after(patron, place, 59).collidepoint(place.centerx, 600) and patron.seated


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_newcomer_runs_past_nobody_who_came_before(number):
    place = places(4)[number]
    patron = Patron("avatars/fox", Colour.RED, place, number, calm=False, new=True)
    while not patron.seated:
        assert patron._feet()[0] >= place.centerx
        patron.update(place, ready=False, busy=False)


@pytest.mark.parametrize("calm", [False, True])
def test_the_glass_is_raised_only_while_its_guest_is_ready(rig, calm):
    place = places(4)[0]
    patron = Patron("avatars/fox", Colour.RED, place, 0, calm=calm, new=False)
    heights = []

    class Watcher:
        def sprite(self, art, at, *_, **__):
            if art == "bar/glass":
                heights.append(at[1])

    for ready in (False, True, False):
        assert SCREEN.contains(after(patron, place, 18, ready=ready))
        patron.draw(Watcher())
    before, raised, again = heights
    assert raised < min(before, again) - 40


@pytest.mark.parametrize("typists", [[0], [3, 7], [0, 1, 2, 5]])
def test_a_crowd_moves_up_for_those_who_spell_a_name(typists):
    even, spots = places(8), places(8, typists)
    assert all(spots[typist].w > even[typist].w + 20 for typist in typists)
    assert all(left.right < right.x for left, right in pairwise(spots))
    assert spots[-1].right <= even[-1].right
    assert {height_for(spot) for spot in spots} == {height_for(even[0])}

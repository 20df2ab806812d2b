import pytest

from game.blend_off.rules import events as ev
from game.core.match import ticks
from game.core.simulation import Bots
from scripts.measure_blend_off import shifts
from tests.blend_off.tables import BA, GAME, Couch


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_normal_bots_last_about_four_minutes_and_longer_for_passing(seats):
    seconds, stars = shifts("normal", seats, games=4)
    assert 200 < seconds < 280
    if seats > 1:
        without = shifts("normal", seats, games=4, passing=False)
        assert without[0] < seconds
        assert without[1] < stars


def test_a_partner_neither_feeds_nor_waits_for_someone_who_is_not_playing():
    couch = Couch(key="rush-hour")
    couch.stock(0, BA)
    bots = Bots(GAME["rush-hour"], couch.match, ["human", "hard"])
    while couch.match.tick < ticks(45):
        couch.together(*bots.moves())
    assert couch.events(ev.Blended)
    assert not couch.events(ev.Passed)

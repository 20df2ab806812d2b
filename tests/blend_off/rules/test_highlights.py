from game.blend_off.rules.actions import Call, Dump, Pour
from game.blend_off.rules.highlights import AWARDS, deciding_moment, feats
from game.core.text import with_count
from tests.blend_off.tables import BA, FILLER, MA, OR, ST, Couch, recipe


def test_feats_tell_what_each_seat_did():
    couch = Couch([recipe(BA, OR, ST), recipe(MA, MA), FILLER])
    couch.collect(1, BA, MA)
    couch.do(1, Dump(0))
    couch.collect(1, MA, BA)
    couch.do(0, Call())
    couch.collect(0, BA, OR)
    couch.collect(0, ST, side=1)
    couch.do(0, Pour(1))
    couch.blend(0)
    assert {(f.seat, f.award): f.value for f in feats(couch.setup, couch.log)} == {
        (0, "quick-hands"): 1.8,
        (0, "star-server"): 2,
        (0, "regulars-favourite"): 1,
        (0, "tall-order"): 3,
        (0, "eagle-eye"): 1,
        (0, "high-roller"): 3,
        (0, "fruit-picker"): 3,
        (0, "mixologist"): 1,
        (1, "butterfingers"): 2,
        (1, "high-roller"): 4,
        (1, "fruit-picker"): 4,
        (1, "clean-slate"): 1,
    }
    assert {
        (f.seat, str(with_count(AWARDS[f.award].caption, f.value)))
        for f in feats(couch.setup, couch.log)
    } == {
        (0, "Blended in 1.8 seconds"),
        (0, "Earned 2 stars"),
        (0, "Filled 1 order"),
        (0, "3 fruits in one glass"),
        (0, "Spotted 1 blunder"),
        (0, "Rolled 3 times"),
        (0, "Picked 3 fruits"),
        (0, "Poured 1 time"),
        (1, "Made 2 blunders"),
        (1, "Rolled 4 times"),
        (1, "Picked 4 fruits"),
        (1, "Dumped 1 blender"),
    }


def test_the_deciding_moment_is_the_blend_that_put_the_winner_out_of_reach():
    couch, poured = Couch([FILLER] * 4), []
    for seat in (0, 0, 1, 0):
        couch.wait(20)
        couch.fill(seat)
        poured.append(couch.log[-1].tick)
    moment = deciding_moment(couch.log, couch.match.result)
    assert [tick in moment for tick in poured] == [False, True, False, False]


def test_the_deciding_moment_of_a_race_is_the_winners_final():
    couch = Couch([recipe(BA, OR)], "race")
    couch.fill(1)
    couch.wait(20)
    couch.fill(1)
    assert deciding_moment(couch.log, couch.match.result).stop == couch.match.tick

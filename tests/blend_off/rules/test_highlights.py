from game.blend_off.rules.actions import Call, Dump, Pour
from game.blend_off.rules.highlights import deciding_moment, feats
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
    assert {(f.seat, f.title): f.value for f in feats(couch.setup, couch.log)} == {
        (0, "Quick Hands"): 1.8,
        (0, "Star Server"): 2,
        (0, "Regulars' Favourite"): 1,
        (0, "Tall Order"): 3,
        (0, "Eagle Eye"): 1,
        (0, "High Roller"): 3,
        (0, "Fruit Picker"): 3,
        (0, "Mixologist"): 1,
        (1, "Butterfingers"): 2,
        (1, "High Roller"): 4,
        (1, "Fruit Picker"): 4,
        (1, "Clean Slate"): 1,
    }
    assert {(f.seat, f.caption.format(f.value)) for f in feats(couch.setup, couch.log)} == {
        (0, "Blended in 1.8 second(s)"),
        (0, "Earned 2 star(s)"),
        (0, "Filled 1 order(s)"),
        (0, "3 fruits in one glass"),
        (0, "Spotted 1 blunder(s)"),
        (0, "Rolled 3 time(s)"),
        (0, "Picked 3 fruit(s)"),
        (0, "Poured 1 time(s)"),
        (1, "Made 2 blunder(s)"),
        (1, "Rolled 4 time(s)"),
        (1, "Picked 4 fruit(s)"),
        (1, "Dumped 1 blender(s)"),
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

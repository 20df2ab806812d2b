import pickle
import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from msgspec import structs

from game.blend_off.bots.finals import narrowed
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Roll
from game.blend_off.rules.cards import RecipeCard
from game.blend_off.rules.fruit import FACES
from game.core.match import Vantage, ticks
from game.core.simulation import Bots, play_out
from scripts.measure_blend_off import duel, share
from scripts.yardsticks import Novice, with_script
from tests.blend_off.tables import ANY, BA, BL, FILLER, GAME, MA, OR, ST, Couch, recipe, with_deck
from tests.playthrough import seats

STANDARD = GAME["blend-off"]


@cache
def four_of(kind):
    setups = [STANDARD.set_up(seats(*[kind] * 4), seed) for seed in range(2)]
    return [play_out(STANDARD, setup)[1] for setup in setups]


def happenings(kind):
    events = (event for log in four_of(kind) for entry in log for event in entry.events)
    return Counter(e.cause if isinstance(e, ev.Emptied) else type(e) for e in events)


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
def test_bots_use_both_blenders_pour_dump_and_throw_the_cheese(kind):
    assert {ev.Poured, "dump", "cheese"} <= set(happenings(kind))


def test_weak_bots_blunder_and_are_called_and_hard_ones_do_neither():
    assert {ev.Blundered, ev.Caught} <= set(happenings("easy"))
    assert not {ev.Blundered, ev.FalseCall} & set(happenings("hard"))


def test_the_quickest_bot_takes_a_persons_time_over_every_press():
    for log in four_of("hard"):
        for seat in range(4):
            moments = [
                entry.tick
                for entry in log
                if entry.seat == seat
                or any(isinstance(e, ev.Landed) and e.seat == seat for e in entry.events)
            ]
            assert min(later - earlier for earlier, later in pairwise(moments)) >= ticks(0.25)


def test_a_bot_makes_nothing_of_a_face_before_it_lands():
    couch = Couch()
    couch.do(0, Roll())
    frozen = pickle.dumps(couch.match)
    for face in FACES:
        match = pickle.loads(frozen)
        player = match.players[0]
        player.die = structs.replace(player.die, face=face)
        bot = STANDARD.bot("hard", STANDARD.open_setup(couch.setup), random.Random(1))
        while match.tick < player.die.lands + ticks(0.25):
            assert bot.act(Vantage(match, 0)) is None
            match.step()


def first_press(couch, kind, action):
    bots = Bots(STANDARD, couch.match, ["human", kind])
    while (1, action) not in (moves := bots.moves()):
        assert couch.match.tick < ticks(60)
        couch.together(*moves)
    return couch.match.tick


def test_a_bot_calls_a_blunder_only_after_it_has_smoked():
    couch = Couch([recipe(BA, OR, ST), *[recipe(MA, MA, OR)] * 9])
    couch.collect(0, BA, MA)
    since = couch.view.blunders[0].since
    assert first_press(couch, "hard", Call()) > since + ticks(1.5 + 0.25)


def test_a_bot_seated_in_the_middle_of_a_match_looks_before_it_acts():
    couch = Couch([FILLER])
    couch.wait(5)
    couch.stock(1, *FILLER["fruit"])
    seated = couch.match.tick
    assert seated + ticks(0.25) <= first_press(couch, "hard", Blend()) <= seated + ticks(1.5)


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_usually_beats_the_one_below(stronger, weaker):
    assert 0.6 < duel(STANDARD, stronger, weaker, games=40).wins < 1


def test_the_novice_usually_beats_the_easy_bot():
    assert duel(with_script(STANDARD, Novice), "normal", "easy", games=100).wins > 0.5


def test_bots_finish_a_strict_game_in_which_one_sitting_out_holds_what_the_other_needs():
    couch = Couch([recipe(MA, MA, OR)], strict="on", cheese="off")
    couch.stock(0, *[MA] * 5, side=1)
    couch.collect(0, BA)
    couch.do(1, Call())
    bots = Bots(STANDARD, couch.match, ["hard", "hard"])
    while not couch.match.result:
        assert couch.match.tick < ticks(120)
        couch.together(*bots.moves())


def on_the_finals(*mixes):
    couch = Couch([recipe(BA, OR)], "race", 4)
    for seat, fruit in enumerate(mixes):
        couch.fill(seat)
        couch.stock(seat, *fruit)
    return couch


@pytest.mark.parametrize("mine", [(ST, ST, BA, MA), (MA, OR, BA, BL), (BA, BA, MA, MA)])
def test_a_racing_bot_in_the_lead_passes_over_the_lesser_finals(mine):
    couch = on_the_finals(mine, (), ())
    bots = Bots(GAME["race"], couch.match, ["hard", "human", "human", "human"])
    while not couch.seat(0).place:
        assert couch.match.tick < ticks(100)
        couch.together(*bots.moves())
    assert couch.seat(0).place == 1


def test_a_racing_bot_leaves_a_final_to_a_rival_who_has_it_in_the_blender():
    couch = on_the_finals((), (ST, ST, BA, MA, OR, BL))
    assert [narrowed(couch.view, seat).targets[0].place for seat in (0, 1)] == [2, 1]


@pytest.mark.parametrize("cheese", ["on", "off"])
@pytest.mark.parametrize(
    ("key", "count", "fruit"),
    [
        ("junior", 4, (MA,) * 8),
        ("junior", 2, (MA,) * 8),
        ("blend-off", 4, (MA,) * 4 + (BA,) * 4),
        ("blend-off", 2, (MA,) * 4 + (BA,) * 4),
        ("blend-off", 3, (MA,) * 4 + (ANY,) * 4),
    ],
)
def test_bots_finish_a_strict_game_whose_orders_need_a_whole_pile(key, count, fruit, cheese):
    options = {"strict": "on", "cheese": cheese}
    setup = GAME[key].set_up(seats(*["normal"] * count), 1, options=options)
    cards = [RecipeCard(name="Greedy", fruit=fruit, stars=stars) for stars in (1, 2)]
    result, log = play_out(GAME[key], with_deck(setup, cards))
    assert sum(result.scores) == 3
    assert log[-1].tick < ticks(20 * 60)


@pytest.mark.parametrize(("rivals", "least"), [("normal", 0.45), ("easy", 0.75)])
def test_hard_wins_most_four_seat_races(rivals, least):
    assert share(GAME["race"], "hard", rivals, seats=4, games=20) >= least

import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Roll, Spill
from game.blend_off.rules.cards import RecipeCard
from game.blend_off.rules.fruit import FRUITS
from game.core.match import ticks
from scripts.measure_blend_off import slow_games_that_lose_an_order
from tests.blend_off.tables import BA, BL, FILLER, MA, OR, ST, Couch, recipe, set_up, with_deck

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, BA), FILLER, FILLER]
NIRVANA = (ST, ST, BA, MA, OR, BL)


def starved(**options):
    couch = Couch(CARDS, **{"cheese": "off"} | options)
    couch.stock(0, *[MA] * couch.view.pile)
    couch.stock(1, BA, side=1)
    return couch


def test_becca_rinses_a_starved_table_after_twenty_seconds_with_five_of_warning():
    couch = starved()
    couch.wait(14.9)
    assert couch.view.rinse is None
    couch.wait(5)
    assert (couch.view.rinse, couch.view.supply[MA]) == (couch.match.tick + 5, 0)
    couch.wait(0.1)
    assert (couch.view.rinse, couch.view.supply) == (None, dict.fromkeys(FRUITS, 6))


def test_a_rinse_is_called_off_when_the_pile_comes_back():
    couch = starved()
    couch.wait(16)
    couch.do(0, Dump(0))
    couch.wait(10)
    assert (couch.held(1), len(couch.events(ev.RinseCalledOff))) == ([[], [BA]], 1)


@pytest.mark.parametrize("options", [{"cheese": "on"}, {"strict": "on"}])
def test_there_is_no_rinse_with_the_cheese_or_the_strict_rulebook(options):
    couch = starved(**options)
    couch.wait(30)
    assert couch.view.supply[MA] == 0


def test_after_45_seconds_the_oldest_order_leaves_with_a_clock_for_the_last_15():
    couch = Couch(CARDS)
    couch.wait(29.9)
    assert not any(order.expires for order in couch.view.orders)
    couch.wait(15)
    assert [order.expires for order in couch.view.orders] == [couch.match.tick + 5, None, None]
    couch.wait(0.1)
    assert [order.id for order in couch.view.orders] == [3, 1, 2]


def test_only_a_successful_blend_resets_the_clocks():
    couch = starved()
    couch.wait(16)
    couch.do(1, Blend())
    assert couch.view.rinse
    couch.fill(1)
    assert couch.view.rinse is None
    couch.wait(44)
    assert not couch.events(ev.OrderExpired)


def test_an_order_does_not_expire_under_a_blend():
    couch = Couch(CARDS)
    couch.wait(44.8)
    couch.fill(0)
    assert (couch.seat(0).stars, couch.events(ev.OrderExpired)) == (2, [])


def test_a_match_ends_with_nobody_playing_unless_the_rulebook_is_strict():
    couch = Couch()
    couch.wait(15 * 45 + 63)
    assert couch.match.result.places == (1, 1)
    assert Couch(strict="on").match.next_timer() is None


def test_a_time_limit_shows_in_the_view_and_ends_a_solo_scenario():
    couch = Couch(CARDS, seats=1, scenario={"time_limit": 10})
    assert couch.view.deadline == couch.match.tick + 599
    couch.fill(0)
    couch.wait(10)
    assert (couch.match.result.scores, couch.events(ev.Ended)[0].cause) == ((2,), "time-up")


def tied(seats=2, **options):
    """Seats 0 and 1 have filled an order each, and the deck is done."""
    cards = [RecipeCard(name=name, colour="red", fruit=(BA, OR), stars=1) for name in "ab"]
    cards += [RecipeCard(name="Sweet Nirvana", colour="green", place=1, fruit=NIRVANA, stars=5)]
    couch = Couch(setup=with_deck(set_up(seats=seats, helps={0: ("spill",)}, **options), cards))
    couch.stock(0, MA, side=1)
    couch.fill(0)
    couch.fill(1)
    couch.wait_for_go()
    return couch


def test_the_tied_players_race_for_a_plain_sweet_nirvana_and_totals_stand():
    couch = tied(seats=3)
    assert (couch.view.phase, couch.view.tied, couch.held(0)) == ("tiebreak", (0, 1), [[], []])
    assert couch.recipes() == [list(NIRVANA)]
    assert couch.refusal(2, Roll()) == "watching"
    couch.fill(1)
    assert (couch.match.result.scores, couch.match.result.places) == ((1, 1, 0), (2, 1, 3))


def test_the_classic_tiebreak_is_sweet_nirvana():
    couch = Couch()
    couch.wait(15 * 45 + 3)
    assert [(order.name, order.specials) for order in couch.view.orders] == [("Sweet Nirvana", ())]


def test_a_tiebreak_has_private_fruit_and_no_nastiness():
    couch = tied()
    couch.collect(0, MA, MA)
    assert (couch.seat(0).supply[MA], couch.seat(1).supply[MA]) == (0, 2)
    assert (couch.view.cheese, couch.view.blunders) == (None, [])
    assert couch.refusal(1, Call()) == couch.refusal(0, Spill()) == "not-in-this-game"


@pytest.mark.parametrize(("gap", "places"), [(0, (1, 1)), (1, (1, 2))])
def test_only_blends_on_the_same_tick_share_a_tiebreak(gap, places):
    couch = tied()
    couch.stock(0, *NIRVANA)
    couch.stock(1, *NIRVANA)
    if gap:
        couch.do(0, Blend())
        assert couch.refusal(1, Blend()) == "too-late"
    else:
        couch.together((0, Blend()), (1, Blend()))
    couch.wait(1)
    assert couch.match.result.places == places


def test_a_tiebreak_that_nobody_fills_in_a_minute_is_a_shared_win():
    couch = tied()
    couch.wait(59.9)
    assert couch.match.result is None
    couch.wait(0.1)
    assert couch.match.result.places == (1, 1)


def test_ties_for_lower_places_are_shared():
    couch = Couch([FILLER], seats=3)
    couch.fill(1)
    assert couch.match.result.places == (2, 1, 2)


def test_a_blend_begun_in_the_last_moment_of_a_tiebreak_still_wins():
    couch = tied()
    couch.wait(59.8)
    couch.fill(0)
    assert couch.match.result.places == (1, 2)


def test_there_is_no_rinse_while_every_fruit_is_in_stock():
    couch = Couch(CARDS, cheese="off")
    couch.stock(0, BA)
    couch.wait(30)
    assert (couch.held(0)[0], couch.events(ev.RinseWarned)) == ([BA], [])


def test_a_blend_gives_a_starved_table_twenty_more_seconds():
    couch = starved()
    couch.wait(10)
    couch.fill(1)
    couch.wait(19.9)
    assert not couch.events(ev.Rinsed)
    couch.wait(0.1)
    assert couch.events(ev.Rinsed)


def test_neither_a_wrong_blend_nor_an_expiry_puts_off_the_other_clocks():
    couch = Couch(CARDS, cheese="off")
    couch.wait(20)
    couch.stock(0, BA)
    couch.do(0, Blend())
    couch.wait(25)
    assert couch.events(ev.OrderExpired)
    couch.stock(0, *[MA] * 6)
    couch.wait(5.1)
    assert couch.events(ev.Rinsed)


def test_tied_players_start_the_tiebreak_active_and_a_wrong_blend_is_no_blunder():
    cards = [RecipeCard(name="Duo", fruit=(BA, OR), stars=1)]
    couch = Couch(setup=with_deck(set_up(), cards))
    couch.wait(44)
    couch.stock(0, MA)
    couch.do(0, Blend())
    couch.do(1, Call())
    couch.wait(1)
    couch.wait_for_go()
    assert (couch.view.phase, couch.seat(0).out) == ("tiebreak", None)
    couch.stock(0, BA)
    couch.do(0, Blend())
    assert (couch.held(0), couch.view.blunders, len(couch.view.orders)) == ([[], []], [], 1)


def test_a_strict_tiebreak_has_no_clock():
    couch = tied(strict="on")
    assert couch.view.phase == "tiebreak"
    assert (couch.view.deadline, couch.match.next_timer()) == (None, None)


def test_progress_towards_an_order_calls_off_its_expiry():
    couch = Couch(CARDS)
    couch.wait(40)
    assert couch.view.orders[0].expires
    couch.collect(0, BA)
    assert not couch.view.orders[0].expires
    couch.wait(44.9)
    assert not couch.events(ev.OrderExpired)
    couch.wait(0.2)
    assert couch.events(ev.OrderExpired)


def test_taking_and_dumping_the_same_fruit_does_not_put_off_an_expiry():
    couch = Couch(CARDS)
    for _ in range(5):
        couch.collect(0, BA)
        couch.do(0, Dump(0))
        couch.wait(9)
    assert couch.events(ev.OrderExpired)


@pytest.mark.parametrize("pause", [20, 28, 40, 44])
def test_a_staller_who_creeps_forward_loses_an_order_in_three_minutes_after_full_warning(pause):
    fruit = (BA, OR, ST, MA) * 2
    couch = Couch([recipe(*fruit), FILLER])
    start = couch.match.tick
    for seat, one in [(seat, one) for seat in (0, 1) for one in fruit[:7]]:
        if not couch.events(ev.OrderExpired):
            couch.collect(seat, one)
            couch.wait(pause)
    when = {type(event): entry.tick for entry in couch.log for event in entry.events}
    assert when[ev.OrderExpired] - when[ev.ExpiryWarned] == ticks(15)
    assert ticks(179) < when[ev.OrderExpired] - start < ticks(195)


def test_players_who_take_two_seconds_a_decision_seldom_lose_an_order():
    assert slow_games_that_lose_an_order(21) <= 1

import random
from collections import Counter
from itertools import combinations

import pytest

from game.core.match import Result
from game.party.model.rotation import next_table
from game.party.model.series import Series
from game.storage.evening import Round
from tests.party.model.company import Phone, company, end_match, night_for


def sit(rounds, present, chance, seats=4):
    up = next_table(present, seats, rounds, chance)
    rounds.append(Round("", up, Result((), ()), waited=tuple(set(present) - set(up))))


@pytest.mark.parametrize("size", range(5, 9))
def test_games_differ_by_one_at_most_everyone_meets_and_nobody_waits_twice(size):
    for seed in range(10):
        rounds, chance, guests = [], random.Random(seed), range(size)
        for _ in range(12):
            sit(rounds, guests, chance)
            games = [sum(guest in each.guests for each in rounds) for guest in guests]
            assert max(games) - min(games) <= 1
            if size < 8 and len(rounds) > 1:
                assert not set(rounds[-1].waited) & set(rounds[-2].waited)
        met = {pair for each in rounds for pair in combinations(each.guests, 2)}
        assert met == set(combinations(guests, 2))


def test_the_order_of_joining_does_not_choose_the_first_table():
    up = Counter(g for seed in range(600) for g in next_table(range(6), 4, [], random.Random(seed)))
    assert all(360 < up[guest] < 440 for guest in range(6))


def test_the_order_of_joining_does_not_choose_the_seat():
    random.seed(1)
    last_seat = Counter(night_for(5).next_guests()[-1].name for _ in range(300))
    assert all(40 < last_seat[name] < 80 for name in "ABCDE")


def test_a_latecomer_does_not_hog_the_table():
    rounds, chance = [], random.Random(1)
    for present in [range(5)] * 6 + [range(6)] * 6:
        sit(rounds, present, chance)
    assert sum(5 in each.guests for each in rounds) in (4, 5)


@pytest.mark.parametrize(("size", "pads"), [(5, 4), (6, 4), (8, 4), (7, 5)])
def test_pads_pass_from_those_who_wait_and_whoever_was_announced_is_next(size, pads):
    night = night_for(size, ("race",) * 8, pads)
    in_hand, announced = {g.device: g for g in night.roster.present[:pads]}, []
    while not night.over:
        lineup = night.seat_table()
        lineup.takes_turns = False
        assert announced in ([], lineup.guests)
        for giver, pad, taker in lineup.hand_out():
            assert in_hand[pad] is giver
            assert giver not in lineup.guests
            in_hand[pad] = taker
        assert [in_hand[guest.device] for guest in lineup.guests] == lineup.guests
        assert not lineup.stranded
        lineup.sit_down()
        announced = night.following_guests()
        assert bool(announced) == (night.leg < 6)
        end_match(night)


def test_a_phone_is_never_passed():
    roster = company(3, pads=1)
    owner = roster.add_person(phone := Phone("phone"))
    series = Series(roster, "showdown")
    for _ in range(6):
        series.seat_table().hand_out()
        assert [guest for guest in roster.present if guest.device is phone] == [owner]
        end_match(series)

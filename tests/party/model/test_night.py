from fractions import Fraction

import pytest

from game.core.awards import Feat
from game.core.match import Result
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.party.model import playlists, scoring
from game.party.model.night import Night
from game.party.model.restore import restore
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.registry import find_game, find_presentation
from game.stage.draw.pictures import art_names
from game.storage.evening import Round, Tip
from game.storage.settings import Settings
from tests.party.model.company import Pad, company, end_match, night_for, play, table

FOUR = (1, 2, 3, 4)


def played(places, feats=(), who=FOUR, **more):
    return Round("blend-off", who, Result((0,) * len(places), places), list(feats), **more)


def test_places_earn_points_and_a_tie_earns_them_twice():
    rounds = [played((1, 2, 3, 4)), played((2, 2, 1, 4))]
    assert [scoring.points(rounds, guest) for guest in FOUR] == [8, 6, 7, 2]


def test_level_points_go_to_whoever_did_better_last():
    assert scoring.places([played((1, 2, 3, 4)), played((2, 1, 3, 4))], FOUR) == (2, 1, 3, 4)


def test_a_game_sat_out_is_worth_your_own_average_and_one_missed_nothing():
    rounds = [
        played((1, 2, 3, 4), waited=(5,)),
        played((1, 2, 3, 4), who=(5, 6, 1, 2), waited=(3, 4)),
        played((1, 2, 3, 4), who=(3, 4, 5, 6), waited=(1, 2)),
    ]
    assert scoring.points_by_game(rounds, 5) == [Fraction(7, 2), 5, 2]
    assert scoring.points_by_game(rounds, 6) == [0, 3, 1]


def test_a_latecomer_inherits_nothing_and_a_leaver_keeps_their_place():
    night = night_for(2)
    play(night)
    play(night)
    night.roster.leave(night.roster.present[0])
    late = night.roster.add_person(Pad("another"), "Late")
    assert late.seat.colour is Colour.RED
    play(night, (2, 1))
    assert table(night) == [("A", 1, 10), ("B", 2, 9), ("Late", 3, 5)]


def test_a_stand_in_plays_that_match_for_its_person_and_no_other():
    night = night_for(3)
    lineup = night.seat_table()
    began = lineup.seats
    lineup.bring_in_bot(lineup.guests[0])
    assert [seat.name for seat in end_match(night, began=began).seats] == ["A", "B", "C"]
    play(night)
    assert table(night) == [("B", 1, 8), ("C", 2, 5), ("A", 3, 5)]


@pytest.mark.parametrize(("tick", "points", "named"), [(500, 5, "Late"), (501, 0, "Sprout")])
def test_a_latecomer_earns_a_bots_match_by_playing_half_of_it(tick, points, named):
    night = night_for(1)
    lineup = night.seat_table()
    began, late = lineup.seats, night.roster.add_person(Pad("another"), "Late")
    lineup.take_over(1, late, tick)
    assert end_match(night, (2, 1), began, end=1000).seats[1].name == named
    assert scoring.points(night.rounds, late.id) == points
    assert [guest.name for guest in night.seat_table().guests] == ["A", "Late"]


@pytest.mark.parametrize("size", range(5, 9))
def test_the_top_four_meet_in_a_final_that_settles_their_places(size):
    night = night_for(size, ("race",) * 4)
    for _ in range(3):
        play(night)
    before = night.standings()
    finalists = night.seat_table().guests
    cut = min(each.points for each in before if each.guest in finalists)
    assert all(each.points <= cut for each in before if each.guest not in finalists)
    end_match(night, (4, 3, 2, 1))
    assert [each.guest for each in night.standings()[:4]] == finalists[::-1]


def test_whoever_is_last_starts_in_a_night_and_a_series_may_choose():
    night = night_for(3, ("kittens",) * 3)
    play(night, (2, 3, 1))
    night.seat_table()
    assert night.set_up(Settings(), None).first == 1
    series = Series(night.roster, "kittens")
    series.starter = series.seat_table().guests[2]
    setup = series.set_up(Settings(), None)
    assert (setup.first, series.rematch(setup).first) == (2, 2)


def test_a_small_child_gets_helps_turns_time_to_answer_and_gentle_kittens():
    night = night_for(3, ("race", "kittens"))
    night.roster.present[1].child = True
    lineup = night.seat_table()
    assert lineup.game.key == "junior"
    helps = [set(seat.assists) for seat in night.set_up(Settings(), None).seats]
    assert helps == [set(), {"second-wild", "hint", "guard"}, set()]
    end_match(night)
    lineup = night.seat_table()
    assert night.set_up(Settings(), None).options["pulse-window"] == "wait"
    assert [(p.child, p.gentle) for p in lineup.players] == [
        (False, True),
        (True, True),
        (False, True),
    ]


def test_family_night_needs_one_pad_and_is_gentle_from_the_start():
    night = Night(company(4, pads=1), playlists.find_playlist("3-family"))
    assert all(find_presentation(game).takes_turns for game in night.games_ahead)
    assert all(player.gentle for player in night.seat_table().players)
    assert night.set_up(Settings(), None).options["pulse-window"] == "wait"


def test_quick_night_plays_short_kittens_and_a_single_match_the_full_game():
    night = Night(company(3), playlists.find_playlist("1-quick"))
    kittens = find_game("kittens")
    assert night.house_rules(Settings(), kittens)["length"] == "short"
    assert Series(night.roster, "kittens").house_rules(Settings(), kittens)["length"] == "full"


@pytest.mark.parametrize("child", [False, True])
@pytest.mark.parametrize("size", range(2, 9))
def test_every_shipped_night_seats_every_company_and_keeps_to_its_length(size, child):
    assert [each.minutes for each in playlists.shipped()] == [0, 0, 0, 15, 30, 60]
    for plan in playlists.shipped():
        night = Night(company(size), plan)
        night.roster.present[0].child = child
        night.fit_length()
        assert all(min(size, 4) in game.seats for game in night.games_ahead)
        if plan.minutes:
            assert 0.8 * plan.minutes <= night.minutes_left <= 1.1 * plan.minutes


def worded(awards):
    return [[tuple(map(str, award[:2])) for award in won] for won in awards]


def test_everyone_gets_an_award_even_if_one_guest_leads_in_everything():
    feats = [
        Feat(0, "quick-hands", 3.25),
        Feat(1, "quick-hands", 8.0),
        Feat(0, "eagle-eye", 4),
        Feat(2, "eagle-eye", 1),
    ]
    assert worded(scoring.awards([played((1, 2, 3, 4), feats)] * 2, FOUR)) == [
        [("Quick Hands", "Blended in 3.2 seconds"), ("Eagle Eye", "Spotted 8 blunders")],
        [("Nearly Quick Hands", "Blended in 8 seconds")],
        [("Nearly Eagle Eye", "Spotted 2 blunders")],
        [("Good Company", "Played 2 games")],
    ]


def test_the_best_tipster_has_an_award_of_their_own():
    rounds = [played((1, 2, 3, 4), waited=(5, 6), tips=[Tip(5, 1), Tip(6, 2)])]
    assert worded(scoring.awards(rounds, (5, 6))) == [
        [("Crystal Ball", "Tipped 1 winner")],
        [("Good Company", "Cheered on")],
    ]


@pytest.mark.parametrize(("count", "words"), [(1, "Rolled 1 time"), (11, "Rolled 11 times")])
def test_an_award_is_worded_for_its_figure(count, words):
    feats = [Feat(0, "high-roller", count)]
    assert str(scoring.awards([played((1, 2, 3, 4), feats)], FOUR)[0][0].caption) == words


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_every_award_of_a_real_match_has_a_picture(key):
    game = find_game(key)
    setup = game.set_up([Seat("easy", colour) for colour in Colour], 1)
    feats = game.feats(setup, play_out(game, setup)[1])
    pictures = {game.awards[feat.award].picture for feat in feats}
    assert len(pictures) > 5
    assert pictures <= set(art_names())


def test_a_save_holds_chosen_names_but_no_default_ones():
    roster = Roster()
    for name in ("", "Zoë"):
        roster.add_person(None, name)
    for _ in range(2):
        roster.add_bot("easy")
    evening = Series(roster, "race").evening()
    assert [guest.seat.name for guest in evening.guests] == ["", "Zoë", "", ""]
    restored = restore(Roster(), evening, None).roster.present
    assert [guest.name for guest in restored] == ["Fox", "Zoë", "Sprout", "Sprout 2"]


def test_taking_another_profile_leaves_the_points_with_the_first():
    night = night_for(2)
    roster = night.roster
    zoe = roster.become(roster.present[0], "Zoë", "avatars/fox", 7)
    play(night, (1, 2))
    bo = roster.become(zoe, "Bo", "avatars/pig", 8)
    assert table(night) == [("Zoë", 1, 5), ("B", 2, 3), ("Bo", 3, 0)]
    assert roster.become(bo, "Zoë", "avatars/fox", 7) is zoe
    assert zoe.present
    assert zoe.device


def test_nobody_misses_a_final_for_having_played_only_in_a_team():
    night = night_for(8, ("race", "rush-hour", "race"))
    play(night)
    play(night, (1, 1, 1, 1))
    night.seat_table()
    assert not night.final

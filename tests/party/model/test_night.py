import pytest

from game.core.game import Feat
from game.core.match import Result
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.party.model import night
from game.registry import find_game
from game.stage.draw.pictures import art_names
from game.storage.evening import Round
from tests.playthrough import seats

FOUR = tuple(seats("human", "human", "human", "easy"))


def played(places, feats=(), who=FOUR):
    return Round("blend-off", who, Result((0,) * len(places), places), list(feats))


def test_places_earn_points_and_a_tie_earns_them_twice():
    rounds = [played((1, 2, 3, 4)), played((2, 2, 1, 4))]
    assert [night.points(rounds, colour) for colour in Colour] == [8, 6, 7, 2]


def test_points_stay_with_a_colour_when_seats_change():
    rounds = [played((1, 2, 3, 4)), played((1, 2), who=FOUR[2:])]
    assert [night.points(rounds, colour) for colour in Colour] == [5, 3, 7, 4]


def test_level_points_go_to_whoever_did_better_last():
    rounds = [played((1, 2, 3, 4)), played((2, 1, 3, 4))]
    assert night.standings(rounds, FOUR) == (2, 1, 3, 4)


@pytest.mark.parametrize(
    ("key", "size", "becomes"),
    [
        ("showdown", 2, "showdown"),
        ("showdown", 3, "blend-off"),
        ("showdown-race", 4, "race"),
        ("junior", 4, "junior"),
    ],
)
def test_a_playlist_entry_adapts_to_the_number_of_seats(key, size, becomes):
    assert night.adapted(find_game(key), size).key == becomes


def test_every_shipped_night_suits_every_couch():
    lists = night.playlists()
    assert len(lists) == 3
    for key in {key for playlist in lists for key in playlist.games}:
        assert all(size in night.adapted(find_game(key), size).seats for size in (2, 3, 4))


def test_everyone_gets_an_award_even_if_one_seat_leads_in_everything():
    feats = [
        Feat(0, "Quick Hands", "fastest blend: {} s", 3.25, "lowest"),
        Feat(1, "Quick Hands", "fastest blend: {} s", 8, "lowest"),
        Feat(0, "Hero", "saved: {}", 4, "most"),
        Feat(2, "Hero", "saved: {}", 1, "most"),
    ]
    awards = night.awards([played((1, 2, 3, 4), feats)] * 2, FOUR)
    assert [[award[:2] for award in won] for won in awards] == [
        [("Quick Hands", "fastest blend: 3.2 s"), ("Hero", "saved: 8")],
        [("Nearly Quick Hands", "fastest blend: 8 s")],
        [("Nearly Hero", "saved: 2")],
        [("Good Company", "Played 2 games")],
    ]


@pytest.mark.parametrize(("count", "words"), [(1, "Rolled 1 time"), (11, "Rolled 11 times")])
def test_an_award_is_worded_for_its_figure(count, words):
    feats = [Feat(0, "High Roller", "Rolled {} time(s)", count, "most")]
    assert night.awards([played((1, 2, 3, 4), feats)], FOUR)[0][0].caption == words


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_every_award_of_a_real_match_has_a_picture(key):
    game = find_game(key)
    setup = game.set_up([Seat("easy", colour) for colour in Colour], 1)
    pictures = {feat.picture for feat in game.feats(setup, play_out(game, setup)[1])}
    assert len(pictures) > 5
    assert pictures <= set(art_names())

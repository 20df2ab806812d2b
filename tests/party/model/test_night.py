import pytest

from game.core.awards import Feat
from game.core.match import Result
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.party.model import night
from game.party.model.couch import Couch
from game.party.model.party import Party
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
        Feat(0, "quick-hands", 3.25),
        Feat(1, "quick-hands", 8.0),
        Feat(0, "eagle-eye", 4),
        Feat(2, "eagle-eye", 1),
    ]
    awards = night.awards([played((1, 2, 3, 4), feats)] * 2, FOUR)
    assert [[tuple(map(str, award[:2])) for award in won] for won in awards] == [
        [("Quick Hands", "Blended in 3.2 seconds"), ("Eagle Eye", "Spotted 8 blunders")],
        [("Nearly Quick Hands", "Blended in 8 seconds")],
        [("Nearly Eagle Eye", "Spotted 2 blunders")],
        [("Good Company", "Played 2 games")],
    ]


@pytest.mark.parametrize(("count", "words"), [(1, "Rolled 1 time"), (11, "Rolled 11 times")])
def test_an_award_is_worded_for_its_figure(count, words):
    feats = [Feat(0, "high-roller", count)]
    assert str(night.awards([played((1, 2, 3, 4), feats)], FOUR)[0][0].caption) == words


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_every_award_of_a_real_match_has_a_picture(key):
    game = find_game(key)
    setup = game.set_up([Seat("easy", colour) for colour in Colour], 1)
    pictures = {
        game.awards[feat.award].picture for feat in game.feats(setup, play_out(game, setup)[1])
    }
    assert len(pictures) > 5
    assert pictures <= set(art_names())


def test_a_save_holds_chosen_names_but_no_default_ones():
    kinds = ("human", ""), ("human", "Zoë"), ("easy", ""), ("easy", "")
    couch = Couch(
        Seat(kind, colour, name) for (kind, name), colour in zip(kinds, Colour, strict=True)
    )
    evening = Party(["race"], couch).evening()
    assert [seat.name for seat in evening.seats] == ["", "Zoë", "", ""]
    restored = Party.restore(evening).couch.seats
    assert [seat.name for seat in restored] == ["Fox", "Zoë", "Sprout", "Sprout 2"]

import pytest

from game.core.errors import BadInput
from game.core.match import Result, rank
from game.core.setup import Colour, Seat
from game.core.steps import at_once
from game.storage.history import Attempt, Best, Outcome, Profile, Record, Rivalry
from tests.storage.samples import record


def play(history, game, *scores):
    """Each score is (profile or None, points)."""
    seats = tuple(
        Seat("human", colour, who.name, profile=who.id) if who else Seat("hard", colour)
        for (who, _), colour in zip(scores, Colour, strict=False)
    )
    points = tuple(score for _, score in scores)
    record(history, Outcome(game, seats, Result(points, rank(points))))


@pytest.mark.parametrize("relaunch", [False, True])
def test_records_and_rivalries_add_up(launch, relaunch):
    home = launch()
    ann, bob = home.history.add_profile("Ann", "fox"), home.history.add_profile("Bob", "pig")
    play(home.history, "race", (ann, 9), (bob, 4))
    play(home.history, "race", (bob, 5), (ann, 5), (None, 6))
    play(home.history, "kittens", (None, -3), (ann, -2), (bob, -4))
    if relaunch:
        home.close()
        home = launch()
    history = home.history
    assert history.record_of(ann.id) == {"race": Record(2, 1, 9), "kittens": Record(1, 1, -2)}
    assert at_once(history.comparing(bob.id)) == [Rivalry(ann, 0, 2, 1)]
    assert [(p.game, p.place, p.score, p.rivals) for p in history.recent(ann.id, 2)] == [
        ("kittens", 1, -2, ("Hard bot", "Bob")),
        ("race", 2, 5, ("Bob", "Hard bot")),
    ]


def test_a_renamed_profile_keeps_its_history_and_a_removed_one_leaves_the_others_theirs(launch):
    history = launch().history
    ann, bob = history.add_profile("Ann", "fox"), history.add_profile("Bob", "pig")
    play(history, "race", (ann, 9), (bob, 4))
    history.change_profile(anna := Profile(ann.id, "Anna", "frog"))
    assert history.recent(bob.id, 5)[0].rivals == ("Anna",)
    history.remove_profile(bob.id)
    assert history.profiles() == [anna]
    assert history.record_of(ann.id) == {"race": Record(1, 1, 9)}
    assert at_once(history.comparing(ann.id)) == []


def test_whoever_reaches_a_challenge_score_first_keeps_it(launch):
    history = launch().history
    ann = history.add_profile("Ann", "fox")
    for who, score, stars in ((None, 4, 1), (ann.id, 8, 2), (None, 8, 2), (ann.id, 2, 0)):
        record(history, Attempt("rush", who, score, stars))
    record(history, Attempt("calm", None, 1, 1))
    assert history.challenge_bests() == {"rush": Best(8, 2, "Ann"), "calm": Best(1, 1, "")}


@pytest.mark.parametrize(
    "name", ["x'); DROP TABLE", '"%s {0}" ?', "../..", "007", "猫🐱", "W" * 16]
)
def test_a_name_stays_text(launch, name):
    home = launch()
    profile = home.history.add_profile(name, "fox")
    home.close()
    assert launch().history.profiles() == [Profile(profile.id, name, "fox")]


@pytest.mark.parametrize("name", ["", "   ", "W" * 17, "a\0b", "\udc80"])
def test_a_name_that_is_empty_long_or_unprintable_is_refused(launch, name):
    with pytest.raises(BadInput, match="name"):
        launch().history.add_profile(name, "fox")

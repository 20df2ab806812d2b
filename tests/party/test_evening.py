"""Whole evenings, from the title screen on, played with the buttons of virtual pads."""

import random

import pytest

from game.party.front.challenges import ChallengesScene
from game.party.front.title import TitleScene
from game.party.play.match import MatchScene
from game.party.play.unscored import LessonScene
from game.party.results.podium import PodiumScene
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from tests.blend_off.scene.pad_player import PadPlayer as Blender
from tests.kittens.scene.pad_player import PadPlayer as CatLover
from tests.party.couch_driver import (
    choose,
    launch,
    past_the_card,
    press_cell,
    ready_up,
    seat_everyone,
)
from tests.storage.samples import load


@pytest.fixture(autouse=True)
def same_deals(rig):
    random.seed(1)
    rig.draw_every = 100


def play(rig, pads):
    """Play the table on stage until it is left. Seats past the pads are bots."""
    scene = rig.scene
    kittens = scene.live.game.key == "kittens"
    players = [(CatLover if kittens else Blender)(pad, seat) for seat, pad in enumerate(pads)]
    for _ in range(60_000):
        if rig.app.curtain.closing:
            return scene
        for player in players:
            player.act(scene.table if kittens else scene.match)
        rig.step()
    raise AssertionError("the table was never left")


def finish(rig, pads):
    scene = play(rig, pads)
    assert rig.reach(ResultsScene).result == scene.match.result
    return scene


def test_four_pads_go_from_the_title_through_the_lesson_to_the_results_and_a_rematch(rig):
    pads = launch(rig, 4)
    choose(rig, pads[0], "Blend Off!")
    seat_everyone(rig, pads)
    for pad in pads:
        press_cell(rig, pad, "Ready")
    rig.reach(LessonScene)
    assert play(rig, pads).table.finished
    past_the_card(rig, pads)
    first = finish(rig, pads)
    result = first.match.result
    assert all(result.scores)
    assert first.lineup.seats[result.winners[0]].name in str(rig.scene.headline)
    assert len(rig.stage.home.replays.list()) == 1
    assert not rig.stage.home.autosave.exists

    rig.tap(pads[1], "a")
    assert rig.stage.arriving is None, "a press meant as a roll is not a rematch"
    rig.until(lambda: rig.scene.listening)
    rig.tap(pads[1], "a")
    second = rig.reach(MatchScene)
    assert second.match.setup.seats == first.match.setup.seats
    assert second.match.setup.seed != first.match.setup.seed


def test_a_whole_night_from_launch_to_the_podium(rig):
    pads = launch(rig, 2)
    host = pads[0]
    choose(rig, host, "Party night")
    choose(rig, host, "Quick night")
    seat_everyone(rig, pads)
    press_cell(rig, host, "Add a bot")
    press_cell(rig, host, "Playlist")
    choose(rig, host, "Game 3")
    rig.tap(host, "b")
    assert rig.stage.settings.playlist == ["blend-off", "kittens", "showdown-race"]
    ready_up(rig, pads)
    played = [finish(rig, pads)]

    choose(rig, host, "Standings")
    rig.reach(StandingsScene)
    choose(rig, host, "Guests and playlist")
    pads.append(rig.plug())
    press_cell(rig, host, "Remove")
    rig.tap(pads[2], "a")
    ready_up(rig, pads)
    played.append(finish(rig, pads))

    choose(rig, host, "Standings")
    rig.reach(StandingsScene)
    choose(rig, host, "Save and leave")
    rig.reach(TitleScene)
    choose(rig, host, "Continue")
    rig.reach(StandingsScene)
    choose(rig, host, "Play The Race")
    past_the_card(rig, pads)
    played.append(finish(rig, pads))

    choose(rig, host, "To the podium")
    podium = rig.reach(PodiumScene)
    assert [scene.match.setup.game for scene in played] == ["blend-off", "kittens", "race"]
    assert [len(scene.lineup.people) for scene in played[1:]] == [3, 3]
    assert podium.standings[0].place == 1
    rig.until(lambda: podium.listening)
    rig.tap(host, "a")
    rig.until(lambda: podium.ceremonies[0].over)
    assert all(str(awards[0].title) in rig.words() for awards in podium.awards.values())
    rig.tap(host, "a")
    choose(rig, host, "Good night")
    rig.reach(TitleScene)
    assert not rig.stage.home.autosave.exists


def lose_the_first_game_of(rig, playlist):
    rig.stage.settings.playlist = playlist
    pads = launch(rig)
    choose(rig, pads[0], "Party night")
    choose(rig, pads[0], "Your own night")
    ready_up(rig, pads)
    finish(rig, [])
    choose(rig, pads[0], "Standings")
    rig.reach(StandingsScene)
    return pads


def test_last_place_is_offered_the_spill_card_for_one_game(rig):
    pads = lose_the_first_game_of(rig, ["race", "blend-off"])
    choose(rig, pads[0], "Play with Spill card")
    scene = past_the_card(rig, pads)
    assert [seat.assists for seat in scene.match.setup.seats] == [("spill",), ()]
    assert scene.lineup.seats[0].assists == ()


def test_last_place_may_pick_the_next_game_instead(rig):
    pads = lose_the_first_game_of(rig, ["race", "blend-off"])
    choose(rig, pads[0], "Pick another game")
    choose(rig, pads[0], "Kittens")
    assert past_the_card(rig, pads).match.setup.game == "kittens"


def test_a_series_goes_on_until_someone_has_won_it_and_is_saved_between_matches(rig):
    rig.play("race", ["human", "normal"], options={"best-of": "3"})
    finish(rig, rig.pads)
    evening, following = load(rig.stage.home.autosave)
    assert (len(evening.rounds), following.end) == (1, 0)
    choose(rig, rig.pads[0], "Next round")
    assert rig.reach(MatchScene).match.setup == following.setup
    finish(rig, rig.pads)
    assert str(rig.scene.headline) == "Fox wins the series!"
    assert not rig.stage.home.autosave.exists


def test_a_challenge_earns_stars_and_a_stored_best(rig):
    pads = launch(rig)
    choose(rig, pads[0], "Challenges")
    rig.reach(ChallengesScene)
    rig.tap(pads[0], "a")
    past_the_card(rig, pads)
    scene = finish(rig, pads)
    assert str(rig.scene.headline) == "Perfect!"
    choose(rig, pads[0], "Challenges")
    assert rig.reach(ChallengesScene).index == 1
    assert f"Best {scene.match.result.scores[0]}" in rig.words()


def test_a_paused_challenge_shows_its_goal_and_starts_again_but_takes_no_bot(rig):
    pads = launch(rig)
    choose(rig, pads[0], "Challenges")
    rig.reach(ChallengesScene)
    rig.tap(pads[0], "a")
    first = past_the_card(rig, pads)
    rig.step(300)
    rig.tap(pads[0], "start")
    assert "Goal: 4 ticket stars" in rig.words()
    assert "Bring in a bot" not in rig.words()
    choose(rig, pads[0], "Start again")
    again = rig.reach(MatchScene)
    assert again.match.setup == first.match.setup
    assert again.match.tick < first.match.tick
    rig.step(40)
    _, saved = load(rig.stage.home.autosave)
    assert saved.end <= again.match.tick

"""What a host can do, what Continue holds, and who is offered a lesson."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs

from game.party.front.challenges import ChallengesScene
from game.party.front.title import TitleScene
from game.party.lobby.scene import LobbyScene
from game.party.model.night import Night
from game.party.model.playlists import own_playlist
from game.party.model.roster import Roster
from game.party.model.scoring import POINTS
from game.party.navigation import flow_for, title_scene
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.play.unscored import LessonScene
from game.party.results.podium import PodiumScene
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from tests.pad_shapes import BareJoystick
from tests.party.couch_driver import choose, launch, past_the_card, press_cell, seat_everyone
from tests.party.model.company import table
from tests.rig import Rig
from tests.tour import roster_of, to_results

FIXTURES = Path(__file__).parents[1] / "fixtures"


def after_one_game(rig):
    night = Night(roster_of(rig, 2), own_playlist(["race", "kittens", "blend-off"]))
    night.seat_table()
    to_results(rig, night)
    rig.reach(ResultsScene)
    flow_for(rig.stage, night).carry_on()
    rig.reach(StandingsScene)
    return night


def steer(rig, *labels):
    for label in labels:
        choose(rig, rig.pads[0], label)


def host(rig, in_match, *labels):
    if in_match:
        steer(rig, "Play Kittens")
        past_the_card(rig, rig.pads)
        rig.tap(rig.pads[0], "start")
    steer(rig, "Host", *labels)


@pytest.mark.parametrize("in_match", [False, True])
def test_the_host_finishes_now_and_the_night_enters_the_hall(rig, in_match):
    night = after_one_game(rig)
    before = table(night)
    host(rig, in_match, "Finish now", "Yes")
    rig.reach(PodiumScene)
    (kept,) = rig.stage.home.history.nights(5)
    assert [(each.name, each.place, each.points) for each in kept.placings] == before
    assert rig.stage.home.autosave.shelf() == []
    for _ in range(2):
        rig.until(lambda: rig.scene.listening)
        rig.tap(rig.pads[0], "a")
    steer(rig, "Another night", "Quick night")
    assert rig.reach(LobbyScene).roster.present == night.lineup.guests


@pytest.mark.parametrize("in_match", [False, True])
def test_the_host_skips_a_game(rig, in_match):
    after_one_game(rig)
    host(rig, in_match, "Skip this game", "Yes")
    rig.until(lambda: rig.stage.arriving is None and rig.app.curtain.open)
    assert isinstance(rig.scene, StandingsScene)
    (saved,) = rig.stage.home.autosave.shelf()
    assert (saved.playlist, len(saved.rounds)) == (["race", "blend-off"], 1)


@pytest.mark.parametrize("in_match", [False, True])
def test_the_host_adds_a_game(rig, in_match):
    after_one_game(rig)
    host(rig, in_match, "Add another", "Blend Off! Junior")
    assert rig.stage.home.autosave.shelf()[0].playlist == ["race", "kittens", "blend-off", "junior"]


def test_a_match_starts_again_with_a_new_deal(rig):
    night = after_one_game(rig)
    host(rig, True, "Start again")
    first = rig.stage.scenes[0]
    steer(rig, "Yes")
    again = rig.reach(MatchScene)
    assert again.match.setup.seats == first.match.setup.seats
    assert again.match.setup.seed != first.match.setup.seed
    assert len(night.rounds) == 1


def test_a_latecomer_takes_over_a_bot_in_mid_match(rig):
    scene = rig.play("blend-off", ["human", "hard"])
    rig.step(300)
    rig.tap(rig.pads[0], "a")
    late = rig.plug()
    rig.tap(late, "start")
    for label in ("Take over a bot", "Crusher", "Resume"):
        choose(rig, late, label)
    before = len(scene.live.log)
    rig.step(300)
    assert not any(entry.seat == 1 for entry in scene.live.log[before:])
    assert scene.table.players[1].device is rig.stage.devices.pads[1]
    assert [guest.seat.kind for guest in scene.programme.roster.present] == ["human"] * 2
    assert scene.programme.roster.present[1].seat.colour == scene.match.setup.seats[1].colour


def test_a_profile_s_lessons_count_even_if_its_guest_came_from_a_save(rig):
    roster, history = roster_of(rig, 1), rig.stage.home.history
    guest, profile = roster.present[0], history.add_profile("Al", "avatars/fox")
    history.note_lessons(profile.id, ["kittens"])
    guest.seat, guest.lessons = structs.replace(guest.seat, profile=profile.id), set()
    flow_for(rig.stage, Night(roster, own_playlist(["kittens"]))).begin()
    assert isinstance(rig.stage.arriving, BriefingScene)


def test_a_night_a_match_and_a_challenge_are_each_kept_and_continue_says_which(data_folder):
    with Rig(data_folder) as rig:
        points = table(after_one_game(rig))
        rig.play("race", ["human", "easy"])
        rig.app.open(title_scene(rig.stage))
        steer(rig, "Challenges")
        rig.reach(ChallengesScene)
        rig.tap(rig.pads[0], "a")
        past_the_card(rig, rig.pads[:1])
    with Rig(data_folder) as rig:
        launch(rig)
        kept = {evening.occasion for evening in rig.stage.home.autosave.shelf()}
        assert kept == {"night", "match", "challenge"}
        steer(rig, "Party night", "Quick night")
        assert "Give up the saved night" in rig.words()
        rig.tap(rig.pads[0], "b", "b")
        rig.reach(TitleScene)
        steer(rig, "Continue")
        abouts = [str(item.about) for item in rig.scene.menu.items]
        assert "Your own night, game 2 of 3, with Maximilian Große and Zoë" in abouts
        steer(rig, "Your own night")
        rig.reach(StandingsScene)
        assert table(rig.stage.lasting(Roster).programme) == points


def test_a_lesson_is_remembered_by_profile_and_only_its_newcomers_can_skip_it(data_folder):
    def gather(rig, names):
        pads = launch(rig, 2)
        steer(rig, "Kittens")
        seat_everyone(rig, pads)
        for pad, name in zip(pads, names, strict=True):
            press_cell(rig, pad, "Name")
            press_cell(rig, pad, name)
        for pad in pads:
            rig.tap(pad, "start")
        return rig.reach((LessonScene, BriefingScene))

    for names, newcomers in (("Al Bo", [0, 1]), ("Bo Al", []), ("Al Cy", [1])):
        with Rig(data_folder) as rig:
            history = rig.stage.home.history
            for name in set(names.split()) - {profile.name for profile in history.profiles()}:
                history.add_profile(name, "avatars/fox")
            assert isinstance(gather(rig, names.split()), LessonScene) == bool(newcomers)
            if newcomers:
                rig.tap(rig.pads[0], "start")
                assert rig.stage.arriving is None
                rig.tap(rig.pads[1], "start")
                rig.reach(BriefingScene)


def test_escape_skips_the_lesson_for_a_pad_that_has_no_start(rig):
    launch(rig, 0)
    rig.pads.append(pad := BareJoystick(2))
    pad.plug()
    rig.step()
    roster = rig.stage.lasting(Roster)
    roster.add_person(rig.stage.devices.pads[0])
    flow_for(rig.stage, Night(roster, own_playlist(["kittens"]))).begin()
    rig.reach(LessonScene)
    rig.tap(pad, 1)
    assert "Esc" in rig.words()
    rig.key("ESCAPE")
    rig.reach(BriefingScene)


def test_a_version_1_night_with_a_stand_in_reaches_its_podium_with_the_same_points(data_folder):
    shutil.copytree(FIXTURES / "v1-night", data_folder)
    shown_by_version_1 = {"Zoë": 8, "Bo": 5, "Toucan": 6, "Sprout": 4}
    with Rig(data_folder) as rig:
        rig.draw_every = 10_000
        pads = launch(rig, 2)
        steer(rig, "Continue")
        rig.reach(PauseScene)
        scene = rig.stage.scenes[0]
        assert {name: points for name, _, points in table(scene.programme)} == shown_by_version_1
        assert [seat.name for seat in scene.lineup.seats] == ["Zoë", "Bolt", "Toucan", "Sprout"]
        for pad in pads:
            rig.tap(pad, "a")
        steer(rig, "Bring in a bot", "Toucan", "Bring in a bot", "Zoë", "Resume")
        places = rig.reach(ResultsScene, 60_000).result.places
        steer(rig, "To the podium")
        assert {each.guest.name: each.points for each in rig.reach(PodiumScene).standings} == {
            name: points + POINTS[place - 1]
            for (name, points), place in zip(shown_by_version_1.items(), places, strict=True)
        }
        history = rig.stage.home.history
        assert [len(history.recent(each.id, 9)) for each in history.profiles()] == [1, 3]
        assert not rig.stage.home.notices

"""Even it out, Today's special, the ladder's Next and a team's best, on the real screens."""

from datetime import date

from game.core.challenge import ladder
from game.core.match import Result
from game.party import keeping, navigation
from game.party.front.daily import DailyScene
from game.party.lobby.scene import LobbyScene
from game.party.model import playlists
from game.party.model.night import Night
from game.party.model.restore import restore
from game.party.model.roster import Roster
from game.party.play.briefing import BriefingScene
from game.party.play.evening_out import EveningOutScene
from game.party.play.live_match import unplayed
from game.party.play.match import MatchScene
from game.party.results.scene import ResultsScene
from game.storage.history import Attempt
from tests import tour
from tests.party.couch_driver import choose, launch, press_cell


def end(rig, programme, scores, places):
    """The table that is seated finishes a match this way."""
    setup = programme.set_up(rig.stage.settings, None)
    recording, result = unplayed(programme.lineup.game, setup), Result(scores, places)
    keeping.keep_match(rig.stage.home, programme, setup.seats, recording, result)
    navigation.flow_for(rig.stage, programme).to_results(recording, result)
    rig.until(lambda: rig.stage.arriving is None)
    scene = rig.reach(ResultsScene)
    rig.until(lambda: scene.listening)
    return scene


def test_the_switch_gives_the_loser_helps_in_the_rematch_and_says_so(rig):
    series = tour.series_of(rig, "blend-off", 2)
    navigation.flow_for(rig.stage, series).to_lobby()
    rig.reach(LobbyScene)
    press_cell(rig, rig.pads[0], "Even it out")
    rig.stage.notices.clear()
    series.seat_table()
    end(rig, series, (2, 7), (2, 1))
    choose(rig, rig.pads[0], "Rematch")
    rig.reach(EveningOutScene)
    assert "Big head start" in rig.words()
    rig.check_text()
    rig.tap(rig.pads[0], "a")
    loser, winner = rig.reach(MatchScene).match.setup.seats
    assert (loser.assists, winner.assists) == (("head-start", "big-head-start"), ())
    assert series.roster.present[0].seat.assists == (), "their own choice of helps is untouched"


def test_someone_alone_who_wins_meets_a_stronger_bot(rig):
    series = tour.series_of(rig, "blend-off", 1)
    series.evener.on = True
    end(rig, series, (7, 2), (1, 2))
    assert series.credited[1].kind == "easy"
    choose(rig, rig.pads[0], "Rematch")
    rig.reach(EveningOutScene)
    assert "a level stronger" in rig.words()
    rig.tap(rig.pads[0], "a")
    assert rig.reach(MatchScene).match.setup.seats[1].kind == "normal"


def test_a_continued_night_is_evened_out_as_before_but_a_final_never_is(rig):
    night = Night(tour.roster_of(rig, 5), playlists.own_playlist(["race"] * 3))
    night.evener.on = True
    night.seat_table()
    end(rig, night, (4, 3, 2, 1), (1, 2, 3, 4))
    helps = [seat.assists for seat in night.seat_table().seats]
    assert any(helps)
    rig.stage.home.flush()
    (saved,) = rig.stage.home.autosave.shelf()
    assert [seat.assists for seat in restore(Roster(), saved, None).seat_table().seats] == helps
    end(rig, night, (4, 3, 2, 1), (1, 2, 3, 4))
    assert not any(seat.assists for seat in night.seat_table().seats)
    assert night.final


def test_next_climbs_the_ladder_and_comes_first_only_after_a_pass(rig):
    first, second = ladder()[:2]
    solo = tour.solo_of(rig, first)
    seats = len(solo.lineup.seats)
    for score, top in ((0, "Try again"), (first.stars[0], "Next")):
        assert str(end(rig, solo, (score,) * seats, (1,) * seats).menu.current.label) == top
    choose(rig, rig.pads[0], "Next")
    rig.reach(BriefingScene)
    assert rig.stage.lasting(Roster).programme.challenge == second


def test_a_special_keeps_a_best_and_a_streak_for_each_profile(rig):
    (pad,) = launch(rig)
    history = rig.stage.home.history
    zoe, al = (history.add_profile(name, "avatars/fox") for name in ("Zoë", "Al"))
    key = f"special-{date.today()}-blend-off"
    history.record(Attempt(key, zoe.id, 17, 2), 0, "")
    choose(rig, pad, "Today's special")
    rig.reach(DailyScene)
    for profile, days in ((al, 0), (zoe, 1)):
        choose(rig, pad, "Playing as")
        choose(rig, pad, profile.name)
        daily = rig.reach(DailyScene)
        daily.menu.select(0)
        assert (daily.streak, "Your best: 17" in rig.words()) == (days, bool(days))
        rig.check_text()
    rig.tap(pad, "a")
    rig.reach(BriefingScene)
    assert rig.stage.lasting(Roster).programme.challenge.key == key
    rig.key("ESCAPE")
    rig.reach(DailyScene)


def test_one_person_can_start_rush_hour_with_no_bot(rig):
    (pad,) = launch(rig)
    choose(rig, pad, "Rush Hour")
    press_cell(rig, pad, "Ready")
    assert "Starting in 3 |" in f"{rig.words()} |"
    rig.until(lambda: rig.stage.arriving)
    assert len(rig.stage.lasting(Roster).programme.lineup.seats) == 1


def test_a_team_has_one_score_and_a_best_for_its_size(rig):
    for size, score, headline, best in (
        (2, 30, "A new best!", "team of 2: 30 stars"),
        (2, 30, "Shift over!", "team of 2: 30 stars"),
        (1, 12, "A new best!", "on your own: 12 stars"),
        (4, 50, "A new best!", "team of 4: 50 stars"),
        (2, 20, "Shift over!", "team of 2: 30 stars"),
    ):
        series = tour.series_of(rig, "rush-hour", size)
        assert str(end(rig, series, (score,) * size, (1,) * size).headline) == headline
        assert best in rig.words()
        assert rig.words().count("Team score") == 1
        rig.check_text()

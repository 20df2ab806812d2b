"""A night for six on four pads: a late arrival, an early leaver, a kill, and an early finish."""

import random
import shutil
from collections import Counter, defaultdict
from fractions import Fraction

from game.core.text import with_count
from game.party.model.roster import Roster
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.play.up_next import UpNextScene
from game.party.results.podium import PodiumScene
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from tests.blend_off.scene.pad_player import PadPlayer
from tests.party.couch_driver import choose, launch, past_the_card, press_cell, seat_everyone
from tests.rig import Rig

POINTS = {1: 5, 2: 3, 3: 2, 4: 1}


class Onlooker:
    """Keeps the score on paper, by name, from who held which pad."""

    def __init__(self):
        self.earned, self.sat_out = defaultdict(list), Counter()
        self.figures, self.tipped = defaultdict(list), Counter()

    def note(self, scene, names, present, tip):
        result, recording = scene.match.result, scene.live.recording()
        for name, place in zip(names, result.places, strict=True):
            self.earned[name].append(POINTS[place])
        self.sat_out.update(set(present) - set(names))
        self.tipped[tip] += result.places[0] == 1
        for feat in recording.game.feats(recording.setup, recording.entries):
            award = recording.game.awards[feat.award]
            self.figures[names[feat.seat], award].append(feat.value)

    def points(self, name):
        earned = self.earned[name]
        return sum(earned) + self.sat_out[name] * Fraction(sum(earned), len(earned))

    def deserved(self, name):
        """The captions of the awards that they lead in, and of those that they could be near."""
        best = {"most": sum, "highest": max, "lowest": min}
        totals = {key: best[key[1].best](values) for key, values in self.figures.items()}
        found = set()
        for (who, award), value in totals.items():
            rivals = [other for (_, kind), other in totals.items() if kind == award]
            leads = value == (min if award.best == "lowest" else max)(rivals)
            title = str(award.title) if leads else f"Nearly {award.title}"
            if who == name:
                found.add((title, str(with_count(award.caption, round(value, 1)))))
        return found


def pad_of(rig, guest):
    return rig.pads[rig.stage.devices.pads.index(guest.device)]


def present(rig):
    return [guest.name for guest in rig.stage.lasting(Roster).present]


def sit_down(rig):
    """The first who waits tips the first seat. Returns the match, its names and the tipster."""
    up_next = rig.reach(UpNextScene)
    lineup = up_next.lineup
    assert len({guest.device for guest in lineup.guests}) == 4
    for giver, _, _ in up_next.handovers:
        assert f"Take the pad from {giver.name}" in rig.words()
    tipster = lineup.waiting[0].name
    choose(rig, rig.pads[0], f"{tipster} tips")
    choose(rig, rig.pads[0], "Start")
    return past_the_card(rig, rig.pads), [guest.name for guest in lineup.guests], tipster


def play(rig, scene, frames=60_000):
    seated = enumerate(scene.lineup.guests)
    players = [PadPlayer(pad_of(rig, guest), seat) for seat, guest in seated if guest.in_person]
    for _ in range(frames):
        if scene.match.result:
            return
        for player in players:
            player.act(scene.match)
        rig.step()


def to_standings(rig):
    rig.reach(ResultsScene)
    choose(rig, rig.pads[0], "Standings")
    rig.reach(StandingsScene)


def test_each_of_six_guests_ends_with_their_own_points_and_awards(data_folder, tmp_path):
    random.seed(4)
    paper, after_the_kill = Onlooker(), tmp_path / "killed"
    with Rig(data_folder) as rig:
        rig.draw_every = 10_000
        rig.stage.settings.playlist = ["blend-off"] * 5
        rig.stage.settings.options = {"blend-off": {"speed": "fast"}}
        rig.stage.apply_settings()
        host, *_ = pads = launch(rig, 4)
        for label in ("Party night", "Your own night"):
            choose(rig, host, label)
        seat_everyone(rig, pads)
        press_cell(rig, host, "Share with me")
        for pad in pads:
            rig.tap(pad, "start")
        scene, names, tipster = sit_down(rig)
        play(rig, scene)
        paper.note(scene, names, present(rig), tipster)
        to_standings(rig)

        choose(rig, host, "Guests and playlist")
        press_cell(rig, pads[1], "Share with me")
        latecomer = present(rig)[5]
        for pad in pads:
            rig.tap(pad, "start")
        _, names, tipster = sit_down(rig)
        play(rig, rig.scene, 600)
        rig.stage.home.flush()
        shutil.copytree(data_folder, after_the_kill)  # All that a kill would leave.
        company = present(rig)

    with Rig(after_the_kill) as rig:
        rig.draw_every = 10_000
        host, *_ = pads = launch(rig, 4)
        choose(rig, host, "Continue")
        rig.reach(PauseScene)
        for pad in pads[::-1]:
            rig.tap(pad, "a")
        choose(rig, host, "Resume")
        scene = rig.reach(MatchScene)
        assert scene.match.tick > 500
        assert ([guest.name for guest in scene.lineup.guests], present(rig)) == (names, company)
        play(rig, scene, 600)
        leaver = next(name for name in names if name != latecomer)
        rig.tap(host, "start")
        for label in ("Bring in a bot", leaver, "Resume"):
            choose(rig, host, label)
        play(rig, scene)
        paper.note(scene, names, company, tipster)
        to_standings(rig)
        assert present(rig) == [name for name in company if name != leaver]

        choose(rig, host, "Play Blend Off!")
        scene, names, tipster = sit_down(rig)
        play(rig, scene)
        paper.note(scene, names, present(rig), tipster)
        to_standings(rig)
        for label in ("Host", "Finish now", "Yes"):
            choose(rig, host, label)
        podium = rig.reach(PodiumScene)

        shown = {each.guest.name: each.points for each in podium.standings}
        assert shown == {name: paper.points(name) for name in company}
        assert list(shown.values()) == sorted(shown.values(), reverse=True)
        assert len(paper.earned[latecomer]) + paper.sat_out[latecomer] == 2
        most = max(paper.tipped.values())
        for guest, awards in podium.awards.items():
            won = {(str(award.title), str(award.caption)) for award in awards}
            for_tips = {award for award in won if award[0] == "Crystal Ball"}
            assert bool(for_tips) == (0 < most == paper.tipped[guest.name])
            assert set() < won - for_tips <= paper.deserved(guest.name)
        (kept,) = rig.stage.home.history.nights(5)
        assert {each.name: each.points for each in kept.placings} == shown

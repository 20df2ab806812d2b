"""The moments outside a match: the title, the lobby, results and the night's podium."""

from pathlib import Path

from pygame import Rect

from game.party import navigation
from game.party.lobby.scene import LobbyScene
from game.party.model import playlists
from game.party.model.night import Night
from game.party.model.series import Series
from game.party.results.podium import PodiumScene
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from game.stage.draw.look import SCREEN
from scripts.strips import strip
from tests import tour
from tests.rig import Rig

WHOLE = Rect(SCREEN)


def draw(rig: Rig, out: Path) -> None:
    rig.app.open(navigation.title_scene(rig.stage))
    strip(rig, out / "title.png", WHOLE, every=3, across=4, down=3)
    rig.key("D")
    strip(rig, out / "title-move.png", WHOLE, every=7, across=4, down=3)
    series = Series(tour.roster_of(rig, 1), "blend-off")
    navigation.flow_for(rig.stage, series).to_lobby()
    rig.reach(LobbyScene)
    rig.step(60)
    rig.pads[1].tap("a")
    strip(rig, out / "lobby-join.png", WHOLE, every=5, across=4, down=3)
    rig.step(60)
    rig.pads[1].tap("a")
    strip(rig, out / "lobby-ready.png", WHOLE, every=4, across=4, down=3)
    tour.to_results(rig, tour.series_of(rig, "blend-off", 4))
    rig.reach(ResultsScene)
    rig.step(10)
    strip(rig, out / "results.png", WHOLE, every=8, across=4, down=4)
    for size in (4, 8):
        night = Night(tour.roster_of(rig, size), playlists.shipped()[0])
        while not night.over:
            night.seat_table()
            tour.to_results(rig, night)
            if night.leg == 2 and size == 4:
                navigation.flow_for(rig.stage, night).carry_on()
                rig.reach(StandingsScene)
                rig.step(14)
                strip(rig, out / "standings.png", WHOLE, every=11, across=4, down=3)
        navigation.flow_for(rig.stage, night).carry_on()
        rig.reach(PodiumScene)
        rig.step(14)
        strip(rig, out / f"podium-{size}.png", WHOLE, every=20, across=4, down=7)
        rig.step(30)
        rig.shot(out / f"podium-{size}-still.png")

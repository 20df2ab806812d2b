"""Every screen and every busy moment, for the text checks and the contact sheet.

Each tour is a generator that puts something on the rig's stage and yields its name.
"""

from msgspec import structs

from game.core.challenge import ladder
from game.core.recording import Playback, Recording
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.party import navigation
from game.party.front.fault import FaultScene
from game.party.front.replay_list import replay_list
from game.party.lobby import choices
from game.party.lobby.scene import LobbyScene
from game.party.model import night
from game.party.model.couch import AVATARS, Couch
from game.party.model.party import Party
from game.party.navigation import title_scene
from game.party.play.briefing import BriefingScene
from game.party.play.pause import PauseScene
from game.party.play.replay import ReplayScene
from game.party.play.unscored import LessonScene
from game.party.players.name_entry import NameScene
from game.party.players.profiles import players_menu, profile_picker
from game.party.settings.devices import DevicesScene
from game.party.settings.key_test import KeyTestScene
from game.party.settings.keys import KeysScene
from game.party.settings.pad_buttons import PadScene
from game.party.settings.pad_setup import PadSetupScene
from game.party.settings.scene import SettingsScene
from game.registry import find_game, find_presentation, games
from tests.blend_off.scene.crowded import crowded_bar
from tests.kittens.scene.crowded import crowded_kitchen
from tests.rig import AWKWARD_NAMES as NAMES


def nothing(*_):
    pass


def _show(rig, scene, frames=30):
    rig.app.open(scene)
    rig.step(frames)


def _arrive(rig, frames=30):
    rig.until(lambda: rig.stage.arriving is None and rig.app.curtain.open)
    rig.step(frames)


def couch_of(rig, size):
    """People with awkward names, on two kinds of pad and on the keyboard."""
    if not rig.pads:
        _show(rig, title_scene(rig.stage), 1)
        rig.plug()
        rig.plug((0x54C, 0xCE6))
    couch = Couch(
        Seat("human", colour, name) for colour, name in zip(Colour, NAMES[:size], strict=False)
    )
    for player, device in zip(couch.players, rig.stage.devices.all, strict=False):
        player.device = device
    return couch


def bot_match(game, couch, seed=3, challenge=None):
    """A match that bots played in the couch's seats."""
    seats = [structs.replace(seat, kind="normal") for seat in couch.seats]
    setup = challenge.set_up(game, seats[0]) if challenge else game.set_up(seats, seed)
    result, log = play_out(game, setup)
    log = [entry for entry in log if not entry.refused]
    named = structs.replace(setup, seats=(*couch.seats, *setup.seats[len(couch.seats) :]))
    return Recording(game, named, log, log[-1].tick + 1), result


def menus(rig):
    stage = rig.stage
    _show(rig, title_scene(stage), 40)
    yield "title"
    party = Party(["blend-off"])
    _show(rig, LobbyScene(stage, party, start=nothing, learn=nothing, back=nothing))
    yield "lobby-empty"
    for name, playlist, title, size in (
        ("lobby-2-and-a-bot", ["blend-off"], "", 2),
        ("lobby-showdown", ["showdown"], "", 1),
        ("lobby-kittens", ["kittens"], "", 1),
        ("lobby-night", ["blend-off", "kittens", "showdown"], "Quick night", 3),
    ):
        party = Party(playlist, couch_of(rig, size), title)
        party.couch.seat("hard")
        _show(rig, LobbyScene(stage, party, start=nothing, learn=nothing, back=nothing))
        yield name
    player = party.couch.players[0]
    for name, scene in {
        "modes": lambda: choices.game_menu(stage, "Way to play", games(), party, nothing),
        "decks": lambda: choices.DeckMenu(stage, find_game("blend-off")),
        "house-rules": lambda: choices.rules_menu(stage, party),
        "helps": lambda: choices.helps_menu(stage, party, player),
        "playlist": lambda: choices.playlist_menu(stage, party),
        "nights": lambda: choices.night_menu(stage, nothing, nothing),
        "name": lambda: NameScene(stage, NAMES[0], AVATARS[2], nothing),
        "settings": lambda: SettingsScene(stage),
        "devices": lambda: DevicesScene(stage),
        "keys": lambda: KeysScene(stage, 0),
        "key-test": lambda: KeyTestScene(stage),
        "pad-buttons": lambda: PadScene(stage, stage.devices.pads[0]),
        "pad-setup": lambda: PadSetupScene(stage, stage.devices.pads[1]),
        "fault": lambda: FaultScene(
            stage, "The details are in crashes/crash-20260101-120000.txt", nothing
        ),
    }.items():
        _show(rig, scene(), 5)
        yield name
        menu = getattr(rig.scene, "menu", None)
        for index in range(1, len(menu.items) if menu else 0):
            menu.select(index)
            yield f"{name}.{index}"


def _pause(stage, party):
    seats = party.couch.seats
    return PauseScene(stage, party, seats, reseat=nothing, restart=nothing, leave=nothing)


def cards(rig):
    stage = rig.stage
    for game in games():
        party = Party([game.key], couch_of(rig, game.seats[-1]))
        party.couch.fit_keyboard(stage.devices)
        _show(rig, BriefingScene(stage, party, start=nothing, back=nothing), 2)
        yield f"card-{game.key}"
        _show(rig, _pause(stage, party), 2)
        yield f"pause-{game.key}"
        if lesson := find_presentation(game).lesson:
            _show(rig, LessonScene(stage, game, lesson, party.couch, nothing), 260)
            yield f"lesson-{game.key}"
    party.couch.players[0].device = None
    _show(rig, _pause(stage, party), 2)
    yield "pause-lost-pad"
    for number, challenge in enumerate(ladder()):
        party = Party([challenge.game], couch_of(rig, 1), challenge=challenge)
        _show(rig, BriefingScene(stage, party, start=nothing, back=nothing), 2)
        yield f"card-challenge.{number}" if number else "card-challenge"
        _show(rig, _pause(stage, party), 2)
        yield f"pause-challenge.{number}" if number else "pause-challenge"


def aftermath(rig):
    stage, history = rig.stage, rig.stage.home.history
    couch = couch_of(rig, 4)
    for player in couch.players:
        profile = history.add_profile(player.seat.name, player.seat.avatar)
        player.seat = structs.replace(player.seat, profile=profile.id)
    playlist = night.playlists()[0]
    party = Party(list(playlist.games), couch, playlist.title)
    screens = navigation.Flow(stage, party)
    while not party.over:
        recording, result = bot_match(party.game, couch)
        party.remember(stage.home, recording, result)
        screens.to_results(recording, result)
        _arrive(rig, 110)
        yield f"results-{recording.game.key}"
        screens.to_standings()
        _arrive(rig, 130)
        yield "podium" if party.over else f"standings-{party.leg}"
    rig.tap(rig.pads[0], "a")
    yield "awards"
    for name, scene in {
        "players": lambda: players_menu(stage, nothing),
        "profile-picker": lambda: profile_picker(stage, couch, couch.players[0]),
        "replays": lambda: replay_list(stage, nothing),
    }.items():
        _show(rig, scene(), 5)
        yield name
    party = Party(["blend-off"], couch_of(rig, 2))
    recording, result = bot_match(party.game, party.couch)
    party.remember(stage.home, recording, result)
    navigation.Flow(stage, party).to_results(recording, result)
    _arrive(rig, 110)
    yield "results-rematch"
    _show(rig, ReplayScene(stage, recording, nothing), 5)
    rig.tap(rig.pads[0], "dpright", "dpright", "dpright")
    rig.step(40)
    yield "overlay-replay"
    party = Party([ladder()[0].game], couch_of(rig, 1), challenge=ladder()[0])
    recording, result = bot_match(party.game, party.couch, challenge=party.challenge)
    party.remember(stage.home, recording, result)
    screens = navigation.Flow(stage, party)
    screens.to_results(recording, result)
    _arrive(rig, 110)
    yield "results-challenge"
    screens.to_lobby()
    _arrive(rig)
    yield "challenges"
    for index in range(1, len(ladder())):
        rig.scene.index = index
        yield f"challenges.{index}"


def cut_at(recording, tick):
    earlier = [entry for entry in recording.entries if entry.tick < tick]
    return Recording(recording.game, recording.setup, earlier, tick)


def busiest_tick(recording):
    """The tick at which the first seat's view is at its largest: full jars, crowded zones."""
    playback, sizes = Playback(recording), {}
    for entry in recording.entries[:: max(1, len(recording.entries) // 150)]:
        playback.run_to(entry.tick)
        sizes[entry.tick] = len(repr(playback.match.view(0)))
    late = [tick for tick in sizes if tick > recording.end // 5]
    return max(late, key=sizes.get)


def tables(rig):
    for game in games():
        for size in game.seats:
            party = Party([game.key], couch_of(rig, size))
            recording, _ = bot_match(game, party.couch, seed=size)
            scene = navigation.Flow(rig.stage, party).match(
                cut_at(recording, busiest_tick(recording))
            )
            rig.app.open(scene)
            for _ in range(90):
                scene.table.update()
            yield f"table-{game.key}-{size}"


TOURS = (menus, cards, aftermath, tables, crowded_bar, crowded_kitchen)

"""Every screen and every busy moment, for the text checks and the contact sheet.

Each tour is a generator that puts something on the rig's stage and yields its name.
"""

from msgspec import structs

from game.core.challenge import ladder
from game.core.recording import Playback, Recording
from game.core.simulation import play_out
from game.core.text import tr
from game.party import keeping, navigation
from game.party.front.daily import DailyScene
from game.party.front.fault import FaultScene
from game.party.front.replay_list import replay_list
from game.party.lobby import choices
from game.party.lobby.scene import LobbyScene
from game.party.model import playlists
from game.party.model.guest import AVATARS
from game.party.model.night import Night
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.model.solo import Solo
from game.party.phones.approval import ApprovalScene
from game.party.phones.invitation import InvitationScene, turn_on
from game.party.phones.visit import Newcomer
from game.party.play.briefing import BriefingScene
from game.party.play.evening_out import EveningOutScene
from game.party.play.live_match import unplayed
from game.party.play.pause import PauseScene
from game.party.play.replay import ReplayScene
from game.party.play.unscored import LessonScene
from game.party.players.name_entry import NameScene
from game.party.players.profiles import players_menu, profile_picker
from game.party.results.hall import hall
from game.party.settings.devices import DevicesScene
from game.party.settings.key_test import KeyTestScene
from game.party.settings.keys import KeysScene
from game.party.settings.language import language_menu
from game.party.settings.pad_buttons import PadScene
from game.party.settings.pad_setup import PadSetupScene
from game.party.settings.scene import SettingsScene
from game.registry import find_game, find_presentation, games
from tests.blend_off.scene.crowded import crowded_bar
from tests.blend_off.scene.crowded_modes import crowded_modes
from tests.blend_off.scene.editor.tour import deck_editor
from tests.kittens.scene.crowded import crowded_kitchen
from tests.monkey_phones import Handsets
from tests.party.couch_driver import choose, press_cell
from tests.rig import AWKWARD_NAMES as NAMES
from tests.rig import LOOPBACK

CRASH_LOG = "crashes/crash-20260101-120000.txt"


def nothing(*_):
    pass


def _show(rig, scene, frames=30):
    rig.app.open(scene)
    rig.step(frames)


def _arrive(rig, frames=30):
    rig.until(lambda: rig.stage.arriving is None and rig.app.curtain.open)
    rig.step(frames)


def roster_of(rig, size):
    """People with awkward names, on two kinds of pad and on the keyboard. A fifth must share."""
    _show(rig, navigation.title_scene(rig.stage), 1)
    if not rig.pads:
        rig.plug()
        rig.plug((0x54C, 0xCE6))
    roster, devices = rig.stage.lasting(Roster), rig.stage.devices.all[:4]
    roster.guests.clear()
    for number, name in enumerate((*NAMES, "Wilhelmina Würth", "", "Al", "")[:size]):
        roster.add_person(devices[number % 4], name).lessons = None
    return roster


def series_of(rig, key, size):
    series = Series(roster_of(rig, size), key)
    series.seat_table()
    return series


def solo_of(rig, challenge):
    roster = roster_of(rig, 1)
    solo = Solo(roster, roster.present[0], challenge)
    solo.seat_table()
    return solo


def bot_match(lineup, seed=3, challenge=None):
    """A match that bots played in the table's seats."""
    game, seats = lineup.game, [structs.replace(seat, kind="normal") for seat in lineup.seats]
    setup = challenge.set_up(game, seats[0]) if challenge else game.set_up(seats, seed)
    result, log = play_out(game, setup)
    log = [entry for entry in log if not entry.refused]
    named = structs.replace(setup, seats=lineup.seats)
    return Recording(game, named, log, log[-1].tick + 1), result


def to_results(rig, programme):
    recording, result = bot_match(programme.lineup, 3, getattr(programme, "challenge", None))
    keeping.keep_match(rig.stage.home, programme, recording.setup.seats, recording, result)
    navigation.flow_for(rig.stage, programme).to_results(recording, result)
    return recording, result


def _lobby(rig, programme):
    _show(
        rig,
        LobbyScene(
            rig.stage, programme, start=nothing, learn=nothing, try_deck=nothing, back=nothing
        ),
    )


def menus(rig):
    stage = rig.stage
    _show(rig, navigation.title_scene(stage), 40)
    yield "title"
    _lobby(rig, Series(stage.lasting(Roster), "blend-off"))
    yield "lobby-empty"
    for name, key, size in (
        ("lobby-2-and-a-bot", "blend-off", 2),
        ("lobby-showdown", "showdown", 1),
        ("lobby-kittens", "kittens", 1),
    ):
        series = Series(roster_of(rig, size), key)
        series.roster.add_bot("hard")
        _lobby(rig, series)
        yield name
    for name in (*NAMES, "Wilhelmina Würth"):
        stage.home.history.add_profile(name, AVATARS[0])
    for size in (3, 7, 8):
        night = Night(roster_of(rig, size), playlists.shipped()[0])
        night.roster.present[1].child = size == 7
        _lobby(rig, night)
        yield f"lobby-night-{size}"
    press_cell(rig, rig.pads[0], "Name")
    press_cell(rig, rig.pads[1], "Name")
    press_cell(rig, rig.pads[1], "New name")
    press_cell(rig, rig.pads[1], "W")
    yield "lobby-names"
    guest = night.roster.present[0]
    for name, scene in {
        "modes": lambda: choices.game_menu(stage, tr("Way to play"), games(), None, nothing),
        "decks": lambda: choices.DeckMenu(stage, find_game("blend-off"), nothing),
        "house-rules": lambda: choices.rules_menu(stage, night),
        "helps": lambda: choices.helps_menu(stage, night, guest),
        "playlist": lambda: choices.playlist_menu(stage, night),
        "nights": lambda: choices.night_menu(stage, nothing, nothing, nothing),
        "name": lambda: NameScene(stage, NAMES[0], AVATARS[2], nothing),
        "settings": lambda: SettingsScene(stage),
        "language": lambda: language_menu(stage),
        "devices": lambda: DevicesScene(stage),
        "keys": lambda: KeysScene(stage, 0),
        "key-test": lambda: KeyTestScene(stage),
        "pad-buttons": lambda: PadScene(stage, stage.devices.pads[0]),
        "pad-setup": lambda: PadSetupScene(stage, stage.devices.pads[1]),
        "fault": lambda: FaultScene(
            stage, tr("The details are in {file}", file=CRASH_LOG), nothing
        ),
    }.items():
        _show(rig, scene(), 5)
        yield name
        menu = getattr(rig.scene, "menu", None)
        for index in range(1, len(menu.items) if menu else 0):
            menu.select(index)
            yield f"{name}.{index}"


def _pause(rig, programme):
    match = unplayed(programme.lineup.game, programme.set_up(rig.stage.settings, None))
    _show(rig, navigation.flow_for(rig.stage, programme).match(match), 1)
    rig.key("ESCAPE")
    rig.reach(PauseScene)


def cards(rig):
    stage = rig.stage
    for game in games():
        series = series_of(rig, game.key, game.seats[-1])
        series.lineup.fit_keyboard(stage.devices)
        _show(rig, BriefingScene(stage, series, start=nothing, back=nothing), 2)
        yield f"card-{game.key}"
        _pause(rig, series)
        yield f"pause-{game.key}"
        if lesson := find_presentation(game).lesson:
            _show(rig, LessonScene(stage, lesson, series.lineup, nothing), 260)
            yield f"lesson-{game.key}"
    _pause(rig, series)
    series.lineup.guests[0].device = None
    rig.step(2)
    yield "pause-lost-pad"
    for number, challenge in enumerate(ladder()):
        solo = solo_of(rig, challenge)
        _show(rig, BriefingScene(stage, solo, start=nothing, back=nothing), 2)
        yield f"card-challenge.{number}" if number else "card-challenge"
        _pause(rig, solo)
        yield f"pause-challenge.{number}" if number else "pause-challenge"


def crowd(rig):
    """A night for eight on four devices."""
    night = Night(roster_of(rig, 8), playlists.shipped()[0])
    flow = navigation.flow_for(rig.stage, night)
    while not night.over:
        flow.begin()
        _arrive(rig, 2)
        night.tip(night.waiting[0], night.lineup.guests[0])
        yield f"up-next-{night.leg}"
        night.lineup.sit_down()
        to_results(rig, night)
        _arrive(rig, 1)
        flow.carry_on()
        _arrive(rig, 420 if night.over else 130)
        yield "podium-of-8" if night.over else f"standings-of-8-{night.leg}"
        if night.leg == 1:
            choose(rig, rig.pads[0], "Host")
            yield "host"
    for page in (1, 2):
        rig.tap(rig.pads[0], "a")
        rig.step(240)
        yield f"awards-of-8-{page}"
    rig.tap(rig.pads[0], "a")
    _arrive(rig, 2)
    yield "what-next"
    _show(rig, hall(rig.stage, nothing), 5)
    yield "hall"
    rig.tap(rig.pads[0], "dpdown")
    yield "hall-night"
    series = Series(roster_of(rig, 2), "race")
    series.roster.present[1].device = series.roster.present[0].device
    navigation.flow_for(rig.stage, series).begin()
    _arrive(rig, 2)
    yield "up-next-short-of-pads"


def aftermath(rig):
    stage, history = rig.stage, rig.stage.home.history
    roster = roster_of(rig, 4)
    for guest in roster.present:
        profile = history.add_profile(guest.name, guest.seat.avatar)
        guest.seat = structs.replace(guest.seat, profile=profile.id)
    night = Night(roster, playlists.shipped()[0])
    while not night.over:
        night.seat_table()
        recording, _ = to_results(rig, night)
        _arrive(rig, 110)
        yield f"results-{recording.game.key}"
        navigation.flow_for(stage, night).carry_on()
        _arrive(rig, 420 if night.over else 130)
        yield "podium" if night.over else f"standings-{night.leg}"
    rig.tap(rig.pads[0], "a")
    rig.step(240)
    yield "awards"
    for name, scene in {
        "players": lambda: players_menu(stage, nothing),
        "profile-picker": lambda: profile_picker(stage, roster.present[0], nothing),
        "replays": lambda: replay_list(stage, nothing),
    }.items():
        _show(rig, scene(), 5)
        yield name
    for size in (4, 2):
        series = series_of(rig, "blend-off", size)
        for _ in range(2):
            series.begin_series()
            recording, _ = to_results(rig, series)
        _arrive(rig, 110)
        yield f"results-rematch-{size}"
    series.evener.on = True
    _show(rig, EveningOutScene(stage, series.lineup, series.evener, nothing))
    yield "evening-out"
    _show(rig, ReplayScene(stage, recording, nothing), 5)
    rig.tap(rig.pads[0], "dpright", "dpright", "dpright")
    rig.step(40)
    yield "overlay-replay"
    to_results(rig, series_of(rig, "rush-hour", 2))
    _arrive(rig, 110)
    yield "results-team"
    navigation.doors(stage).specials()
    rig.reach(DailyScene)
    _arrive(rig)
    yield "specials"
    solo = solo_of(rig, ladder()[0])
    to_results(rig, solo)
    _arrive(rig, 110)
    yield "results-challenge"
    navigation.flow_for(stage, solo).to_lobby()
    _arrive(rig)
    yield "challenges"
    for index in range(1, len(ladder())):
        rig.scene.index = index
        yield f"challenges.{index}"


def phones(rig):
    stage, roster = rig.stage, roster_of(rig, 1)
    with Handsets(stage, None) as handsets:
        reception = turn_on(stage, LOOPBACK)
        _show(rig, InvitationScene(stage, reception), 2)
        yield "phones-invitation"
        stage.seconds += 60
        yield "phones-help"
        for name, wish in (("new", Newcomer(NAMES[0], AVATARS[1])), ("seat", roster.people[0])):
            _show(rig, ApprovalScene(stage, wish, nothing), 2)
            yield f"phones-approval-{name}"
        for phone, name in zip(handsets.connect(4), (*NAMES[1:], "Wilhelmina Würth"), strict=True):
            roster.add_person(phone, name)
        _show(rig, InvitationScene(stage, reception), 2)
        yield "phones-joined"
        series = Series(roster, "blend-off")
        sleeper = next(guest for guest in series.seat_table().guests if guest.plays_by_phone)
        handsets.lock(sleeper.device)
        _pause(rig, series)
        yield "pause-phone-asleep"
        navigation.flow_for(stage, series).begin()
        _arrive(rig, 2)
        yield "up-next-phone-asleep"
    reception.close()
    stage.phones = None
    for guest in roster.present[1:]:
        guest.take(None)
    _pause(rig, series)
    yield "pause-phones-off"


def cut_at(recording, tick):
    earlier = [entry for entry in recording.entries if entry.tick < tick]
    return Recording(recording.game, recording.setup, earlier, tick)


def busiest_tick(recording):
    """The tick at which the first seat's view is at its largest: full jars, crowded zones."""
    playback, sizes = Playback(recording), {}
    for entry in recording.entries[:: max(1, len(recording.entries) // 150)]:
        playback.run_to(entry.tick)
        sizes[entry.tick] = len(repr(playback.match.view(0)))
    late = [tick for tick in sizes if tick > recording.end * 2 // 5]
    return max(late, key=sizes.get)


def tables(rig):
    for game in games():
        for size in game.seats:
            series = series_of(rig, game.key, size)
            recording, _ = bot_match(series.lineup, seed=size)
            so_far = cut_at(recording, busiest_tick(recording))
            scene = navigation.flow_for(rig.stage, series).match(so_far)
            rig.app.open(scene)
            for _ in range(90):
                scene.table.update()
            yield f"table-{game.key}-{size}"


TOURS = (
    menus,
    cards,
    crowd,
    aftermath,
    phones,
    tables,
    crowded_bar,
    crowded_modes,
    crowded_kitchen,
    deck_editor,
)

import shutil
from dataclasses import replace

import pygame

from game.party.front.title import TitleScene
from game.party.lobby.scene import LobbyScene
from game.party.model.roster import Roster
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.unscored import DemoScene, LessonScene
from game.party.play.up_next import UpNextScene
from game.party.widgets.menu_scene import MenuScene
from game.paths import LEVELS
from game.storage.home import Home
from tests.party.couch_driver import choose, launch, press_cell, ready_up, seat_everyone


def lobby_of(rig, pads, game="Blend Off!"):
    plugged = launch(rig, pads)
    choose(rig, plugged[0], game)
    seat_everyone(rig, plugged)
    return plugged


def guests(rig):
    return rig.stage.lasting(Roster).present


def kinds(rig):
    return [guest.seat.kind for guest in guests(rig)]


def drop(rig, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    rig.step(2)


def test_four_pads_are_playing_within_twenty_seconds_and_four_presses_each(rig):
    pads = launch(rig, 4)
    presses = dict.fromkeys(pads, 0)

    def press(who, button, on):
        rig.reach(on)
        rig.step(90)  # a second and a half to take in each screen
        for pad in who:
            presses[pad] += 1
            rig.tap(pad, button)

    press(pads[:1], "a", TitleScene)
    press(pads[1:], "a", LobbyScene)
    press(pads, "a", LobbyScene)
    press(pads, "start", LessonScene)
    press(pads, "a", BriefingScene)
    match = rig.reach(MatchScene).match
    rig.until(lambda: match.legal(0))
    assert kinds(rig) == ["human"] * 4
    assert max(presses.values()) <= 4
    assert rig.stage.seconds < 20


def test_four_people_share_one_keyboard(rig):
    launch(rig, 0)
    confirms = ("E", "SLASH", "U", "LEFTBRACKET")
    rig.key("E")
    rig.reach(LobbyScene)
    rig.key(*confirms[1:], *confirms)
    rig.reach(LessonScene)
    rig.key("ESCAPE")
    rig.reach(BriefingScene)
    rig.key(*confirms)
    assert rig.reach(MatchScene).lineup.devices == rig.stage.devices.keyboards
    assert not rig.stage.devices.roomy


def test_the_mouse_alone_starts_a_game_of_turns(rig):
    launch(rig, 0)

    def click(text):
        rig.click(next(piece for piece in rig.written() if piece.text == text).area.center)

    click("Kittens in a Blender")
    rig.reach(LobbyScene)
    click("Press to join")  # Pointing at the free stool shows its other choice.
    click("Share with me")
    click("Ready?")
    rig.reach(LessonScene)
    rig.click((1850, 38))
    rig.reach(BriefingScene)
    rig.click((900, 500))
    first, second = rig.reach(MatchScene).lineup.people
    assert first.device is second.device


def test_people_who_share_a_pad_are_warned_and_keep_their_places_in_a_game_without_turns(rig):
    (pad,) = lobby_of(rig, 1)
    press_cell(rig, pad, "Share with me")
    assert "Blend Off! needs 2 pads, phones or sets of keys. You have 1." in rig.words()
    both = guests(rig)
    press_cell(rig, pad, "Ready")
    table = rig.reach(UpNextScene).lineup
    assert (table.guests, table.stranded) == (both, both[1:])
    rig.tap(pad, "a")
    assert rig.stage.arriving is None
    rig.key("E")
    choose(rig, pad, "Start")
    assert rig.reach(LessonScene)
    assert [guest.device.types for guest in both] == [False, True]


def test_one_person_alone_gets_an_easy_bot(rig):
    ready_up(rig, lobby_of(rig, 1))
    assert kinds(rig) == ["human", "easy"]


def test_colour_bots_helps_mode_and_house_rules_all_reach_the_match(rig):
    pads = first, second = lobby_of(rig, 2)
    press_cell(rig, first, "Red")
    press_cell(rig, second, "Add a bot")
    press_cell(rig, second, "Easy bot")
    press_cell(rig, first, "Way to play")
    choose(rig, first, "The Race")
    press_cell(rig, second, "Helps")
    choose(rig, second, "Second wild")
    rig.tap(second, "b")
    press_cell(rig, first, "House rules")
    choose(rig, first, "Special Orders")
    rig.tap(first, "b")
    setup = ready_up(rig, pads).match.setup
    assert (setup.game, setup.options["specials"]) == ("race", "off")
    assert [(seat.kind, seat.colour, seat.assists) for seat in setup.seats] == [
        ("human", "yellow", ()),
        ("human", "blue", ("second-wild",)),
        ("normal", "red", ()),
    ]
    rig.stage.home.flush()
    reopened = Home(rig.stage.home.folder)
    assert reopened.settings.options["race"]["specials"] == "off"
    reopened.close()


def test_a_person_takes_a_bots_place_and_a_ninth_guest_is_told_why_not(rig):
    first, *_ = lobby_of(rig, 3)
    press_cell(rig, first, "Add a bot")
    rig.tap(rig.plug(), "a")
    assert kinds(rig) == ["human"] * 4
    assert len({guest.seat.colour for guest in guests(rig)}) == 4
    rig.key("E", "SLASH", "U", "LEFTBRACKET")
    assert len({guest.name for guest in guests(rig)}) == 8
    rig.tap(rig.plug(), "a")
    assert len(guests(rig)) == 8
    assert "The bar holds 8 guests." in rig.words()


def test_a_seat_whose_pad_left_waits_and_goes_to_the_next_to_press(rig):
    first, second = lobby_of(rig, 2)
    second.unplug()
    rig.tap(first, "a")
    rig.step(300)
    assert "Press to take this place" in rig.words()
    rig.key("E")
    assert [guest.device.types for guest in guests(rig)] == [False, True]


def test_leaving_the_last_seat_and_backing_out_returns_to_the_title(rig):
    (pad,) = lobby_of(rig, 1)
    rig.tap(pad, "b")
    assert kinds(rig) == []
    rig.tap(pad, "b")
    assert rig.reach(TitleScene)


def test_two_pads_and_the_keyboard_make_up_names_at_the_same_time(rig):
    first, second = lobby_of(rig, 2)
    rig.key("E")
    for pad in (first, second):
        press_cell(rig, pad, "Name")
        press_cell(rig, pad, "New name")
    rig.key("W", "E", "E")
    rig.tap(first, "start")
    assert rig.stage.home.history.profiles() == [], "an empty name is refused"
    for mine, theirs in ("AJ", "BO", "CE"):
        press_cell(rig, first, mine)
        press_cell(rig, second, theirs)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="é"))
    rig.tap(first, "b", "start")
    press_cell(rig, second, "Face")
    press_cell(rig, second, "Done")
    rig.key("RETURN")
    assert [guest.name for guest in guests(rig)] == ["Ab", "Joe", "ééé"]
    assert guests(rig)[1].seat.avatar == "avatars/toucan"
    profiles = {profile.id for profile in rig.stage.home.history.profiles()}
    assert {guest.seat.profile for guest in guests(rig)} == profiles
    assert not rig.stage.devices.typing


def test_a_profile_is_typed_by_keyboard_and_can_be_deleted(rig):
    (pad,) = launch(rig)
    choose(rig, pad, "Players")
    choose(rig, pad, "New profile")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Zoë'); DROP--x"))
    rig.step()
    rig.key("BACKSPACE", "RETURN")
    assert [profile.name for profile in rig.stage.home.history.profiles()] == ["Zoë'); DROP--"]
    for label in ("Zoë", "Delete", "Yes"):
        choose(rig, pad, label)
    assert rig.stage.home.history.profiles() == []


def test_a_dropped_deck_is_kept_and_played(rig, tmp_path):
    pads = lobby_of(rig, 1)
    path = tmp_path / "Mine.TOML"
    text = (LEVELS / "decks" / "classic.toml").read_text("utf-8")
    path.write_text(
        text.replace("Sweet Nirvana", "Crème de la Crème"), encoding="cp1252", errors="replace"
    )
    drop(rig, path)
    path.unlink()
    assert "Crème de la Crème" in str(ready_up(rig, pads).match.setup.content)


def test_a_faulty_deck_is_refused_with_its_file_card_and_cause(rig, tmp_path, data_folder):
    (pad,) = lobby_of(rig, 1)
    path = tmp_path / "typo.toml"
    text = (LEVELS / "decks" / "classic.toml").read_text("utf-8")
    path.write_text(text.replace('"strawberry"', '"strawbery"', 1), encoding="utf-8")
    drop(rig, path)
    assert all(part in rig.words() for part in ("typo.toml", "Sunset Swirl", 'mean "strawberry"'))
    assert rig.stage.home.decks.list() == []

    (data_folder / "decks").mkdir(parents=True, exist_ok=True)
    shutil.copy(path, data_folder / "decks")
    rig.until(lambda: not rig.app.notices.text)
    press_cell(rig, pad, "Usual deck")
    choose(rig, pad, "typo.toml")
    assert "Sunset Swirl" in rig.words()
    assert rig.stage.settings.decks == {}


def test_left_alone_the_title_shows_bots_playing_until_a_press(rig):
    (pad,) = launch(rig)
    demo = rig.reach(DemoScene)
    rig.until(lambda: any(entry.action for entry in demo.live.log))
    rig.tap(pad, "x")
    rig.reach(TitleScene)
    assert not rig.stage.home.autosave.exists


def test_someone_who_leaves_and_joins_again_is_who_they_were(rig):
    profile = rig.stage.home.history.add_profile("Wes", "avatars/pig")
    first, _ = lobby_of(rig, 2)
    press_cell(rig, first, "Name")
    press_cell(rig, first, "Wes")
    wes = guests(rig)[0]
    assert wes.seat.profile == profile.id
    rig.tap(first, "b")
    assert wes not in guests(rig)
    rig.tap(first, "a")
    assert guests(rig)[1] is wes
    assert str(rig.scene.cursor(wes.device).label) == "Ready?"


def test_guests_stay_who_they_are_from_one_game_to_another(rig):
    first, second = lobby_of(rig, 2)
    press_cell(rig, second, "Small child")
    before = [(guest, guest.seat, guest.device) for guest in guests(rig)]
    press_cell(rig, first, "Back")
    rig.reach(TitleScene)
    choose(rig, second, "Kittens")
    rig.reach(LobbyScene)
    assert [(guest, guest.seat, guest.device) for guest in guests(rig)] == before
    assert [guest.child for guest in guests(rig)] == [False, True]


def test_only_the_seat_that_opened_its_own_menu_steers_it(rig):
    first, second = lobby_of(rig, 2)
    press_cell(rig, first, "Helps")
    helps = rig.scene
    rig.tap(second, "dpdown", "a", "b")
    assert (rig.scene, helps.menu.index) == (helps, 0)
    first.unplug()
    rig.tap(second, "b")
    assert guests(rig)[0].seat.assists == ()


def test_a_night_shows_its_deck_and_house_rules_that_differ_between_its_games(rig):
    rig.stage.settings.options = {"blend-off": {"specials": "off"}}
    rig.stage.settings.decks = {"blend-off": "little-sips.toml"}
    (pad,) = launch(rig)
    for label in ("Party night", "Quick night"):
        choose(rig, pad, label)
    rig.reach(LobbyScene)
    rig.step(60)
    rig.tap(pad, "dpup", "dpup")
    assert "Little Sips" in rig.words()
    press_cell(rig, pad, "House rules")
    assert str(rig.scene.menu.current.value()) == "Mixed"
    rig.tap(pad, "a")
    assert str(rig.scene.menu.current.value()) == "On"


def test_a_night_of_games_with_no_options_offers_no_house_rules(rig, monkeypatch):
    (pad,) = launch(rig)
    choose(rig, pad, "Party night")
    rig.reach(MenuScene)
    rig.tap(pad, "a")
    lobby = rig.reach(LobbyScene)
    device = rig.stage.devices.pads[0]
    assert "House rules" in [str(cell.label) for cell in lobby.reach(device)]
    plain = [replace(game, options=()) for game in lobby.programme.games_ahead]
    monkeypatch.setattr(type(lobby.programme), "games_ahead", plain)
    rig.step()
    assert "House rules" not in [str(cell.label) for cell in lobby.reach(device)]

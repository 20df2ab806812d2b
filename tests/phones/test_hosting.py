"""Phones in a night: who they belong to, and what happens when one is missing."""

from game.party.model.night import Night
from game.party.model.playlists import own_playlist
from game.party.model.series import Series
from game.party.navigation import flow_for
from game.party.phones.invitation import InvitationScene
from game.party.play.briefing import BriefingScene
from game.party.play.pause import PauseScene
from game.party.play.unscored import LessonScene
from game.party.play.up_next import UpNextScene
from tests.party.couch_driver import choose, launch
from tests.phones.room import Room
from tests.rig import Rig


def begin(room, programme):
    flow_for(room.rig.stage, programme).begin()
    room.until(lambda: room.rig.stage.arriving is None and room.rig.app.curtain.open)
    return room.rig.scene


def claim(room, pad, guest):
    client = room.call()
    room.touch(client, "other")
    room.touch(client, f"guest {guest.id}")
    room.answer(pad, "Yes")
    room.rig.step(2)


def test_a_name_typed_on_a_phone_finds_its_profile(room):
    history = room.rig.stage.home.history
    profile = history.add_profile("Zoë", "avatars/pig")
    history.note_lessons(profile.id, ["kittens"])
    room.lobby()
    room.touch(client := room.call(), "go", text="zoë")
    room.until(lambda: client.page["heading"] == "Zoë")
    assert room.guest("Zoë").seat.profile == profile.id
    assert not room.guest("Zoë").is_new_to("kittens")


def test_a_guest_who_left_comes_back_on_another_phone_as_themselves(room):
    pad = room.lobby()
    room.join("Al")
    room.roster.leave(al := room.guest("Al"))
    claim(room, pad, al)
    assert al.present and al.device.has_screen


def test_someone_short_of_a_pad_plays_on_their_phone(room):
    pad = room.lobby()
    sharer = room.roster.add_person(room.roster.people[0].device, "Al")
    scene = begin(room, Series(room.roster, "race"))
    assert scene.lineup.stranded == [sharer]
    choose(room.rig, pad, "Use phones")
    room.rig.reach(InvitationScene)
    claim(room, pad, sharer)
    assert sharer.device.has_screen and not scene.lineup.stranded


def test_the_table_goes_on_without_a_phone_that_has_gone_home(room):
    pad = room.lobby()
    room.doze(room.join("Al"), "Al")
    room.roster.people[0].lessons = None
    series = Series(room.roster, "race")
    assert isinstance(begin(room, series), UpNextScene)
    assert "Wake the phone" in room.rig.words()
    choose(room.rig, pad, "Go on without Al")
    room.rig.reach(BriefingScene)
    assert [guest.is_bot for guest in series.lineup.guests] == [False, True]


def test_nobody_is_asked_to_tip_the_winner_of_a_team_game(room):
    room.lobby()
    clients = {name: room.join(name) for name in ("Al", "Bo", "Cy", "Di", "Ed")}
    night = Night(room.roster, own_playlist(["rush-hour"]))
    begin(room, night)
    client = next(clients[guest.name] for guest in night.waiting if guest.plays_by_phone)
    room.until(lambda: any(key.startswith("standing") for key in client.keys))
    assert not any(key.startswith("tip") for key in client.keys)


def test_a_lesson_never_lends_one_phone_to_another_s_seat(room):
    room.lobby()
    room.roster.leave(room.roster.people[0])
    _, bo = room.join("Al"), room.join("Bo")
    lesson = begin(room, Series(room.roster, "kittens"))
    assert isinstance(lesson, LessonScene)
    room.doze(bo, "Bo")
    assert [each.device for each in lesson.table.players[:2]] == [room.guest("Al").device, None]


def test_the_corner_of_a_lesson_s_page_says_that_it_skips(room):
    room.lobby()
    room.roster.leave(room.roster.people[0])
    client = room.join("Al")
    begin(room, Series(room.roster, "rush-hour"))
    room.until(lambda: "roll" in client.keys)
    assert client.page["corner"]["label"] == "Skip"
    client.press("start")
    room.until(lambda: isinstance(room.rig.scene, BriefingScene))


def test_after_continue_the_pause_leads_to_phones_first(patient, data_folder):
    with Rig(data_folder) as rig:
        Room(rig).play("race", "Al", pads=1)
        rig.step(60)
    with Rig(data_folder) as rig:
        (pad,) = launch(rig)
        choose(rig, pad, "Continue")
        pause = rig.reach(PauseScene)
        assert str(pause.menu.current.label) == "Use phones"
        rig.tap(pad, "a")
        assert "Al was playing by phone" in rig.words()

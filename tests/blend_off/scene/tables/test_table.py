"""Whole matches on screen."""

import math
from itertools import pairwise

import pytest

from game.blend_off.rules.fruit import FACES, fits
from game.blend_off.scene import PRESENTATIONS
from game.blend_off.scene.dice import cube
from game.blend_off.scene.junior.layout import lay_out_junior
from game.blend_off.scene.race.layout import lay_out_race
from game.blend_off.scene.station.jar import INSIDE
from game.blend_off.scene.tables.layout import lay_out
from game.core.setup import Colour, Seat
from game.registry import find_game
from game.stage.draw.look import SCREEN, box
from tests.blend_off.scene.pad_player import PadPlayer
from tests.blend_off.scene.seating import lettering, seat_table
from tests.fresh import bounds

LITTLE = find_game("blend-off").decks / "little-sips.toml"
LAYOUTS = {"blend-off": lay_out, "race": lay_out_race, "junior": lay_out_junior}
FAST = {"speed": "fast"}


def check_bodies(sitting):
    table, view = sitting.table, sitting.view
    for display, station in zip(table.stations, view.seats, strict=True):
        for jar, blender in zip(display.jars, station.blenders, strict=True):
            assert jar.fruit == blender.fruit
            (left, top), (right, _), _, (foot, bottom) = (jar.plan.at(*at) for at in INSIDE)
            for body in jar.bodies:
                x, y = body.position
                narrowing = (foot - left) * (y - top) / (bottom - top)
                assert top < y < bottom
                assert left + narrowing < x < right - narrowing
    if view.turn:
        landed = zip(table.tray.dice, () if view.turn.tumbling else view.turn.dice, strict=False)
        trays = [table.tray]
    else:
        trays = [seat.tray for seat in table.play.seats]
        landed = [
            (tray.dice[0], station.die.face)
            for tray, station in zip(trays, view.seats, strict=True)
            if station.die and station.die.outcome
        ]
    for die, face in landed:
        assert die.pose == cube.resting(face)
    for tray in trays:
        assert all(tray.felt.collidepoint(die.body.position) for die in tray.dice)


@pytest.mark.parametrize(
    ("key", "kinds"),
    [
        ("blend-off", ["hard", "easy", "normal", "hard"]),
        ("showdown", ["hard", "hard"]),
        ("race", ["hard", "hard", "hard"]),
        ("showdown-race", ["hard", "hard"]),
        ("junior", ["hard", "hard"]),
        ("rush-hour", ["easy", "easy"]),
    ],
)
def test_a_match_with_no_devices_stays_true_to_the_rules_and_legible(rig, key, kinds):
    sitting = seat_table(rig, key, kinds, deck=LITTLE, options=FAST, assists=("second-wild",))
    served = 0
    while not sitting.table.finished:
        sitting.update()
        if sitting.match.tick % 7 == 0:
            check_bodies(sitting)
        filled = sum(len(station.filled) for station in sitting.view.seats)
        if filled >= served + 5:
            served = filled
            rig.step(12)
            rig.check_text()
    assert served
    rig.check_text()
    if "race" not in key:
        assert {str(score) for score in sitting.match.result.scores} <= set(
            rig.words().split(" | ")
        )


@pytest.mark.parametrize("key", ["blend-off", "race", "junior", "rush-hour"])
def test_a_table_built_mid_match_shows_what_the_old_one_did(rig, key):
    sitting = seat_table(rig, key, ["hard"] * 4, options=FAST)

    def busy():
        seats = sitting.view.seats
        return any(s.blending for s in seats) and any(s.filled for s in seats)

    while not busy():
        sitting.match.step(sitting.bots.moves())
    sitting.rebuild()
    check_bodies(sitting)
    words = rig.words()
    if key == "race":
        for racer, station in zip(sitting.table.racers, sitting.view.seats, strict=True):
            slips, mix = racer.board.slips, station.blenders[0].fruit
            claimed = station.blending and station.blending.order
            orders = [order for order in station.orders if claimed in (None, order.id)]
            makeable = [order for order in orders if fits(mix, order.recipe)]
            assert racer.board.spoilt == (not makeable)
            shown = sorted(sorted(slip.need.recipe) for slip in slips)
            assert shown == sorted(sorted(order.recipe) for order in makeable or orders)
    elif key == "rush-hour":
        assert set(sitting.table.queue.waiting) == {order.id for order in sitting.view.orders}
    elif key == "junior":
        assert all(sitting.table.rail.area(order.id) for order in sitting.view.orders)
    else:
        assert all(order.name in words for order in sitting.view.orders)
    for _ in range(90):
        sitting.update()
        check_bodies(sitting)


@pytest.mark.parametrize(("key", "rival"), [("blend-off", "normal"), ("race", "normal")])
def test_a_good_player_wins_with_pad_buttons_alone(rig, key, rival):
    rig.draw_every = 200
    sitting = seat_table(rig, key, ["human", rival], deck=LITTLE, options=FAST, assists=("hint",))
    player = PadPlayer(rig.pads[0], 0)
    rig.until(lambda: player.act(sitting.match) or sitting.table.finished, 9000)
    assert sitting.match.result.winners == (0,)
    assert rig.pads[0].rumbles


@pytest.mark.parametrize("large", [False, True])
def test_a_crowded_table_says_why_each_seat_is_stopped(rig, large):
    names = ("Wolfgang Amadeus Mozart", "<b>Ünï</b>", "Zoë", "Sam")
    long = "Crème brûlée <i>à gogo</i> & friends"
    specials = [{"add": "banana"}, {"hold": 2}, {"add": "orange"}, {"add": "mango"}]
    cards = [*specials, {"name": long, "fruit": ["blueberry"] * 3}]
    cards += [{"add": "orange"}, {"hold": 1}, {"name": "Huge", "fruit": ["mango"] * 7}] * 4
    scenario = {"cards": cards, "rolls": ["strawberry"], "supply": 8}
    rig.stage.settings.large_text = large
    rig.stage.apply_settings(save=False)
    rig.stage.devices.roomy = False
    sitting = seat_table(
        rig, "blend-off", ["human"] * 4, pads=False, names=names, scenario=scenario,
        assists=("spill", "hint"),
    )  # fmt: skip
    sitting.match.skip()
    rig.step(2)
    rig.key("S", "DOWN", "H", "LEFTBRACKET")
    rig.step(30)
    rig.key("LEFT", "U")
    rig.step(30)
    words = rig.words()
    assert "Blunderer!" in lettering(rig)
    for said in ("Fits no order", "False call!"):
        assert said in words
    rig.check_text(may_cut=(long, names[0]))


def test_a_solo_challenge_shows_its_clock(rig):
    scenario = {"blenders": 1, "time_limit": 2, "rolls": ["banana"]}
    sitting = seat_table(rig, "blend-off", ["human"], scenario=scenario)
    assert "0:02" in rig.words()
    sitting.match.skip()
    rig.tap(rig.pads[0], "a")
    rig.step(30)
    rig.tap(rig.pads[0], "rightshoulder")
    assert sitting.view.seats[0].blenders[0].fruit == ("banana",)
    rig.until(lambda: sitting.match.result)
    rig.step(70)
    assert "Time's up!" in lettering(rig)
    rig.check_text()


def test_a_tiebreak_is_announced_and_played(rig):
    sitting = seat_table(rig, "blend-off", ["human"] * 3, pads=False)
    while not sitting.view.tied:
        sitting.match.skip()
        sitting.update()
    rig.step(6)
    assert "Tiebreak!" in lettering(rig)
    rig.until(lambda: sitting.view.phase == "tiebreak")
    rig.step(60)
    assert "first to blend wins" in rig.words()
    rig.check_text()


@pytest.mark.parametrize(("calm", "places"), [(True, 1), (False, 4)])
def test_a_blender_shakes_unless_motion_is_reduced(rig, monkeypatch, calm, places):
    rig.stage.settings.reduced_motion = calm
    sitting = seat_table(rig, "blend-off", ["hard"], scenario={"blenders": 1})
    while not sitting.view.seats[0].blending:
        sitting.update()
    seen = set()
    monkeypatch.setattr(
        rig.stage.canvas,
        "sprite",
        lambda art, at, *_, **__: art == "bar/jar-front" and seen.add(at),
    )
    for _ in range(8):
        sitting.update()
        rig.app.draw()
    assert len(seen) == places


def test_a_die_turns_onto_its_face_without_a_jump():
    for old in FACES:
        for new in FACES:
            poses = (cube.resting(old), *cube.tumble(old, new, 54))
            assert (poses[0].face, poses[-1].face) == (old, new)
            for one, other in pairwise(poses):
                cosine = abs(one.turn.after(other.turn.undone).w)
                assert math.degrees(2 * math.acos(min(1, cosine))) < 46


@pytest.mark.parametrize("key", ["blend-off", "race", "junior"])
def test_stations_never_overlap_and_grow_where_there_is_room(key):
    game, jars = find_game(key), {}
    for count in (1, 2, 3, 4):
        seats = [Seat("hard", colour) for colour in list(Colour)[:count]]
        view = game.start(game.set_up(seats, 1, scenario={"clocks": True})).view(0)
        stations = LAYOUTS[key](view).stations
        areas = [station.area for station in stations]
        for station in stations:
            assert SCREEN.contains(station.area)
            assert len(station.area.collidelistall(areas)) == 1
            # In Junior, the blenders of whoever is playing go up to the dice.
            home = SCREEN if key == "junior" and station is stations[0] else station.area
            assert all(home.contains(jar.area) for jar in station.jars)
        jars[count] = stations[0].jars[0].scale
    if key == "junior":
        assert jars[4] > 1.5 * stations[1].jars[0].scale
    else:
        assert jars[2] > jars[4]


def test_every_show_has_pictures_and_at_most_eight_controls(rig):
    seat, devices = Seat("human", Colour.RED, assists=("spill",)), rig.stage.devices
    devices.roomy = False
    area = box(SCREEN.center, 500, 300)
    for show in PRESENTATIONS.values():
        controls = show.controls(devices.keyboards[0], seat)
        assert len(controls) <= 8
        assert all(devices.keyboards[0].has(b) for control in controls for b in control.buttons)
        for picture in (show.cover, *(step.picture for step in show.steps)):
            drawn = bounds(picture, area)
            assert area.inflate(8, 8).collidepoint(drawn.bottomright)
            assert drawn.w > area.w / 2


@pytest.mark.parametrize("key", PRESENTATIONS)
def test_every_table_can_be_warmed(rig, key):
    rig.warms = True
    rig.play(key, ["hard", "hard"])
    rig.check_text()

"""Buttons become actions, through SDL's own events."""

import pytest

from game.blend_off.rules.actions import Blend, Call, Dump, Pour, Roll, Spill, Take, Throw
from game.blend_off.scene.controls.real_time import ARMED, BUFFER, LATE, SPILL_HOLD
from tests.blend_off.scene.seating import seat_table

ORDERS = [
    {"name": "Pair", "fruit": ["banana", "mango"]},
    {"name": "Trio", "fruit": ["orange", "orange", "strawberry"]},
] * 3


def start(rig, *rolls, seats=2, supply=4, roomy=False, **more):
    scenario = {"cards": ORDERS, "rolls": list(rolls), "supply": supply}
    rig.draw_every = 10_000
    rig.stage.devices.roomy = roomy
    sitting = seat_table(rig, "blend-off", ["human"] * seats, scenario=scenario, **more)
    sitting.match.skip()
    rig.step(2)
    return sitting


def die(sitting, seat=0):
    return sitting.view.seats[seat].die


def mixes(sitting, seat=0):
    return [blender.fruit for blender in sitting.view.seats[seat].blenders]


def wait_for_die(rig, sitting, seat=0):
    rig.until(lambda: sitting.match.tick > die(sitting, seat).ready + 1)


def roll(rig, sitting, *then, seat=0):
    rig.tap(rig.pads[seat], "a")
    wait_for_die(rig, sitting, seat)
    rig.tap(rig.pads[seat], *then)


def roll_key(rig, sitting, *then):
    rig.key("S")
    wait_for_die(rig, sitting)
    rig.key(*then)


def test_each_pad_button_does_its_job(rig):
    sitting = start(rig, "banana", "mango", "orange")
    pad = rig.pads[0]
    roll(rig, sitting, "leftshoulder")
    roll(rig, sitting, "rightshoulder", "x", "y")
    rig.until(lambda: sitting.view.seats[0].stars)
    roll(rig, sitting, "rightshoulder")
    pad.trigger("right", 1)
    rig.step(2)
    rig.tap(pad, "b")
    assert sitting.actions() == [
        Roll(), Take(0), Roll(), Take(1), Pour(0), Blend(), Roll(), Take(1), Dump(1), Call(),
    ]  # fmt: skip
    assert not any(entry.refused for entry in sitting.entries)


def test_four_people_on_one_keyboard_act_on_the_same_tick(rig):
    sitting = start(rig, "banana", seats=4, pads=False)
    for keys in (("S", "DOWN", "H", "SEMICOLON"), ("A", "RIGHT", "G", "APOSTROPHE")):
        for key in keys:
            rig.post_key(key, down=True)
        rig.step(30)
    assert [mixes(sitting, seat).index(("banana",)) for seat in range(4)] == [0, 1, 0, 1]
    assert len({entry.tick for entry in sitting.entries if entry.action}) == 2


@pytest.mark.parametrize(
    ("keys", "roomy", "action"),
    [
        (("Q", "A"), False, Dump(0)),
        (("Q", "D"), False, Dump(1)),
        (("Q", "Q"), False, Pour(1)),
        (("Q", "E"), False, Spill()),
        (("Q", "S"), False, Roll()),
        (("W",), False, Blend()),
        (("E",), False, Call()),
        (("Z",), True, Dump(0)),
        (("C",), True, Dump(1)),
        (("X",), True, Pour(1)),
        (("F", "F"), True, Spill()),
        (("SPACE",), True, Roll()),
    ],
)
def test_keys_need_no_chord_and_no_hold(rig, keys, roomy, action):
    sitting = start(rig, "banana", pads=False, roomy=roomy, assists=("spill",))
    roll_key(rig, sitting, "A", *keys)
    assert sitting.actions()[2:] == [action]


def test_the_dump_key_stops_waiting(rig):
    sitting = start(rig, "banana", pads=False)
    roll_key(rig, sitting, "Q")
    rig.step(ARMED)
    rig.key("A")
    assert mixes(sitting) == [("banana",), ()]


def test_dump_then_call_with_no_spill_card_is_not_a_false_call(rig):
    sitting = start(rig, pads=False)
    rig.key("Q", "E")
    assert sitting.actions() == []


def test_spill_needs_a_hold_on_a_pad(rig):
    sitting = start(rig, assists=("spill",))
    rig.tap(rig.pads[0], "back")
    rig.step(SPILL_HOLD)
    assert sitting.actions() == []
    rig.pads[0].press("back")
    rig.step(2 * SPILL_HOLD + 2)
    assert sitting.actions() == [Spill()]


@pytest.mark.parametrize(("early", "rolls"), [(BUFFER - 1, 2), (BUFFER + 3, 1)])
def test_only_a_slightly_early_roll_is_kept(rig, early, rolls):
    sitting = start(rig)
    rig.tap(rig.pads[0], "a")
    ready = die(sitting).ready
    rig.until(lambda: sitting.match.tick == ready - early)
    rig.tap(rig.pads[0], "a")
    rig.step(40)
    assert [entry.tick for entry in sitting.entries if entry.action][1:] == [ready][: rolls - 1]


def test_mashing_roll_gains_nothing(rig):
    sitting = start(rig)
    for _ in range(120):
        rig.pads[0].tap("a")
        rig.step()
    ticks = [entry.tick for entry in sitting.entries if entry.action]
    usual = die(sitting).ready - die(sitting).rolled
    assert ticks == list(range(ticks[0], ticks[0] + 120, usual))


def test_a_take_is_never_carried_across_a_landing(rig):
    sitting = start(rig, "banana")
    rig.tap(rig.pads[0], "a")
    rig.until(lambda: sitting.match.tick == die(sitting).lands)
    rig.tap(rig.pads[0], "leftshoulder")
    rig.step(20)
    assert sitting.actions() == [Roll()]


def test_a_waiting_roll_does_not_throw_away_the_fruit_being_taken(rig):
    sitting = start(rig, "banana")
    rig.tap(rig.pads[0], "a")
    rig.until(lambda: sitting.match.tick == die(sitting).ready - 2)
    rig.tap(rig.pads[0], "a", "leftshoulder")
    assert sitting.actions() == [Roll(), Take(0), Roll()]


def test_tapping_blend_all_through_a_blend_spares_the_other_blender(rig):
    sitting = start(rig, "orange", "banana", "mango")
    for bumper in ("rightshoulder", "leftshoulder", "leftshoulder"):
        roll(rig, sitting, bumper)
    rig.tap(rig.pads[0], "y")
    while sitting.view.seats[0].blending:
        rig.pads[0].tap("y")
        rig.step()
    rig.step(20)
    assert mixes(sitting) == [(), ("orange",)]


@pytest.mark.parametrize("way", [-1, 1])
def test_a_flick_throws_the_die_that_way(rig, way):
    sitting = start(rig)
    tray = sitting.table.play.seats[0].tray
    body = tray.dice[0].body
    body.position = tray.felt.center  # From an end it would bounce straight back.
    rig.pads[0].stick("right", way, 0)
    rig.step()
    assert sitting.actions() == [Roll()]
    assert body.velocity.normalized().x == pytest.approx(way)


def test_the_wheel_starts_on_a_useful_fruit(rig):
    sitting = start(rig, "banana", "any")
    roll(rig, sitting, "leftshoulder")
    roll(rig, sitting)
    wheel = sitting.table.play.seats[0].controls.wheel
    assert wheel.chosen in ("mango", "orange", "strawberry")


def test_the_stick_points_on_the_wheel_and_the_d_pad_steps(rig):
    sitting = start(rig, "any")
    pad = rig.pads[0]
    roll(rig, sitting)
    pad.stick("left", 0, -1)
    rig.step(2)
    pad.stick("left", 0, 0)
    rig.tap(pad, "dpright", "dpright", "dpright", "dpleft", "rightshoulder")
    assert mixes(sitting) == [(), ("strawberry",)]


def test_blend_and_call_turn_the_wheel_on_a_keyboard(rig):
    sitting = start(rig, "any", pads=False)
    roll_key(rig, sitting)
    wheel = sitting.table.play.seats[0].controls.wheel
    first = wheel.choices.index(wheel.chosen)
    rig.key("E", "E", "E", "W", "A")
    assert sitting.actions() == [Roll(), Take(0, wheel.choices[(first + 2) % 5])]


def test_a_late_blend_or_call_key_does_no_harm_as_the_wheel_opens_or_closes(rig):
    sitting = start(rig, "any", pads=False)
    rig.key("S")
    rig.until(lambda: sitting.table.play.seats[0].controls.wheel)
    useful = sitting.table.play.seats[0].controls.wheel.chosen
    rig.key("W", "W", "E", "A", "W", "E")
    assert sitting.actions() == [Roll(), Take(0, useful)]
    rig.step(LATE)
    rig.key("E")
    assert sitting.actions()[-1] == Call()


def test_a_bumper_throws_the_cheese_at_the_blender_with_the_missing_fruit(rig):
    sitting = start(rig, "banana", "banana", supply=2)
    roll(rig, sitting, "leftshoulder")
    roll(rig, sitting, "rightshoulder", seat=1)
    roll(rig, sitting, "leftshoulder")
    assert sitting.actions()[-1] == Throw(1, 1)
    assert mixes(sitting, 1) == [(), ()]


@pytest.mark.parametrize(("assists", "face"), [(("hold-to-roll",), "mango"), ((), "blueberry")])
def test_hold_to_roll_stops_on_a_fruit_that_fits(rig, assists, face):
    sitting = start(rig, "blueberry", "blueberry", "mango", "blueberry", assists=assists)
    rig.pads[0].press("a")
    rig.step(200)
    assert die(sitting).face == face
    assert len(sitting.actions()) == (3 if assists else 1)


@pytest.mark.parametrize("button", ["a", "b", "x", "y", "leftshoulder", "rightshoulder"])
def test_a_press_shows_in_the_next_frame(rig, button):
    sitting = start(rig, "banana")
    roll(rig, sitting, "leftshoulder")
    roll(rig, sitting)
    rig.step(200)
    canvas, area = rig.stage.canvas, sitting.table.layout.stations[0].area

    def station():
        rig.step()
        rig.app.draw()
        corner, far = canvas.to_pixels(area.topleft), canvas.to_pixels(area.bottomright)
        part = canvas.surface.subsurface(corner, (far[0] - corner[0], far[1] - corner[1]))
        return part.copy().get_buffer().raw

    before = station()
    assert station() == before
    rig.pads[0].tap(button)
    assert station() != before

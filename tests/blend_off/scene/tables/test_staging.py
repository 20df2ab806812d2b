"""What the table shows, and when."""

from collections import Counter
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from game.blend_off.rules.actions import Blend, Call, Dump, Roll, Spill, Take, Throw
from game.blend_off.scene.controls.familiarity import HESITATION
from game.blend_off.scene.controls.keycaps import paint_rail
from game.blend_off.scene.moments import shouts
from game.blend_off.scene.moments.mishap_art import Flood, Holler
from game.blend_off.scene.orders.tickets import TAB_HEIGHT, star_place
from game.blend_off.scene.station.jar import fruit_size
from game.blend_off.scene.station.pour import POUR
from game.blend_off.scene.station.rays import Rays
from game.stage.cast.customers import CustomerArm
from game.stage.cast.head import Mess
from game.stage.draw.look import SCREEN, box
from game.stage.ui.prompts import GLYPH
from tests.blend_off.scene.crowded import LONG_NAME, act, fill, roll_for, wait
from tests.blend_off.scene.pad_player import PadPlayer
from tests.blend_off.scene.seating import lettering, seat_table

PAIR = ("banana", "mango")
MOST_TEXT = 31


def start(rig, seats=4, *, orders=9, **more):
    rig.draw_every = 10_000
    cards = [{"name": "Pair", "fruit": list(PAIR)}] * orders
    scenario = {"cards": cards, "rolls": ["any", "banana"] * 40, "supply": 2}
    sitting = seat_table(rig, "blend-off", ["human"] * seats, scenario=scenario, **more)
    sitting.match.skip()
    rig.step(50)
    return sitting


def shown(rig):
    """The art of the next frame that is not inside a cached picture, and where."""
    canvas = rig.stage.canvas
    with patch.object(canvas, "sprite") as sprite, patch.object(canvas, "cached"):
        sitting = rig.scene
        with canvas.frame():
            sitting.draw(canvas)
    return [call.args[:2] for call in sprite.call_args_list]


def holds_fruit(rig, jar):
    inside = jar.plan.area
    return any(art == "fruit/banana" and inside.collidepoint(at) for art, at in shown(rig))


def fruit_of(jar):
    return box(jar.centre, 150 * jar.scale, 250 * jar.scale)


def mess(sitting, seat):
    return sitting.table.stations[seat].character.actor.mess


def test_four_people_who_know_their_buttons_have_little_to_read(rig):
    rig.draw_every = 10_000
    sitting = seat_table(rig, "blend-off", ["human"] * 4, seed=3, options={"speed": "fast"})
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    counts = []
    while sitting.match.result is None:
        for player in players:
            player.act(sitting.match)
        rig.step()
        if sitting.match.tick % 17 == 0 and all(len(s.filled) > 1 for s in sitting.view.seats):
            counts.append(len(lettering(rig)) + len(rig.written()))
    assert len(counts) > 30
    assert max(counts) <= MOST_TEXT


@pytest.mark.parametrize("pads", [True, False])
def test_a_newcomer_is_shown_each_next_press(rig, pads):
    sitting = start(rig, 2, pads=pads)
    assert "Roll" in rig.words()
    roll_for(sitting, 0, "wild")
    wait(sitting, 1)
    assert {"Pick", "Take"} <= set(rig.words().split(" | "))
    fill(sitting, 0, 0, PAIR[:1])
    fill(sitting, 0, 1, PAIR[1:])
    assert "Pour" in rig.words()
    fill(sitting, 0, 0, PAIR[1:])
    assert "Blend!" in rig.words()


def test_a_known_prompt_goes_and_comes_back_for_someone_who_hesitates(rig):
    sitting = start(rig, 1)
    while len(sitting.actions()) < 6:
        rig.tap(rig.pads[0], "a")
    assert "Roll" not in rig.words()
    rig.step(HESITATION)
    assert "Roll" in rig.words()
    rig.tap(rig.pads[0], "a")
    assert "Roll" not in rig.words()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_tray_is_three_dice_wide_and_above_its_blenders(rig, seats):
    for seat in start(rig, seats).table.play.seats:
        assert seat.tray.felt.w >= 3 * seat.plan.edge
        assert all(seat.plan.tray.y < jar.plan.area.y for jar in seat.display.jars)


def test_a_die_crosses_its_tray_and_knocks_at_most_twice(rig):
    sitting = start(rig)
    seat = sitting.table.play.seats[0]
    knocks = Counter()
    with patch.object(rig.stage.sound, "play") as play:
        for throw in range(20):
            play.reset_mock()
            act(sitting, 0, Roll())
            xs = [sitting.update() or seat.die_place[0] for _ in range(40)]
            assert max(xs) - min(xs) > seat.plan.edge * (0.8 if throw else 0.5)
            knocks[sum(call.args[0] == "die-hit" for call in play.call_args_list)] += 1
    assert 1 <= max(knocks) <= 2


def test_a_drag_of_the_mouse_throws_the_die_its_way_and_as_hard(rig):
    sitting = start(rig, pads=False)
    tray, speeds = sitting.table.play.seats[1].tray, []
    for pull in (-220, 110):
        ends = [rig.stage.canvas.to_pixels(tray.area.move(x, 0).center) for x in (0, pull)]
        for kind, pos in zip((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), ends, strict=True):
            pygame.event.post(pygame.Event(kind, pos=pos, button=1))
            rig.step()
        speeds.append(tray.dice[0].strength)
        assert tray.dice[0].body.velocity.normalized().x == pytest.approx(pull / abs(pull))
        rig.step(50)
    assert sitting.actions(1) == [Roll()] * 2
    assert speeds[0] > 2 * speeds[1]


def test_the_same_refusal_does_not_nag(rig):
    start(rig)
    with patch.object(rig.stage.sound, "play") as play:
        rig.tap(rig.pads[0], *["leftshoulder"] * 8)
    assert [call.args[0] for call in play.call_args_list] == ["refuse"]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("blow", [Throw(3, 0), Spill()], ids=["cheese", "spill"])
def test_fruit_stays_in_its_jar_until_the_blow_lands(rig, blow, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig, assists=("spill",))
    fill(sitting, 2, 0, ["banana"])
    fill(sitting, 3, 0, ["banana"])
    roll_for(sitting, 0, "cheese")
    wait(sitting, 40)
    act(sitting, 0, blow, 20)
    jar = sitting.table.stations[3].jars[0]
    assert sitting.view.seats[3].blenders[0].fruit == ()
    assert holds_fruit(rig, jar)
    assert mess(sitting, 3) is None
    assert "Cheesed!" not in lettering(rig)
    wait(sitting, 50)
    assert not holds_fruit(rig, jar)
    assert mess(sitting, 3)


@pytest.mark.parametrize("blow", [Throw(3, 0), Spill()], ids=["cheese", "spill"])
def test_a_crate_refills_only_when_lost_fruit_lands_in_it(rig, blow):
    sitting = start(rig, assists=("spill",))
    fill(sitting, 3, 0, ["banana"] * 2)
    roll_for(sitting, 0, "cheese")
    act(sitting, 0, blow, 40)
    assert (sitting.view.supply["banana"], sitting.table.crates.counts["banana"]) == (2, 0)
    wait(sitting, 60)
    assert sitting.table.crates.counts["banana"] == 2


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_ticket_hangs_on_a_customer_and_each_bears_its_own_star(rig, seats):
    layout = start(rig, seats).table.layout
    hung = [ticket.inflate(0, 2 * TAB_HEIGHT) for ticket in layout.tickets]
    assert all(customer.inflate(-20, 0).collidelist(hung) < 0 for customer in layout.customers)
    assert all(ticket.contains(box(star_place(ticket), 50, 50)) for ticket in layout.tickets)


def test_a_ready_jar_marks_its_order_with_the_shape_of_its_seat(rig):
    sitting = start(rig)
    fill(sitting, 2, 0, PAIR)
    wait(sitting, 20)
    ticket = sitting.table.rail.area(sitting.view.seats[2].blenders[0].match).inflate(0, 40)
    marks = [art for art, at in shown(rig) if ticket.collidepoint(at) and "seat-" in str(art)]
    assert marks == ["icons/seat-yellow"]


@pytest.mark.parametrize("name", ["Aunt Mabel's Midsummer Punch", LONG_NAME])
def test_a_long_order_name_takes_more_lines_and_is_not_cut(rig, name):
    cards = [{"name": name, "fruit": list(PAIR)}] * 9
    seat_table(rig, "blend-off", ["human"] * 4, scenario={"cards": cards}).match.skip()
    rig.step(50)
    rig.check_text()


@pytest.mark.parametrize("calm", [False, True])
def test_everyone_caught_gets_their_own_blow(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig)
    for seat in (1, 3):
        fill(sitting, seat, 0, ["orange"])
    act(sitting, 0, Call(), 2)
    assert not lettering(rig)
    assert "Fits no order" not in rig.words()
    shakes = [sitting.update() or sitting.table.stations[3].shake for _ in range(30)]
    assert [mess(sitting, seat) for seat in range(4)] == [None, Mess.SOOT, None, Mess.SOOT]
    assert any(shakes) != calm
    assert lettering(rig) == ["Blunderer!"] * 2


def test_the_last_smoothie_is_served_before_the_winner_is_named(rig):
    sitting = start(rig, 2, orders=1)
    fill(sitting, 1, 0, PAIR)
    wait(sitting, 120)
    act(sitting, 1, Blend())
    seen = []
    while not sitting.table.finished:
        wait(sitting, 10)
        seen += [words for words in lettering(rig) if words not in seen]
    assert seen == ["+1", "Finish!", "Jonas wins!"]


def test_larger_text_enlarges_every_label(rig):
    sitting = seat_table(rig, "blend-off", ["human"] * 4, seed=3)
    sitting.match.skip()
    rig.step(50)
    rig.tap(rig.pads[0], "a")
    rig.step(30)
    usual = rig.written()
    rig.stage.settings.large_text = True
    rig.stage.apply_settings(save=False)
    for small, large in zip(usual, rig.written(), strict=True):
        assert large.size > small.size, small


def test_a_jar_at_rest_shows_its_fruit_apart_and_in_the_order_of_tickets(rig):
    sitting = start(rig)
    fill(sitting, 0, 0, ["mango", "banana", "mango", "banana"])
    wait(sitting, 60)
    jar = sitting.table.stations[0].jars[0]
    laid = sorted(zip(jar.bodies, jar.fruit, strict=True), key=lambda each: -each[0].position.y)
    assert [fruit for _, fruit in laid] == ["banana", "banana", "mango", "mango"]
    for one, other in combinations(jar.bodies, 2):
        assert abs(one.position - other.position) > 0.75 * fruit_size(4, jar.plan.scale)


def test_stars_are_paid_only_once_the_glass_is_full(rig):
    sitting = start(rig, 2)
    station = sitting.table.stations[0]
    fill(sitting, 0, 0, PAIR)
    act(sitting, 0, Blend())
    rig.until(lambda: station.owed, 300)
    wait(sitting, POUR)
    assert station.stars_shown == 0
    wait(sitting, 40)
    assert station.stars_shown == station.state.stars > 0


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_shout_is_on_its_own_cooks_cart_and_hides_no_die_fruit_or_face(rig, seats):
    table = start(rig, seats).table
    needed = [table.layout.crates, *table.layout.tickets, *table.layout.customers]
    for seat in table.play.seats:
        face = box(seat.display.character.face, 200, 120)
        needed += [seat.tray.felt, face, *(fruit_of(jar.plan) for jar in seat.display.jars)]
    for seat, plan in enumerate(table.layout.stations):
        area = table.captions.area(seat)
        assert area.collidelist(needed) < 0
        assert abs(area.centerx - plan.feet[0]) < 70
        assert plan.area.inflate(2, -80).contains(area)
        assert SCREEN.inflate(0, -40).contains(plan.plate)


def test_a_shout_leaves_every_name_and_its_own_seats_prompts_in_sight(rig):
    sitting = start(rig)
    fill(sitting, 3, 0, ["banana"] * 2)
    roll_for(sitting, 0, "cheese")
    act(sitting, 0, Throw(3, 0), 56)
    assert lettering(rig) == ["Cheesed!"]
    words = [piece.text for piece in rig.written()]
    named = [player.seat.name in words for player in sitting.table.players]
    assert named == [True] * 4
    fill(sitting, 3, 1, PAIR)
    sitting.table.captions.show(shouts.CHEESED, 3)
    assert lettering(rig) == ["Cheesed!"]
    assert "Blend!" in rig.words()


def test_a_blow_is_held_before_it_scatters_anything_and_no_lid_reaches_the_orders(rig):
    sitting = start(rig)
    fill(sitting, 1, 0, ["orange"])
    act(sitting, 0, Call())
    rig.until(lambda: mess(sitting, 1), 60)
    wait(sitting, 3)
    assert sitting.table.stations[1].jars[0].doomed == ("orange",)
    lids = places_of(rig, sitting, 45, lambda art: art == "bar/lid")
    assert min(y for _, y in lids) > sitting.table.layout.crates.bottom


def test_a_cook_takes_no_fright_until_the_wave_is_near(rig):
    sitting = start(rig, assists=("spill",))
    fill(sitting, 3, 0, ["banana"])
    wait(sitting, 60)
    act(sitting, 0, Spill(), 18)
    near, _, far = (station.character.actor for station in sitting.table.stations[1:])
    assert near.doing
    assert far.doing is None


def test_a_blunderer_is_named_even_if_their_other_jar_is_ready(rig):
    sitting = start(rig)
    fill(sitting, 3, 0, PAIR)
    fill(sitting, 3, 1, ["orange"])
    act(sitting, 0, Call(), 32)
    assert lettering(rig) == ["Blunderer!"]


def test_no_prompt_is_printed_on_a_serve(rig):
    sitting = start(rig, 1)
    fill(sitting, 0, 0, PAIR)
    act(sitting, 0, Blend())
    rig.until(lambda: sitting.table.stations[0].owed, 300)
    wait(sitting, 12)
    layout = sitting.table.layout
    plan = layout.stations[0]
    assert box(plan.glass, layout.glass, layout.glass * 1.7).top > plan.die.roll[1] + GLYPH / 2
    assert "Roll" in rig.words()


@pytest.mark.parametrize("calm", [False, True])
def test_a_spill_passes_behind_every_score(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig, assists=("spill",))
    fill(sitting, 3, 0, ["banana"])
    canvas = rig.stage.canvas

    def scores():
        rig.app.draw()
        places = (canvas.to_pixels(station.sign.center) for station in sitting.table.stations)
        return [canvas.surface.get_at((int(x), int(y))) for x, y in places]

    before = scores()
    act(sitting, 0, Spill(), 66)
    assert any(art == Flood() for art, _ in shown(rig))
    assert scores() == before
    assert lettering(rig) == ["Spill!"]


@pytest.mark.parametrize("key", ["blend-off", "race"])
@pytest.mark.parametrize("large", [False, True])
def test_no_prompt_covers_the_wheel_of_a_wild(rig, key, large):
    rig.stage.settings.large_text, rig.stage.settings.language = large, "de"
    rig.stage.apply_settings(save=False)
    sitting = seat_table(rig, key, ["human"] * 4, scenario={"rolls": ["any"] * 9})
    sitting.match.skip()
    wait(sitting, 2)
    roll_for(sitting, 0, "wild")
    wait(sitting, 20)
    with (
        patch("game.blend_off.scene.station.real_time_seat.draw_wheel") as wheel,
        patch.object(rig.stage.canvas, "cached") as cached,
        rig.stage.canvas.frame(),
    ):
        sitting.draw(rig.stage.canvas)
    _, _, (_, y), size, _ = wheel.call_args.args
    rail = next(call for call in cached.call_args_list if call.args[0] is paint_rail)
    assert [glyph.symbol for glyph in rail.args[1].glyphs] == ["left", "right"]
    assert abs(y - rail.kwargs["at"][1]) >= size / 2 + (GLYPH * 1.2 + 10) / 2


def places_of(rig, sitting, frames, wanted):
    """Everywhere that the wanted art is drawn over the next frames."""
    places = set()
    for _ in range(frames // 3):
        wait(sitting, 3)
        places |= {tuple(at) for art, at in shown(rig) if wanted(art)}
    return places


@pytest.mark.parametrize("calm", [False, True])
def test_with_reduced_motion_a_glass_stands_on_its_base_and_then_with_its_customer(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig)
    fill(sitting, 0, 0, PAIR)
    act(sitting, 0, Blend())
    places = places_of(rig, sitting, 210, lambda art: art in ("bar/glass", "icons/star", Rays()))
    # On the base, held up, and at the customer's lips.
    assert len(places) == 3 if calm else len(places) > 10
    assert sitting.table.stations[0].stars_shown == 1


@pytest.mark.parametrize("calm", [False, True])
def test_with_reduced_motion_a_call_sends_no_sound_waves_and_no_lid(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig)
    fill(sitting, 3, 0, ["orange"])
    act(sitting, 0, Call())
    assert bool(places_of(rig, sitting, 45, lambda art: art in ("bar/lid", Holler(1)))) != calm
    assert mess(sitting, 3) == Mess.SOOT


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_the_word_that_starts_play_is_gone_before_the_first_die_lands(rig, speed):
    rig.draw_every = 10_000
    sitting = seat_table(rig, "blend-off", ["human"] * 4, seed=3, options={"speed": speed})
    rig.until(lambda: sitting.view.countdown is None, 400)
    act(sitting, 0, Roll(), 1)
    assert lettering(rig) == ["Blend!"]
    while sitting.view.seats[0].die.outcome is None:
        wait(sitting, 1)
    assert not lettering(rig)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_word_that_starts_play_hides_no_die_and_no_order(rig, seats):
    rig.draw_every = 10_000
    sitting = seat_table(rig, "blend-off", ["human"] * seats, seed=3)
    rig.until(lambda: sitting.view.countdown is None, 400)
    wait(sitting, 8)
    word = max(rig.written(), key=lambda piece: piece.size)
    assert word.text == "Blend!"
    assert all(word.area.top > seat.tray.felt.bottom for seat in sitting.table.play.seats)


@pytest.mark.parametrize("side", [0, 1])
def test_a_blend_knocks_the_die_to_the_far_end_from_its_jar(rig, side):
    sitting = start(rig)
    fill(sitting, 1, side, PAIR)
    act(sitting, 1, Blend(), 14)
    seat = sitting.table.play.seats[1]
    assert (seat.die_place[0] - seat.tray.felt.centerx) * (1 - 2 * side) > seat.plan.edge


def test_the_last_order_stays_put_and_is_called_after_the_serve_before_it(rig):
    sitting = start(rig, 2, orders=2)
    fill(sitting, 0, 0, PAIR)
    places = {order.id: sitting.table.rail.area(order.id).centerx for order in sitting.view.orders}
    act(sitting, 0, Blend())
    rig.until(lambda: len(sitting.view.orders) == 1, 300)
    last, seen = sitting.view.orders[0].id, []
    for _ in range(20):
        wait(sitting, 10)
        seen += [words for words in lettering(rig) if words not in seen]
        assert sitting.table.rail.area(last).centerx == places[last]
    assert seen == ["+1", "Last order!"]
    assert not lettering(rig)


@pytest.mark.parametrize("seat", [0, 3])
@pytest.mark.parametrize("side", [0, 1])
def test_a_served_glass_keeps_off_faces_and_edges_and_is_caught_by_its_stem(rig, seat, side):
    sitting = start(rig)
    fill(sitting, seat, side, PAIR)
    act(sitting, seat, Blend())
    rig.until(lambda: sitting.table.stations[seat].owed, 300)
    wait(sitting, POUR)
    faces = [box(area.center, area.w * 0.8, area.h) for area in sitting.table.layout.customers]
    places = places_of(rig, sitting, 60, lambda art: art == "bar/glass")
    assert all(SCREEN.inflate(-220, 0).collidepoint(at) for at in places)
    assert not any(face.collidepoint(at) for face in faces for at in places)
    assert (330, 285) in [art.hand for art, _ in shown(rig) if isinstance(art, CustomerArm)]


def test_a_false_caller_freezes_only_when_the_ice_has_reached_them(rig):
    sitting = start(rig)
    act(sitting, 3, Call())
    assert len(places_of(rig, sitting, 15, lambda art: art == "icons/ice")) == 5
    assert mess(sitting, 3) is None
    wait(sitting, 6)
    assert mess(sitting, 3) == Mess.FROZEN


def test_a_cook_stands_in_front_of_both_jars(rig):
    sitting = start(rig)
    fill(sitting, 0, 0, ["banana"])
    station, drawn = sitting.table.stations[0], []
    for name, thing in zip(
        ("full", "empty", "cook"), (*station.jars, station.character), strict=True
    ):
        thing.draw = lambda *_, name=name: drawn.append(name)
    rig.app.draw()
    assert drawn == ["full", "empty", "cook"]


def test_a_new_lead_is_announced_only_once_its_stars_have_landed(rig):
    sitting = start(rig, 2)
    for seat in (0, 1, 1):
        fill(sitting, seat, 0, PAIR)
        act(sitting, seat, Blend())
        rig.until(lambda seat=seat: sitting.table.stations[seat].owed, 300)
        assert "In the lead!" not in rig.words()
        rig.until(lambda seat=seat: not sitting.table.stations[seat].owed, 300)
    wait(sitting, 20)
    assert "In the lead!" in rig.words()


@pytest.mark.parametrize("pause", [1, 6, 12, 18])
def test_a_cook_lets_go_of_a_dumped_jar_however_soon_the_next_fruit_comes(rig, pause):
    sitting = start(rig, 2)
    cook = sitting.table.stations[0].character
    fill(sitting, 0, 0, ["banana"])
    roll_for(sitting, 0, "wild")
    act(sitting, 0, Dump(0), pause)
    assert cook.holding
    act(sitting, 0, Take(0, "mango"), 30)
    assert not cook.holding

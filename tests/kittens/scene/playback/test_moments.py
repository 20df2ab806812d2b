from collections import defaultdict

import pygame
import pytest

from game.core.setup import Colour, Seat
from game.kittens.rules.cards import Zone
from game.kittens.rules.events import HandsPassed
from game.kittens.scene.art.kitten import KittenMood
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.playback.kitchen import BACKDROP, paint_blender
from game.kittens.scene.playback.moments import DOG_LESSON
from game.party.quick_play import quick_play
from game.registry import find_game
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from tests.kittens.scene.seating import SPARE, happened, settle, sit

ZONES = {"blender": ["own"], "counter": ["own"], "box": ["own"]}


def moods(table, zone):
    return {cat.pose.mood for cat in table.props.bodies.cats.values() if cat.zone is zone}


def test_no_kitten_smiles_while_the_blender_revs(rig):
    table = sit(rig, "hn", hands=[["blend", *SPARE]], **ZONES)
    rig.tap(rig.pads[0], "a", "a")
    rig.step(30)
    assert moods(table, Zone.BLENDER) == {KittenMood.AGAINST_GLASS}
    assert moods(table, Zone.COUNTER) == moods(table, Zone.BOX) == {KittenMood.HIDING}


def test_only_two_of_a_crowd_press_against_the_glass(rig):
    table = sit(rig, "hn", hands=[["blend", *SPARE]], blender=["own"] * 4)
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.kitchen.dark)
    pressing = []
    for _ in range(30):
        rig.step()
        faces = [cat.pose.mood for cat in table.props.bodies.cats.values()]
        pressing.append(faces.count(KittenMood.AGAINST_GLASS))
    assert max(pressing) == 2


def test_an_owner_suffers_only_once_their_kitten_has_landed_in_the_blender(rig):
    table = sit(rig, "hn", hands=[["blue", *SPARE]])
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.places[1].actor.doing is Act.SUFFER, frames=60)
    (cat,) = table.props.bodies.cats.values()
    assert cat.zone is Zone.BLENDER and cat.body is not None


def test_the_blend_is_called_stopped_only_after_the_bolt(rig):
    table = sit(rig, "hh", hands=[["blend", *SPARE], ["blend-pulse", *SPARE]], **ZONES)
    rig.tap(rig.pads[0], "a", "a")
    rig.step(80)
    rig.pads[1].tap("y")
    rig.until(lambda: table.props.frozen)
    assert not table.notice().line
    rig.until(lambda: not table.props.frozen)
    assert "stopped" in str(table.notice().line)


def test_a_blend_is_told_and_scored_only_after_its_whirl(rig):
    table = sit(rig, "h", blender=["red"] * 2, hands=[["blend", *SPARE]])
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.kitchen.whirling)
    while table.props.kitchen.whirling:
        assert "blended" not in str(table.notice().heading)
        rig.step()
    rig.step(20)
    assert (str(table.notice().heading), table.shown.view.scores) == ("2 kittens blended!", (0,))
    rig.until(lambda: table.shown.view.scores == (-2,), frames=60)


@pytest.mark.parametrize("gentle", [False, True])
def test_under_reduced_motion_a_blend_is_told_in_still_pictures(rig, gentle):
    rig.stage.settings.reduced_motion = True
    table = sit(rig, "h", blender=["red"] * 6, hands=[["blend", *SPARE]])
    table.players[0].gentle = gentle
    canvas, cats = rig.stage.canvas, list(table.props.bodies.cats.values())
    corner = canvas.to_pixels((40, 360))
    jar = pygame.Rect(corner, pygame.Vector2(canvas.to_pixels((600, 740))) - corner)

    def jar_stays_still(ticks):
        seen = set()
        for _ in range(ticks):
            rig.step()
            rig.app.draw()
            seen.add(pygame.image.tobytes(canvas.surface.subsurface(jar), "RGB"))
        return len(seen) == 1

    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.effects.shouting)
    sat = [(pytest.approx(tuple(cat.at), abs=2), cat.pose.radius) for cat in cats]
    rig.step(12)
    assert jar_stays_still(30) and "Blend!" in rig.words()
    assert [(tuple(cat.at), cat.pose.radius) for cat in cats] == sat
    assert {cat.pose.mood for cat in cats} == {KittenMood.DIZZY}
    rig.until(lambda: not table.props.kitchen.dark)
    assert jar_stays_still(15)
    rig.step(15)
    assert jar_stays_still(25)
    assert str(table.notice().heading) == ("6 dizzy kittens!" if gentle else "6 kittens blended!")


def test_the_winner_is_named_only_once_they_are_in_the_light(rig):
    table = sit(rig, "hn", names=("Ada", "Bo"), hands=[["blend"], ["move-1"]], box=["red"])
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.shown.view.over)
    rig.step(20)
    assert "With 2 points." not in rig.words()
    rig.until(lambda: not table.props.ceremony.announcing)
    assert str(table.notice().heading) == "Ada wins!" and "With 2 points." in rig.words()


def test_kittens_are_called_saved_only_once_they_have_scored(rig):
    table = sit(rig, "hn", hands=[["blend", *SPARE], SPARE], box=["red"] * 3)
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: "3 kittens saved!" in rig.words())
    assert table.shown.view.scores[0] == 6


def test_the_lights_go_down_at_the_finish_even_while_kittens_tumble(rig):
    table = sit(rig, "hn", hands=[["blend"], ["move-1"]], box=["red"] * 5, counter=["own"])
    canvas = rig.stage.canvas

    def worktop():
        rig.app.draw()
        return canvas.surface.get_at(canvas.to_pixels((1500, 1000))).r

    lit = worktop()
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.ceremony.dark)
    assert worktop() < 0.6 * lit


def test_each_newcomer_hands_the_dog_their_own_cards_and_is_taught_only_once(rig):
    table = sit(rig, "hhh", hands=[["dog-left", "dog-left", *SPARE]])
    for player in table.players[:2]:
        player.lessons = set()
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.phase is Phase.TEACHING)
    rig.tap(rig.pads[0], "a", "a", "a")
    rig.step(120)
    assert (table.phase, table.props.empty_handed) == (Phase.TEACHING, {0, 2})
    rig.tap(rig.pads[1], "a")
    settle(rig, table)
    assert [player.lessons for player in table.players] == [{DOG_LESSON}, {DOG_LESSON}, None]
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: not table.director.busy, frames=240)
    assert len(happened(rig, HandsPassed)) == 2


def test_the_dog_does_not_wait_for_ever_and_then_teaches_again(rig):
    table = sit(rig, "hn", hands=[["dog-left", *SPARE]])
    table.players[0].lessons = set()
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: not table.director.busy, frames=1000)
    assert table.players[0].is_new_to(DOG_LESSON)


def test_kittens_are_gentle_in_a_small_childs_company(rig):
    table = sit(rig, "h", blender=["red"], hands=[["blend", *SPARE]])
    table.players[0].gentle = True
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: str(table.notice().heading) == "1 dizzy kitten!", frames=300)


def test_under_reduced_motion_no_kitten_flies(rig):
    rig.stage.settings.reduced_motion = True
    table = sit(rig, "hn", hands=[["blend", *SPARE], SPARE], **ZONES)
    bodies, places = table.props.bodies, defaultdict(set)
    rig.draw_every = 100
    rig.step(60)
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.scoring, 600)
    while table.props.scoring:
        rig.step()
        for kitten, cat in bodies.cats.items():
            places[kitten].add((round(cat.at[0] / 20), round(cat.at[1] / 20)))
    assert [zone for zone in Zone if bodies.zones[zone]] == [Zone.BLENDER]
    assert max(map(len, places.values())) == 2


def test_the_darkness_falls_even_on_a_turned_picture(rig):
    canvas, levels = Canvas(pygame.Surface((192, 108))), []
    for angle in 0, 30:
        with canvas.frame():
            canvas.backdrop(BACKDROP)
            canvas.cached(paint_blender, angle=angle)
            canvas.dim_ground(0.5)
        levels.append(canvas.surface.get_at((180, 100)))
    with canvas.frame():
        canvas.backdrop(BACKDROP)
    assert levels[0] == levels[1]
    assert levels[0].r < 0.6 * canvas.surface.get_at((180, 100)).r


def test_a_tossed_kitten_is_counted_only_once_it_has_landed(rig):
    table = sit(rig, "hn", hands=[["blue", *SPARE]], blender=["red"] * 5)
    bodies = table.props.bodies
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: not bodies.all_landed)
    rig.step(20)
    assert "Blender" in [piece.text for piece in rig.written()]  # up to five need no figures
    assert table.places[1].actor.mood is Mood.SHOCK
    rig.until(lambda: bodies.all_landed, frames=20)
    assert "Blender" not in [piece.text for piece in rig.written()]


def test_no_rival_holds_a_card_and_no_turn_is_named_before_the_deal(rig):
    game = find_game("kittens")
    setup = game.set_up([Seat("human", Colour.RED), Seat("easy", Colour.BLUE)], 1)
    props = quick_play(rig.stage, game, setup).table.props
    assert props.effects.on_the_way(props.places[1].hand_place) == len(props.shown.hands[1]) > 0
    assert props.ceremony.announcing


def test_a_pulse_is_not_offered_once_the_lamps_are_out(rig):
    table = sit(rig, "hn", hands=[["blend", *SPARE], SPARE], **ZONES)
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: "can stop it now" in str(table.notice().line))
    rig.until(lambda: table.shown.view.window.closes - table.match.tick < 5)
    assert not table.notice().line


def test_kittens_ride_up_on_the_counter_as_it_tips(rig):
    table = sit(rig, "h", hands=[["blend", *SPARE]], counter=["red"] * 3)
    props = table.props
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: props.kitchen.board.target, 600)
    highest = max(props.bodies.cats.values(), key=lambda cat: cat.at[0])
    sat = highest.at[1]
    rig.until(lambda: props.kitchen.tipped)
    assert highest.route[0].end is None and highest.at[1] < sat - 22


def test_a_frightened_kitten_comes_down_between_its_hops(rig):
    table = sit(rig, "hn", hands=[["blend", *SPARE], SPARE], blender=["red"])
    (cat,) = table.props.bodies.cats.values()
    floor, heights = cat.at[1], []
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.kitchen.dark)
    for _ in range(100):
        rig.step()
        heights.append(floor - cat.at[1])
    assert 30 < max(heights) < 80

import itertools

import pygame
import pytest

from game.core.setup import Colour, Seat
from game.kittens.rules.cards import KITTENS_A_COLOUR, Trick, Zone
from game.kittens.rules.options import GENTLE
from game.kittens.scene import PRESENTATIONS, layout
from game.kittens.scene.art.kitten import KittenFigure, KittenMood
from game.kittens.scene.hud.places import SeatPlace, draw_actors
from game.party.model.guest import AVATARS
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw import pictures
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import HEIGHT
from tests.fresh import bounds
from tests.kittens.scene.pad_player import PadPlayer
from tests.kittens.scene.seating import SPARE, check_text, settle, sit

WIDEST_NAMES = ("W" * 16, "M" * 16, "Bartholomew Jnr.", "Ånna-Margarethe")


def inside(point, outline):
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    return all(
        (bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax) > 0
        for (ax, ay), (bx, by) in edges
    )


@pytest.mark.parametrize(
    ("start", "zone"), [("box", "blender"), ("blender", "counter"), ("counter", "box")]
)
def test_a_zone_keeps_all_64_kittens_in_and_every_face_clear(rig, start, zone):
    table = sit(rig, "hnnn", hands=[[f"all-to-{zone}", *SPARE]], **{start: ["own"] * 16})
    cats, pen = table.props.bodies.cats.values(), layout.PENS[Zone(zone)]
    rig.tap(rig.pads[0], "a", "a")
    for _ in range(300):
        rig.step()
        assert all(inside(cat.at, pen) for cat in cats if cat.body)
    assert sum(cat.body is not None for cat in cats) == 64
    for one, other in itertools.combinations(cats, 2):
        assert abs(one.at - other.at) > 1.6 * one.pose.radius


def test_a_hidden_hand_lies_low_and_rises_only_for_a_peek(rig):
    table = sit(rig, "hh", hands=[SPARE])

    def showing_of_last_card():
        rig.step(40)
        return HEIGHT - table.hand.top_of(2)[1]

    assert showing_of_last_card() < 0.6 * layout.CARD_HEIGHT
    rig.pads[0].trigger("right", 1)
    assert showing_of_last_card() > 0.95 * layout.CARD_HEIGHT
    rig.pads[0].trigger("right", 0)
    assert showing_of_last_card() < 0.6 * layout.CARD_HEIGHT


def test_a_thrown_kitten_counts_in_its_owners_cloud_only_once_it_lands(rig):
    table = sit(rig, "hn", hands=[["blue", *SPARE]])
    rig.tap(rig.pads[0], "a")
    rig.step(20)
    cloud = table.places[1]._stake
    assert cloud.shown == -1
    rig.tap(rig.pads[0], "a")
    rig.step(12)
    assert not table.props.bodies.all_landed and cloud.shown is None
    rig.until(lambda: table.props.bodies.all_landed)
    rig.step(2)
    assert cloud.shown == -1


def test_the_last_plays_lie_clear_of_a_full_hand_and_the_box_sign():
    last_card = layout.card_place(5, 6)[0] + layout.CARD_WIDTH / 2
    assert layout.LAST_PLAYS.left > last_card + 20
    assert layout.LAST_PLAYS.top > layout.SIGNS[Zone.BOX][1] + 30


def test_the_mouse_picks_each_card_of_a_low_fan(rig):
    table = sit(rig, "hh", hands=[["own"] * 5 + ["blend"]])
    for index in range(6):
        x, y = layout.card_place(index, 6, raised=False)
        rig.click((x, y - 60))
        assert table.choice.picked == table.shown.hands[0][index]
        rig.tap(rig.pads[0], "b")


def test_no_two_kittens_look_alike(rig):
    for colour in Colour:
        bodies = [KittenFigure(colour, number) for number in range(KITTENS_A_COLOUR)]
        assert len({body.extra for body in bodies}) == KITTENS_A_COLOUR
        drawn = {pygame.image.tobytes(pictures.render(body, 40, 40), "RGBA") for body in bodies}
        assert len(drawn) == KITTENS_A_COLOUR


def test_kittens_are_worried_in_the_blender_and_smug_in_the_box(rig):
    table = sit(rig, "hn", blender=["red"], box=["blue"], hands=[SPARE])
    moods = {Zone.BLENDER: set(), Zone.BOX: set()}
    for _ in range(270):
        rig.step()
        for cat in table.props.bodies.cats.values():
            moods[cat.zone].add(cat.pose.mood)
    assert moods == {
        Zone.BLENDER: {KittenMood.WORRIED, KittenMood.AGAINST_GLASS, KittenMood.BLINK},
        Zone.BOX: {KittenMood.SMUG, KittenMood.WAVING},
    }


@pytest.mark.parametrize("gentle", [False, True])
def test_in_gentle_mode_blended_kittens_come_out_dizzy(rig, gentle):
    rig.stage.settings.turn(GENTLE, gentle)
    table = sit(rig, "h", blender=["red", "red"], hands=[["blend", *SPARE]])
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.props.kitchen.whirling)
    assert "Blend!" in rig.words()
    rig.until(lambda: not table.props.kitchen.whirling)
    rig.step(40)
    assert [cat.pose.mood for cat in table.props.bodies.cats.values()] == [
        KittenMood.DIZZY
    ] * 2 * gentle


def test_under_reduced_motion_nobody_scrambles(rig):
    rig.stage.settings.reduced_motion = True
    table = sit(rig, "hn", blender=["red"], hands=[SPARE])
    (cat,) = table.props.bodies.cats.values()
    rested = cat.at
    for _ in range(130):
        rig.step()
        assert abs(cat.at - rested) < 1


@pytest.mark.parametrize("large", [False, True])
def test_text_fits_with_long_names_full_zones_and_every_card(rig, large):
    rig.stage.settings.large_text = large
    rig.stage.apply_settings(save=False)
    tricks = [trick.value for trick in Trick]
    for hand in (tricks[:6], [*tricks[6:], "blend"]):
        table = sit(
            rig, "hhhh", names=WIDEST_NAMES, options={"hands": "open"}, hands=[hand],
            blender=["own"] * 12, counter=["own"], box=["own"] * 3,
        )  # fmt: skip
        for _ in hand:
            for button in ("a", "b", "dpright"):
                rig.tap(rig.pads[0], button)
                rig.step(10)
                check_text(rig, table)
    hands = [["blend", *SPARE], ["blend-pulse", *SPARE], SPARE, SPARE]
    table = sit(rig, "hhhh", shared=True, names=WIDEST_NAMES, box=["own"] * 16, hands=hands)
    for buttons in (("b",), ("a", "a", "a"), ("y",)):
        rig.tap(rig.pads[0], *buttons)
        rig.step(12)
        check_text(rig, table)
        settle(rig, table)
        check_text(rig, table)


def test_a_puzzle_shows_its_goal_and_ends_with_its_score(rig):
    table = sit(
        rig,
        "h",
        goal="all-saved",
        turns=1,
        counter=["blue", "green"],
        hands=[["all-to-box", "blend"]],
    )
    assert "Save kittens of any colour" in rig.words()
    assert "1 turn left" in rig.words()
    player = PadPlayer(rig.pads[0], 0, hurries=False)
    rig.until(lambda: player.act(table) or table.shown.view.over)
    rig.until(lambda: not table.props.ceremony.announcing)
    assert "You scored 2." in rig.words()
    check_text(rig, table)


def test_the_posters_stay_inside_their_boxes(rig):
    show = PRESENTATIONS["kittens"]
    for picture, size in ((show.cover, (640, 400)), *((s.picture, (500, 300)) for s in show.steps)):
        assert bounds(picture, pygame.FRect((300, 300), size)).size == pytest.approx(size, abs=6)


@pytest.mark.parametrize("avatar", AVATARS)
def test_nobody_jumps_out_of_the_top_of_the_screen(monkeypatch, avatar):
    seat, heads = Seat("human", Colour.RED, avatar=avatar), []
    place, canvas = (
        SeatPlace(layout.seats(2)[0], seat, racked=False),
        Canvas(pygame.Surface((16, 9))),
    )
    monkeypatch.setattr(Actor, "draw", lambda actor, _, *at: heads.append(actor.head(*at)[1]))
    draw_actors(canvas, [place])
    for act in (Act.FLINCH, Act.CHEER, Act.SUFFER):
        place.actor.act(act)
        while place.actor.doing:
            draw_actors(canvas, [place])
            place.update(seat, Mood.IDLE, None, calm=False)
    assert min(heads) > heads[0] - 15

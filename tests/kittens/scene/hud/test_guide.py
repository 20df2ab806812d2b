import itertools
import math

import pygame

from game.kittens.scene.art.kitten import FURS
from game.stage.draw.look import LARGE
from tests.kittens.scene.seating import SPARE, settle, sit


def second_round(rig):
    table = sit(rig, "hh", options={"hands": "open"}, hands=[["own"] * 4 + ["blend"]])
    assert "Play 2 cards" in rig.words() and "Pick" in rig.words()
    for pad in rig.pads:
        rig.tap(pad, "a", "a", "a", "a")
        settle(rig, table)
    return table


def test_after_a_first_turn_only_a_ribbon_is_left_until_someone_hesitates(rig):
    second_round(rig)
    assert "Play 2 cards" not in rig.words() and "Pick" not in rig.words()
    rig.step(310)
    assert "Play 2 cards" in rig.words() and "Pick" in rig.words()


def test_a_newcomer_is_told_how_many_cards_to_play_and_then_what_each_does(rig):
    table = sit(rig, "hn", hands=[SPARE], counter=["own"])
    assert str(table.notice().line) == "Play 2 cards."
    rig.tap(rig.pads[0], "dpright")
    assert str(table.notice().line) == "Share 2 steps among any kittens."


def test_the_discard_pile_opens_into_the_last_plays(rig):
    second_round(rig)
    assert "to the Box" not in rig.words()
    rig.tap(rig.pads[0], "x")
    assert rig.words().count("to the Box") == 4
    rig.tap(rig.pads[0], "dpleft")
    assert "to the Box" not in rig.words()


def test_a_small_child_is_shown_buttons_and_no_instructions(rig):
    table = sit(rig, "hn", hands=[["own", *SPARE]])
    table.players[0].child = True
    assert not table.notice().line
    assert "Pick" not in rig.words()
    assert "A" in [piece.text for piece in rig.written()]


def test_larger_text_enlarges_every_label(rig):
    hand = ["own", "move-2", "blend-pulse", "dog-left", "colour-to-blender", "all-to-counter"]
    sit(rig, "hnnn", hands=[hand], blender=["own"] * 3, pile=SPARE)
    usual = rig.written()
    rig.stage.settings.large_text = True
    rig.stage.apply_settings(save=False)
    pairs = zip(usual, rig.written(), strict=True)
    assert [was.text for was, now in pairs if was.size <= LARGE and now.size <= was.size] == []


def test_every_two_furs_differ_for_eyes_that_confuse_red_and_green():
    def seen(colour):
        """By Viénot, Brettel and Mollon's projection for deuteranopia."""
        red, green, blue = ((part / 255) ** 2.2 for part in pygame.Color(colour)[:3])
        linear = 0.293 * red + 0.707 * green, max(0, blue + 0.022 * (green - red))
        return [255 * part ** (1 / 2.2) for part in linear]

    for one, other in itertools.combinations(FURS.values(), 2):
        assert math.dist(seen(one), seen(other)) > 70

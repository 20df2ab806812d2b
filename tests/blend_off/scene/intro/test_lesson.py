import random

import pytest

from game.blend_off.scene import PRESENTATIONS
from game.blend_off.scene.intro.coach import LessonGoal
from game.core.match import ticks
from tests.blend_off.scene.crowded import wait
from tests.blend_off.scene.pad_player import PadPlayer
from tests.blend_off.scene.seating import seat_table


@pytest.mark.parametrize("seats", [1, 4])
def test_every_seat_finishes_the_lesson_by_doing_as_the_coach_says(rig, seats):
    rig.draw_every = 1000
    sitting = seat_table(rig, "blend-off", ["human"] * seats, lesson=True)
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    tips = set()
    while not sitting.table.finished:
        assert sitting.match.tick < 1500
        for player in players:
            player.act(sitting.match)
        rig.step()
        words = sitting.table.coach.tips[0].words
        if words not in tips and not sitting.table.ceremony.showing:
            tips.add(words)
            rig.check_text()
    assert sitting.table.coach.goals == [LessonGoal.DONE] * seats
    assert all(station.stars for station in sitting.view.seats)


def test_the_lesson_waits_for_the_slowest_and_survives_mashing(rig):
    rig.draw_every = 1000
    sitting = seat_table(rig, "blend-off", ["human"] * 2, lesson=True)
    quick, slow = (PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads))
    chance = random.Random(2)
    for _ in range(900):
        quick.act(sitting.match)
        if chance.random() < 0.2:
            slow.pad.tap(chance.choice(("a", "a", "leftshoulder", "rightshoulder")))
        rig.step()
    assert sitting.table.coach.goals == [LessonGoal.DONE, LessonGoal.BLEND]
    assert not sitting.table.finished
    rig.until(lambda: slow.act(sitting.match) or sitting.table.finished, 4000)


def test_a_slow_pupil_sees_no_order_expire(rig):
    sitting = seat_table(rig, "blend-off", ["human"], lesson=True)
    rig.step(200)
    assert sitting.match.next_timer() > ticks(30 * 60)


def test_every_way_to_play_has_a_lesson_and_the_showdowns_share_theirs():
    keys = {key: show.lesson.key or key for key, show in PRESENTATIONS.items()}
    assert (keys["showdown"], keys["showdown-race"]) == (keys["blend-off"], keys["race"])
    assert len(set(keys.values())) == 4


@pytest.mark.parametrize("key", ["race", "rush-hour"])
@pytest.mark.parametrize("seats", [1, 4])
def test_the_other_lessons_without_turns_are_short(rig, key, seats):
    rig.draw_every = 1000
    sitting = seat_table(rig, key, ["human"] * seats, lesson=True)
    players, tips = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)], set()
    while not sitting.table.finished:
        assert sitting.match.tick < ticks(25)
        for player in players:
            player.act(sitting.match)
        rig.step()
        words = sitting.table.coach.tips[0].words
        if words not in tips and not sitting.table.ceremony.showing:
            tips.add(words)
            rig.check_text()
    # A race has one final fewer than it has racers.
    finishers = max(1, seats - 1) if key == "race" else seats
    assert sitting.table.coach.pupils.count(LessonGoal.DONE) == finishers


def test_a_quick_racer_cannot_end_the_lesson_for_a_slow_one(rig):
    rig.draw_every = 1000
    sitting = seat_table(rig, "race", ["human"] * 2, lesson=True)
    quick, slow = (PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads))
    for _ in range(900):
        quick.act(sitting.match)
        rig.step()
    assert sitting.table.coach.goals == [LessonGoal.FINAL, LessonGoal.QUALIFY]
    assert "Wait for the others" in rig.words()
    rig.until(lambda: quick.act(sitting.match) or slow.act(sitting.match) or sitting.match.result)


def test_children_learn_junior_in_one_turn_each_with_one_button_and_no_reading(rig):
    rig.draw_every = 1000
    sitting = seat_table(rig, "junior", ["human"] * 2, lesson=True)
    for player in sitting.players:
        player.child, player.device = True, sitting.players[0].device
    written = set()
    while not all(station.filled for station in sitting.view.seats):
        assert sitting.view.turn.number < 2
        rig.tap(rig.pads[0], "a")
        wait(sitting, 40)
        written |= {piece.text for piece in rig.written() if any(map(str.isalpha, piece.text))}
    spoken = {"Ready...", "Set...", "Blend!"}
    assert written - spoken == {"Maya", "Jonas", "A"}
    rig.until(lambda: sitting.table.finished, 200)

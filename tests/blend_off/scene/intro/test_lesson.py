import random

import pytest

from game.blend_off.scene.intro.coach import LessonGoal
from game.core.match import ticks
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
        if (words := sitting.table.coach.tips[0].words) not in tips:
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

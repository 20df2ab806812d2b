import pytest
from msgspec import structs

from game.blend_off.rules import events as ev
from scripts.measure_blend_off import attempt, own_challenges, stars

CHALLENGES = {challenge.key: challenge for challenge in own_challenges()}
ATTEMPTS = 20


def test_there_are_nine_blend_off_challenges_whose_stars_rise():
    assert len(CHALLENGES) == 9
    assert all(0 < c.stars[0] < c.stars[1] < c.stars[2] for c in CHALLENGES.values())


@pytest.mark.parametrize("key", CHALLENGES)
def test_the_hard_bot_can_earn_three_stars(key):
    assert any(stars(CHALLENGES[key], "hard", number) == 3 for number in range(ATTEMPTS))


@pytest.mark.parametrize("key", CHALLENGES)
def test_doing_nothing_earns_no_star(key):
    assert stars(CHALLENGES[key], "human") == 0


def test_a_cheese_lover_throws_more_cheese():
    lover = CHALLENGES["10-say-cheese"]
    plain = structs.replace(lover, scenario=lover.scenario | {"cheese_lover": False})

    def throws(challenge):
        logs = [attempt(challenge, "hard", number)[1] for number in range(5)]
        events = [event for log in logs for entry in log for event in entry.events]
        return sum(isinstance(event, ev.CheeseThrown) and event.seat == 1 for event in events)

    assert throws(lover) > throws(plain)

"""Words that several screens share."""

import time
from datetime import date
from fractions import Fraction

from game.core.challenge import Challenge
from game.core.text import Words, tr
from game.registry import find_game

ORDINALS = tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th")
BY_FINAL = tr("The final settles the first four places.")
_MONTHS = (
    tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
    tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec"),
)  # fmt: skip


def day_of(when: float) -> Words:
    return date_of(date.fromtimestamp(when))


def date_of(day: date) -> Words:
    return tr("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def moment_of(when: float) -> Words:
    return tr(
        "{date}, {time}", date=day_of(when), time=time.strftime("%H:%M", time.localtime(when))
    )


def amount_in(challenge: Challenge, score: int) -> Words:
    return find_game(challenge.game).amount(score, challenge.unit)


def goal_of(challenge: Challenge) -> Words:
    return tr("Goal: {amount}", amount=amount_in(challenge, challenge.stars[0]))


def ordinal(place: int) -> Words:
    return ORDINALS[place - 1] if place <= len(ORDINALS) else str(place)


def figure(points: Fraction | float) -> float:
    """To one decimal, where it is not whole."""
    rounded = round(float(points), 1)
    return int(rounded) if rounded.is_integer() else rounded


def points_of(points: Fraction | float) -> Words:
    return tr("{count} point", "{count} points", count=figure(points))


def minutes_of(count: int) -> Words:
    return tr("About {count} minute", "About {count} minutes", count=count)

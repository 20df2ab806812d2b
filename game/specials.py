"""Today's special: one challenge from each box, made from the date alone."""

from datetime import date

from game.core.challenge import Challenge, ladder
from game.core.daily import day_and_box
from game.core.steps import Steps, at_once
from game.registry import all_boxes


def specials(day: date) -> Steps[list[Challenge]]:
    """In the order of the boxes."""
    makers = [box.special for box in all_boxes() if box.special]
    made: list[Challenge] = []
    for make in makers:
        steps = make(day)
        try:
            while True:
                yield (len(made) + next(steps)) / len(makers)
        except StopIteration as end:
            made.append(end.value)
    return made


def find_challenge(key: str) -> Challenge | None:
    """A rung of the ladder, or the special of any day, by the key that a save or a best holds."""
    if dated := day_and_box(key):
        day, wanted = dated
        make = next((box.special for box in all_boxes() if box.key == wanted), None)
        return at_once(make(day)) if make else None
    return next((challenge for challenge in ladder() if challenge.key == key), None)

"""Who the smoothies are for. Each picture is 320 by 400, and ends at the waist."""

import re
from typing import Literal

from msgspec import Struct

from game.stage.cast.ink import line, oval, picture, placed, tube
from game.stage.draw import pictures
from game.stage.draw.look import Point

Temper = Literal["happy", "impatient", "cross"]

CUSTOMERS = ("surfer", "granny", "captain", "skater", "chef", "rocker", "rancher", "viking")
CUSTOMER_WIDTH = 320
ARM_FRAME = 200, 180, 200, 260
"""The left, top, width and height of an arm's picture, in its customer's."""
_SHOULDER = 228, 300
_WAVE = re.compile('<path [^>]*d="M228 300.*?(?=</g>)', re.DOTALL)
"""From that shoulder to the end of the group of arms."""


def customer(number: int, temper: Temper) -> str:
    """The art of the `number`th customer. Neighbours in a queue always differ."""
    return f"customers/{CUSTOMERS[number % len(CUSTOMERS)]}-{temper}"


class Seated(Struct, frozen=True, cache_hash=True):
    """A happy customer without the arm that waves, for a `CustomerArm` to go over."""

    number: int

    def svg(self) -> str:
        return _WAVE.sub("", pictures.markup(customer(self.number, "happy")))


class CustomerArm(Struct, frozen=True, cache_hash=True):
    number: int
    elbow: Point
    hand: Point
    spread: bool = False
    """Whether the hand is open to catch, and not closed."""

    def svg(self) -> str:
        [wave] = _WAVE.findall(pictures.markup(customer(self.number, "happy")))
        _, skin, _, sleeve, *_ = re.findall('stroke="(#.{6})"', wave)
        (x, y), (elbow_x, elbow_y), (hand_x, hand_y) = _SHOULDER, self.elbow, self.hand
        limb = tube(f"M{x} {y}L{elbow_x} {elbow_y}L{hand_x} {hand_y}", 26, skin, 5.5)
        limb += tube(f"M{x} {y}L{(x + elbow_x) / 2} {(y + elbow_y) / 2}", 36, sleeve, 5.5)
        hand = oval(0, 0, 24, 22, skin, 5) + line("M6-8h16M6 5h17", 3.5)
        if self.spread:
            fingers = "M-8-10l-12-22M2-12l4-30M10-8l20-22M12 4l26-6"
            hand = tube(fingers, 10, skin, 4.5) + oval(0, 0, 20, 19, skin, 5)
            hand += line(fingers, 10, skin)
        left, top, width, height = ARM_FRAME
        return picture(width, height, placed(-left, -top, limb, placed(hand_x, hand_y, hand)))

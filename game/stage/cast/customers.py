"""Who the smoothies are for. Each picture is 320 by 400, and ends at the waist."""

import re
from typing import Literal

from msgspec import Struct

from game.stage.cast.ink import inside, line, oval, picture, placed, tube
from game.stage.draw import pictures
from game.stage.draw.look import Point

Temper = Literal["happy", "impatient", "cross"]
Arm = tuple[Point, Point]
"""An elbow and a hand."""

CUSTOMERS = ("surfer", "granny", "captain", "skater", "chef", "rocker", "rancher", "viking")
CUSTOMER_WIDTH = 320
ARM_FRAME = 200, 180, 200, 260
"""The left, top, width and height of an arm's picture, in its customer's."""
_SHOULDERS = (92, 300), (228, 300)
_ARMS = re.compile(r'<g id="arms">(.*?)</g>', re.DOTALL)
_WAVE = re.compile('<path [^>]*d="M228 300.*?(?=</g>)', re.DOTALL)
"""From the second shoulder to the end of the group of arms."""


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
        arm = _arm(customer(self.number, "happy"), 1, (self.elbow, self.hand), self.spread)
        left, top, width, height = ARM_FRAME
        return picture(width, height, placed(-left, -top, arm))


def with_arms(number: int, temper: Temper, arms: tuple[Arm, Arm], *, spread: bool) -> str:
    """The markup of a customer, with these arms in place of their own."""
    art = customer(number, temper)
    body = _ARMS.sub("", inside(pictures.markup(art)))
    return body + "".join(_arm(art, side, arm, spread) for side, arm in enumerate(arms))


def _arm(art: str, side: int, arm: Arm, spread: bool) -> str:
    """In the skin and sleeve of that picture."""
    [drawn] = _ARMS.findall(pictures.markup(art))
    _, skin, _, sleeve, *_ = re.findall('stroke="(#.{6})"', drawn)
    (x, y), ((elbow_x, elbow_y), (hand_x, hand_y)) = _SHOULDERS[side], arm
    limb = tube(f"M{x} {y}L{elbow_x} {elbow_y}L{hand_x} {hand_y}", 26, skin, 5.5)
    limb += tube(f"M{x} {y}L{(x + elbow_x) / 2} {(y + elbow_y) / 2}", 36, sleeve, 5.5)
    hand = oval(0, 0, 24, 22, skin, 5) + line("M6-8h16M6 5h17", 3.5)
    if spread:
        fingers = "M-8-10l-12-22M2-12l4-30M10-8l20-22M12 4l26-6"
        hand = tube(fingers, 10, skin, 4.5) + oval(0, 0, 20, 19, skin, 5)
        hand += line(fingers, 10, skin)
    return limb + placed(hand_x, hand_y, hand, flip=side == 0)

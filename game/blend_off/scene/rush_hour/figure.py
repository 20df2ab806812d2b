"""A customer in a pose: their own picture, leaning, with other arms."""

import re
from enum import Enum

from msgspec import Struct

from game.stage.cast.customers import Temper, customer
from game.stage.cast.ink import inside, line, oval, picture, tube
from game.stage.draw.look import Point
from game.stage.draw.pictures import markup

WIDTH, HEIGHT = 480, 400
"""Of the picture, in the units of a customer's, which is 320 wide."""
_ARMS = re.compile(r'<g id="arms">(.*?)</g>', re.DOTALL)
_STROKE = re.compile(r'stroke="(#\w+)"')
_SHOULDERS = (92, 300), (228, 300)


class Pose(Enum):
    """A temper, a lean in degrees, and each arm's elbow and hand."""

    STEP = "happy", -7, ((52, 330), (84, 268)), ((272, 330), (300, 380))
    CHEER = "happy", 0, ((42, 262), (30, 186)), ((278, 262), (290, 186))
    GRAB = "happy", 9, ((120, 350), (214, 318)), ((284, 312), (284, 290))
    SIP = "happy", -7, ((110, 356), (196, 318)), ((290, 336), (276, 300))
    FISTS = "cross", 0, ((30, 256), (36, 172)), ((290, 256), (284, 172))
    SLAM = "cross", 0, ((24, 268), (62, 292)), ((296, 268), (258, 292))
    STOMP = "cross", 13, ((30, 270), (8, 320)), ((292, 296), (306, 214))
    STAMP = "cross", 3, ((36, 300), (44, 222)), ((286, 276), (312, 322))


class Figure(Struct, frozen=True, cache_hash=True):
    face: int
    pose: Pose

    def svg(self) -> str:
        temper: Temper
        temper, lean, *arms = self.pose.value
        before, drawn, after = _ARMS.split(inside(markup(customer(self.face, temper))))
        _, skin, _, sleeve = _STROKE.findall(drawn)[:4]
        posed = "".join(
            _arm(shoulder, elbow, hand, skin, sleeve, spread=self.pose is Pose.CHEER)
            for shoulder, (elbow, hand) in zip(_SHOULDERS, arms, strict=True)
        )
        turn = f"translate({WIDTH / 2 - 160} 0) rotate({lean} 160 340)"
        return picture(WIDTH, HEIGHT, f'<g transform="{turn}">{before}{after}{posed}</g>')


def _arm(shoulder: Point, elbow: Point, hand: Point, skin: str, sleeve: str, spread: bool) -> str:
    (x, y), start = hand, f"M{shoulder[0]} {shoulder[1]}"
    cuff = (shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2
    fingers = "".join(f"M{x + 9 * n} {y - 8}l{9 * n} {5 * abs(n) - 32}" for n in (-1, 0, 1))
    return (
        tube(f"{start}L{elbow[0]} {elbow[1]}L{x} {y}", 26, skin)
        + tube(f"{start}L{cuff[0]} {cuff[1]}", 36, sleeve)
        + (tube(fingers, 10, skin) if spread else "")
        + oval(x, y, 24, 23, skin, 5)
        + (line(fingers, 10, skin) if spread else line(f"M{x - 7} {y - 20}v12m14-12v12", 3.5))
    )

"""A customer in a pose: their own picture, leaning, with other arms."""

from enum import Enum

from msgspec import Struct

from game.stage.cast.customers import Temper, with_arms
from game.stage.cast.ink import picture

WIDTH, HEIGHT = 480, 400
"""Of the picture, in the units of a customer's, which is 320 wide."""


class Pose(Enum):
    """A temper, a lean in degrees, and each arm's elbow and hand."""

    STEP = "happy", -7, ((52, 330), (84, 268)), ((272, 330), (300, 380))
    CHEER = "happy", 0, ((42, 262), (30, 186)), ((278, 262), (290, 186))
    GRAB = "happy", 9, ((120, 350), (214, 318)), ((284, 312), (284, 290))
    SIP = "happy", -7, ((110, 356), (196, 318)), ((290, 336), (276, 300))
    FISTS = "cross", 0, ((30, 256), (36, 172)), ((290, 256), (284, 172))
    SLAM = "cross", 0, ((24, 268), (62, 292)), ((296, 268), (258, 292))
    STOMP = "cross", 13, ((30, 270), (8, 320)), ((292, 296), (306, 214))


class Figure(Struct, frozen=True, cache_hash=True):
    face: int
    pose: Pose

    def svg(self) -> str:
        temper: Temper
        temper, lean, left, right = self.pose.value
        posed = with_arms(self.face, temper, (left, right), spread=self.pose is Pose.CHEER)
        turn = f"translate({WIDTH / 2 - 160} 0) rotate({lean} 160 340)"
        return picture(WIDTH, HEIGHT, f'<g transform="{turn}">{posed}</g>')

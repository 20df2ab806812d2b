"""A character in a pose of a screen's own, for when it holds something."""

from game.stage.cast.body import Pose, figure
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point


def draw_pose(
    canvas: Canvas,
    head: Head,
    pose: Pose,
    feet: Point,
    height: float,
    *,
    flip: bool = False,
    legs: bool = True,
) -> None:
    """The head comes last, so that no raised arm crosses the face."""
    parts = sorted(figure(head, pose, height, flip, legs), key=lambda part: part[0] == head)
    for art, (right, down), width, flipped, angle, squash in parts:
        at = feet[0] + right, feet[1] + down
        canvas.sprite(art, at, width, flip=flipped, angle=angle, squash=squash)

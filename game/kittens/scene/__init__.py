"""Kittens in a Blender on screen."""

from game.core.setup import Seat
from game.core.text import tr
from game.input.buttons import Button
from game.input.device import Device
from game.kittens.scene import lesson
from game.kittens.scene.art import posters
from game.kittens.scene.controls.people import Verb, buttons
from game.kittens.scene.table import KittensTable
from game.stage.table import Control, HowTo, Lesson, Presentation


def _controls(device: Device, _: Seat) -> list[Control]:
    return [
        Control(
            tr("Choose"), (Button.LEFT, Button.RIGHT), brief=(tr("Choose left"), tr("Choose right"))
        ),
        Control(tr("Play"), buttons(device, Verb.CONFIRM)),
        Control(tr("Undo"), buttons(device, Verb.BACK)),
        Control(tr("Peek"), buttons(device, Verb.PEEK)),
        Control(tr("Pulse"), buttons(device, Verb.PULSE)),
    ]


PRESENTATIONS: dict[str, Presentation] = {
    "kittens": Presentation(
        table=KittensTable,
        cover=posters.cover,
        steps=(
            HowTo(posters.placing, tr("Play 2 cards a turn. Get your kittens into the Box.")),
            HowTo(posters.blending, tr("A Blend scores: 2 in the Box, −1 in the Blender.")),
            HowTo(posters.pulsing, tr("Quick! A Pulse stops a rival's Blend.")),
        ),
        rules=(
            tr("Play 2 cards on your turn, then draw back up to 6."),
            tr(
                "A kitten of any colour can go in the Blender, on the Counter or in the Box. "
                "A Move card shifts kittens between neighbouring places."
            ),
            tr(
                "A Blend saves the Box (2 points a kitten), blends the Blender (−1 each) "
                "and tips the Counter in."
            ),
            tr("While the blender revs, a rival with a Blend/Pulse card can Pulse to stop it."),
            tr("The Dog passes every hand along. Other cards move a whole crowd at once."),
            tr("The last Blend or Pulse ends the game. Most points wins, then most Blend cards."),
        ),
        controls=_controls,
        music="kittens",
        takes_turns=True,
        lesson=Lesson(lesson.set_up, lesson.KittensLesson),
    )
}

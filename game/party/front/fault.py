"""What a player sees when the game itself goes wrong."""

import platform
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game import __version__
from game.core.text import Words, joined, tr
from game.input.buttons import Button
from game.party.play.match import MatchScene
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, HEADING, SMALL, WIDTH, box
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer

_DEAF_SECONDS = 1


def report(stage: Stage, error: Exception, leave: Callable[[], None]) -> Scene:
    """Write a log, with the recording of the match up to the fault. The save is left as it is."""
    if any(isinstance(scene, FaultScene) for scene in stage.scenes):
        raise error
    recording = None
    with suppress(Exception):  # The log matters more than its attachment.
        recording = _recording(stage)
    about = f"Blend Night {__version__}, Python {platform.python_version()}, {platform.platform()}"
    screens = " > ".join(type(scene).__name__ for scene in stage.scenes)
    text = f"{about}\n{screens}\n\n{''.join(traceback.format_exception(error))}"
    log = stage.home.crash_log(text, recording)
    where = (
        tr("The details are in {file}", file=str(log)) if log else tr("No log could be written.")
    )
    return FaultScene(stage, where, leave)


def _recording(stage: Stage) -> bytes | None:
    for scene in stage.scenes:
        if isinstance(scene, MatchScene):
            so_far = scene.live.recording()
            return replace(so_far, entries=[*so_far.entries, *scene.live.attempted]).encode()
    return None


class FaultScene(Scene):
    def __init__(self, stage: Stage, where: Words, leave: Callable[[], None]) -> None:
        super().__init__(stage)
        self._where, self._leave = where, leave
        self._since = stage.seconds

    def update(self) -> None:
        self.stage.sound.music(None)
        heard = self.stage.seconds > self._since + _DEAF_SECONDS
        if heard and (self.stage.confirmed or self.stage.backed_out):
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        x = WIDTH / 2
        canvas.backdrop("backdrops/lounge")
        canvas.sprite("cast/kevin-confused", (x, 290), 320)
        canvas.panel(box((x, 660), 1500, 400))
        canvas.text(tr("Something went wrong"), box((x, 530), 1400, 80), HEADING)
        advice: Words = tr("That was our fault, not yours.")
        if self.stage.home.autosave.exists:
            kept = tr("Your game is kept: choose Continue on the title screen.")
            advice = joined([advice, kept], " ")
        canvas.text(advice, box((x, 630), 1300, 90), BODY)
        canvas.text(self._where, box((x, 760), 1400, 140), SMALL, DARK_TEAL)
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Title screen"))])

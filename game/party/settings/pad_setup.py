"""Teaching the game a whole pad, one control at a time."""

from collections.abc import Collection

from msgspec import structs
from pygame import FRect

from game.core.text import Words, tr
from game.input.bindings import FLICK_SLOTS, STICK_SLOTS, PadBindings, slot_of
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device
from game.input.pad import Pad
from game.party.settings.layout import MENU, PICTURE, draw_page
from game.party.settings.pad_picture import draw_pad
from game.party.settings.question import Question, called_off
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, MUTED, SMALL, columns
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading

STEPS: dict[str, tuple[Words, Words]] = {
    Button.SOUTH: (tr("Confirm"), tr("Press the bottom one of the four face buttons")),
    Button.EAST: (tr("Back"), tr("Press the right-hand face button")),
    Button.WEST: (tr("Left face"), tr("Press the left-hand face button")),
    Button.NORTH: (tr("Top face"), tr("Press the top face button")),
    Button.UP: (tr("Up"), tr("Press up on the D-pad")),
    Button.DOWN: (tr("Down"), tr("Press down on the D-pad")),
    Button.LEFT: (tr("Left", context="direction"), tr("Press left on the D-pad")),
    Button.RIGHT: (tr("Right", context="direction"), tr("Press right on the D-pad")),
    Button.LB: (tr("Left bumper"), tr("Press the left bumper")),
    Button.RB: (tr("Right bumper"), tr("Press the right bumper")),
    Button.LT: (tr("Left trigger"), tr("Pull the left trigger")),
    Button.RT: (tr("Right trigger"), tr("Pull the right trigger")),
    Button.BACK: (tr("Select"), tr("Press Select, Back or Share")),
    Button.START: (tr("Pause"), tr("Press Start or Options")),
    STICK_SLOTS[0]: (tr("Move right"), tr("Push the left stick to the right")),
    STICK_SLOTS[1]: (tr("Move down"), tr("Push the left stick down")),
    FLICK_SLOTS[0]: (tr("Flick right"), tr("Push the right stick to the right")),
    FLICK_SLOTS[1]: (tr("Flick down"), tr("Push the right stick down")),
}
_ROWS = 9


def change_pad(stage: Stage, pad: Pad, **changes: object) -> None:
    """Store new fields of a pad's bindings and put them to use."""
    bindings = stage.settings.bindings
    own = bindings.pads.get(pad.identity, PadBindings())
    bindings.pads[pad.identity] = structs.replace(own, **changes)
    stage.devices.rebind(bindings)
    stage.devices.flush()
    stage.apply_settings()


def bystanders(stage: Stage, pad: Pad) -> list[Device]:
    return [device for device in stage.devices.all if device is not pad]


class PadSetupScene(Scene):
    restful = False

    def __init__(self, stage: Stage, pad: Pad) -> None:
        super().__init__(stage)
        self._pad = pad
        self._upcoming = list(STEPS)
        self._question = Question(self._upcoming.pop(0))
        self._controls: dict[str, str] = {}
        self._answered: set[str] = set()

    def update(self) -> None:
        stage, pad = self.stage, self._pad
        if not pad.connected or called_off(stage, bystanders(stage, pad)):
            stage.back_out()
            return
        # Some triggers are a button and an axis at once: one squeeze must answer one question.
        if self._answered & pad.controls_held:
            self._answered.update(pad.control_presses)
        elif pad.control_presses:
            self._answer(pad.control_presses)
            return
        else:
            self._answered.clear()
        if self._question.runs_out():
            self._next()

    def _answer(self, presses: tuple[str, ...]) -> None:
        question, control = self._question, presses[0]
        is_stick = question.slot in STICK_SLOTS + FLICK_SLOTS
        self._answered = set(presses)
        if holder := slot_of(self._controls, control):
            question.refuse(
                self.stage,
                tr("That is {button} already. Wait to skip this.", button=STEPS[holder][0]),
            )
        elif is_stick and not control.startswith("axis"):
            question.refuse(self.stage, tr("That is a button, not a stick. Wait to skip this."))
        else:
            self._controls[question.slot] = control
            self.stage.sound.play("tick")
            self._next()

    def _next(self) -> None:
        stage, have = self.stage, self._controls.keys()
        if self._question.slot in (Button.SOUTH, Button.EAST) and self._question.slot not in have:
            stage.tell(tr("A pad needs Confirm and Back, so nothing was changed."))
        elif self._upcoming:
            self._question = Question(self._upcoming.pop(0))
            return
        elif have >= set(DIRECTIONS) or have >= set(STICK_SLOTS):
            change_pad(stage, self._pad, controls=self._controls)
            stage.sound.play("join")
            stage.tell(tr("The pad is set up."))
        else:
            stage.tell(tr("A pad needs a D-pad or a left stick, so nothing was changed."))
        stage.pop()

    def draw(self, canvas: Canvas) -> None:
        question = self._question
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._pad.name)
        canvas.cached(_paint_steps, question.slot, tuple(self._upcoming), tuple(self._controls))
        words = question.objection or tr("If your pad has no such thing, just wait.")
        draw_page(canvas, STEPS[question.slot][1], words, question.time_left)
        draw_pad(canvas, self.stage, self._pad, PICTURE, question.slot)
        draw_footer(canvas, self.stage, [((), tr("Esc or a click stops, and changes nothing"))])


def _paint_steps(
    canvas: Canvas, asked: str, upcoming: Collection[str], done: Collection[str]
) -> None:
    canvas.panel(MENU)
    inside = MENU.inflate(-32, -48)
    lanes, pitch = columns(inside, 2, 6), inside.h / _ROWS
    for number, (slot, (name, _)) in enumerate(STEPS.items()):
        lane = lanes[number // _ROWS]
        row = FRect(lane.x, lane.y + number % _ROWS * pitch, lane.w, pitch - 10)
        mark, waiting = (row.x + 32, row.centery), slot in upcoming
        if slot == asked:
            canvas.well(row, GOLD)
            canvas.sprite("icons/arrow", mark, 40, tint=INK)
        elif waiting:
            canvas.dot(mark, 8, MUTED)
        else:
            canvas.sprite("icons/check" if slot in done else "icons/cross", mark, 44)
        label = FRect(row.x + 64, row.y, row.w - 68, row.h)
        canvas.text(name, label, SMALL + 2, MUTED if waiting else INK, align="left")

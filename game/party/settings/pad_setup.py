"""Teaching the game a whole pad, one control at a time."""

from msgspec import structs
from pygame import FRect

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

STEPS: dict[str, tuple[str, str]] = {
    Button.SOUTH: ("Confirm", "Press the bottom one of the four face buttons"),
    Button.EAST: ("Back", "Press the right-hand face button"),
    Button.WEST: ("Left face", "Press the left-hand face button"),
    Button.NORTH: ("Top face", "Press the top face button"),
    **{way: (way.title(), f"Press {way} on the D-pad") for way in DIRECTIONS},
    Button.LB: ("Left bumper", "Press the left bumper"),
    Button.RB: ("Right bumper", "Press the right bumper"),
    Button.LT: ("Left trigger", "Pull the left trigger"),
    Button.RT: ("Right trigger", "Pull the right trigger"),
    Button.BACK: ("Select", "Press Select, Back or Share"),
    Button.START: ("Pause", "Press Start or Options"),
    STICK_SLOTS[0]: ("Move right", "Push the left stick to the right"),
    STICK_SLOTS[1]: ("Move down", "Push the left stick down"),
    FLICK_SLOTS[0]: ("Flick right", "Push the right stick to the right"),
    FLICK_SLOTS[1]: ("Flick down", "Push the right stick down"),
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
            question.refuse(self.stage, f"That is {STEPS[holder][0]} already. Wait to skip this.")
        elif is_stick and not control.startswith("axis"):
            question.refuse(self.stage, "That is a button, not a stick. Wait to skip this.")
        else:
            self._controls[question.slot] = control
            self.stage.sound.play("tick")
            self._next()

    def _next(self) -> None:
        stage, have = self.stage, self._controls.keys()
        if self._question.slot in (Button.SOUTH, Button.EAST) and self._question.slot not in have:
            stage.tell("A pad needs Confirm and Back, so nothing was changed.")
        elif self._upcoming:
            self._question = Question(self._upcoming.pop(0))
            return
        elif have >= set(DIRECTIONS) or have >= set(STICK_SLOTS):
            change_pad(stage, self._pad, controls=self._controls)
            stage.sound.play("join")
            stage.tell("The pad is set up.")
        else:
            stage.tell("A pad needs a D-pad or a left stick, so nothing was changed.")
        stage.pop()

    def draw(self, canvas: Canvas) -> None:
        question = self._question
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._pad.name)
        canvas.layer(
            ("pad steps", question.slot, *self._controls), MENU.inflate(4, 20), self._paint
        )
        words = question.objection or "If your pad has no such thing, just wait."
        draw_page(canvas, STEPS[question.slot][1], words, question.time_left)
        draw_pad(canvas, self.stage, self._pad, PICTURE, question.slot)
        draw_footer(canvas, self.stage, [((), "Esc or a click stops, and changes nothing")])

    def _paint(self, canvas: Canvas) -> None:
        canvas.panel(MENU)
        inside = MENU.inflate(-32, -48)
        lanes, pitch = columns(inside, 2, 6), inside.h / _ROWS
        for number, (slot, (name, _)) in enumerate(STEPS.items()):
            lane = lanes[number // _ROWS]
            row = FRect(lane.x, lane.y + number % _ROWS * pitch, lane.w, pitch - 10)
            mark, waiting = (row.x + 32, row.centery), slot in self._upcoming
            if slot == self._question.slot:
                canvas.well(row, GOLD)
                canvas.sprite("icons/arrow", mark, 40, tint=INK)
            elif waiting:
                canvas.dot(mark, 8, MUTED)
            else:
                canvas.sprite("icons/check" if slot in self._controls else "icons/cross", mark, 44)
            label = FRect(row.x + 64, row.y, row.w - 68, row.h)
            canvas.text(name, label, SMALL + 2, MUTED if waiting else INK, align="left")

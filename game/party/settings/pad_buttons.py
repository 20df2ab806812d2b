"""Changing one pad's buttons and their pictures."""

from functools import partial

from game.core.text import Words, joined, tr
from game.input.bindings import Family, PadBindings, slot_of
from game.input.buttons import Button
from game.input.pad import Pad
from game.party.settings.layout import MENU, PICTURE, SLOT_NAMES, draw_page
from game.party.settings.pad_picture import draw_pad
from game.party.settings.pad_setup import PadSetupScene, bystanders, change_pad
from game.party.settings.question import Question, called_off
from game.party.settings.uses import action_names, uses
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, cycled, draw_footer, draw_heading

_FAMILIES: dict[Family | None, Words] = {
    None: tr("Auto"),
    "xbox": "Xbox",
    "playstation": "PlayStation",
    "nintendo": "Nintendo",
    "positional": tr("Plain"),
}
_BUTTONS = [Button(slot) for slot in SLOT_NAMES if slot in set(Button)]


class PadScene(Scene):
    def __init__(self, stage: Stage, pad: Pad) -> None:
        super().__init__(stage)
        self._pad = pad
        self._question: Question | None = None
        self._news: Words = ""
        self._names = action_names(pad)
        self._slots = self._pad_slots()
        self.menu = Menu(stage, self._items(), MENU, row=78)

    def _pad_slots(self) -> list[str]:
        return [button for button in _BUTTONS if button in self._pad.controls]

    def _items(self) -> list[Item]:
        stage, pad = self.stage, self._pad
        whole_pad = [
            Item(
                tr("Set every button"),
                lambda: stage.push(PadSetupScene(stage, pad)),
                about=tr("Go through the buttons and sticks one by one. Any pad can be set up so."),
            ),
            Item(
                tr("Pictures"),
                value=lambda: _FAMILIES[self._own.family],
                change=self._turn_family,
                about=tr("Whose letters and shapes the game shows for this pad."),
            ),
            Item(tr("Reset this pad"), self._reset, about=tr("Put its buttons back as they came.")),
        ]
        how = tr("Choose it, then press the button you want. One that is in use trades places.")
        about = uses(pad)
        return whole_pad + [
            Item(
                self._names[slot],
                partial(self._ask, slot),
                partial(self._label, slot),
                about=about.get(slot, how),
            )
            for slot in self._slots
        ]

    @property
    def _own(self) -> PadBindings:
        return self.stage.settings.bindings.pads.get(self._pad.identity, PadBindings())

    def _label(self, slot: str) -> Words:
        control = self._pad.controls.get(slot)
        return self._pad.control_glyph(control).words if control else tr("None")

    def _ask(self, slot: str) -> None:
        self._question = Question(slot)

    def _turn_family(self, step: int) -> None:
        family = cycled(list(_FAMILIES), self._own.family, step)
        change_pad(self.stage, self._pad, family=family)

    def _reset(self) -> None:
        change_pad(self.stage, self._pad, controls=None, family=None)
        self._news = tr("This pad is back as it came.")

    def update(self) -> None:
        stage, index = self.stage, self.menu.index
        if self._slots != self._pad_slots():
            self._slots, self._names = self._pad_slots(), action_names(self._pad)
            self.menu.replace(self._items())
        if not self._pad.connected:
            stage.tell(tr("That pad was unplugged."))
            stage.pop()
        elif self._question is not None:
            self._listen(self._question)
        elif stage.backed_out:
            stage.back_out()
        else:
            self.menu.update()
            if index != self.menu.index:
                self._news = ""

    def _listen(self, question: Question) -> None:
        if called_off(self.stage, bystanders(self.stage, self._pad)) or question.runs_out():
            self.stage.sound.play("back")
            self._question = None
        elif self._pad.control_presses:
            self._bind(question, self._pad.control_presses[0])

    def _bind(self, question: Question, control: str) -> None:
        slot, controls = question.slot, dict(self._pad.controls)
        holder, old = slot_of(controls, control), self._label(slot)
        traded: list[Words] = []
        if holder is not None and holder != slot:
            if holder not in _BUTTONS:
                question.refuse(
                    self.stage, tr("That is needed for {action}.", action=self._names[holder])
                )
                return
            controls[holder] = controls[slot]
            traded = [
                tr(
                    "That button was {action}, which takes {button} instead.",
                    action=self._names[holder],
                    button=old,
                )
            ]
        change_pad(self.stage, self._pad, controls=controls | {slot: control})
        self.stage.sound.play("confirm")
        bound = tr("{action} is now {button}.", action=self._names[slot], button=self._label(slot))
        self._news = joined([bound, *traded], " ")
        self._question = None

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._pad.name)
        self.menu.draw(canvas)
        if question := self._question:
            words = question.objection or tr("To keep the old one, just wait.")
            title = tr("Press a button for {action}", action=self._names[question.slot])
            draw_page(canvas, title, words, question.time_left)
        else:
            draw_page(canvas, self.menu.current.label, self._news or self.menu.current.about)
            draw_footer(canvas, self.stage)
        slots = [""] * (len(self.menu.items) - len(self._slots)) + self._slots
        draw_pad(canvas, self.stage, self._pad, PICTURE, slots[self.menu.index])

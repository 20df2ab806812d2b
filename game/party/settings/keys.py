"""Changing one keyboard seat's keys."""

from functools import partial

from pygame import FRect

from game.core.text import Words, joined, tr
from game.input.bindings import ROOMY_SLOTS, default_keys
from game.input.buttons import Button
from game.input.glyphs import key_glyph
from game.input.keyboard import RESERVED_KEYS, why_reserved
from game.party.settings.keyboard_picture import KeyboardPicture
from game.party.settings.layout import MENU, PICTURE, SLOT_NAMES, draw_page
from game.party.settings.question import Question, called_off
from game.party.settings.uses import action_names, uses
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading

BOARD = FRect(PICTURE.x, PICTURE.y + 4, PICTURE.w, 410)
LEGEND = FRect(PICTURE.x + 20, BOARD.bottom + 26, PICTURE.w - 20, 48)


class KeysScene(Scene):
    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage)
        self._seat, self._name = seat, stage.devices.keyboards[seat].name
        self._bindings = stage.settings.bindings
        self._keys = self._bindings.keyboards[seat]
        self._names = action_names(stage.devices.keyboards[seat])
        self._slots = [slot for slot in SLOT_NAMES if slot in self._keys]
        items = [
            Item(self._names[slot], partial(self._ask, slot), partial(self._label, slot))
            for slot in self._slots
        ]
        self.menu = Menu(stage, [*items, Item(tr("Reset these keys"), self._reset)], MENU, row=78)
        self._picture = KeyboardPicture(stage, BOARD)
        self._uses = uses(stage.devices.keyboards[seat])
        self._question: Question | None = None
        self._news: Words = ""

    def _label(self, slot: str) -> Words:
        return key_glyph(self._keys[slot]).words

    def _ask(self, slot: str) -> None:
        self._question = Question(slot)

    def update(self) -> None:
        stage, index = self.stage, self.menu.index
        if self._question is not None:
            self._listen(self._question)
        elif stage.backed_out:
            stage.back_out()
        else:
            self.menu.update()
            if index != self.menu.index:
                self._news = ""

    def _listen(self, question: Question) -> None:
        stage = self.stage
        if called_off(stage, stage.devices.pads) or question.runs_out():
            stage.sound.play("back")
            self._question = None
        elif presses := stage.devices.keyboard.presses:
            key = presses[0]
            if key in RESERVED_KEYS:
                question.refuse(stage, joined([why_reserved(key), tr("Try another.")], " "))
            else:
                self._question = None
                self._bind(question.slot, key)

    def _bind(self, slot: str, key: int) -> None:
        holder, old = self._bindings.holder(key), self._label(slot)
        self._bindings.bind_key(self._seat, slot, key)
        self._news = tr(
            "{action} is now {button}.", action=self._names[slot], button=self._label(slot)
        )
        if holder and holder != (self._seat, slot):
            traded = tr(
                "That key was {action}, which takes {key} instead.",
                action=self._describe(*holder),
                key=old,
            )
            self._news = joined([self._news, traded], " ")
        self.stage.sound.play("confirm")
        self._apply()

    def _reset(self) -> None:
        holders = map(self._bindings.holder, default_keys()[self._seat].values())
        displaced = [holder for holder in holders if holder and holder[0] != self._seat]
        self._bindings.reset_keys(self._seat)
        self._news = tr("These keys are back as they came.")
        if displaced:
            seat, slot = displaced[0]
            key = key_glyph(self._bindings.keyboards[seat][slot]).words
            action = self._describe(seat, slot)
            moved = tr("{action} has moved to the {key} key.", action=action, key=key)
            if others := len(displaced) - 1:
                moved = tr(
                    "{action} has moved to the {key} key, and {count} more moved too.",
                    "{action} has moved to the {key} key, and {count} more moved too.",
                    action=action,
                    key=key,
                    count=others,
                )
            self._news = joined([self._news, moved], " ")
        self._apply()

    def _describe(self, seat: int, slot: str) -> Words:
        keyboard = self.stage.devices.keyboards[seat]
        return tr("{action} on {device}", action=action_names(keyboard)[slot], device=keyboard.name)

    def _apply(self) -> None:
        self.stage.devices.rebind(self._bindings)
        self.stage.devices.flush()
        self.stage.apply_settings()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._name)
        self.menu.draw(canvas)
        chosen = self._slots[self.menu.index : self.menu.index + 1]
        if question := self._question:
            words = question.objection or tr("To keep the old one, press Esc or just wait.")
            title = tr("Press a key for {action}", action=self._names[question.slot])
            draw_page(canvas, title, words, question.time_left)
        else:
            draw_page(canvas, self.menu.current.label, self._news or self._about(chosen))
            verb = tr("Change") if chosen else tr("Reset")
            draw_footer(canvas, self.stage, [(Button.SOUTH, verb), (Button.EAST, tr("Back"))])
        self._picture.draw(canvas, only=self._seat, ringed=[self._keys[slot] for slot in chosen])
        self._picture.draw_legend(canvas, LEGEND)

    def _about(self, chosen: list[str]) -> Words:
        if not chosen:
            return tr("Put this seat's keys back as they came.")
        if chosen[0] in self._uses:
            return self._uses[chosen[0]]
        if chosen[0] in ROOMY_SLOTS:
            return tr("An extra key. It works while only one or two people play on the keyboard.")
        return tr("Choose it, then press the key you want. A key that is in use trades places.")

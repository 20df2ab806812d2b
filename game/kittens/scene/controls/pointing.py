"""The mouse, which acts for whichever person is being waited for."""

from collections.abc import Sequence

from pygame import FRect

from game.kittens.rules.actions import KittensAction
from game.kittens.scene.controls.choosing import CardChoice
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Verb
from game.kittens.scene.layout import zone_at
from game.kittens.scene.playback.director import Director
from game.stage.scene import Stage


class MouseReader:
    def __init__(
        self, stage: Stage, director: Director, peeking: Peeking, choice: CardChoice
    ) -> None:
        self._stage, self._shown, self._peeking, self._choice = (
            stage,
            director.shown,
            peeking,
            choice,
        )
        self._hand, self._bodies, self._plates = director.hand, director.bodies, director.plates

    def read(self, buttons: Sequence[tuple[Verb, FRect]]) -> tuple[set[Verb], bool]:
        """What the mouse asks for, and whether it clicked on the table instead."""
        mouse, choosing = self._stage.devices.mouse, bool(self._choice.offers)
        if mouse.wheel:
            return {Verb.PREVIOUS if mouse.wheel > 0 else Verb.NEXT}, False
        if mouse.right_clicked:
            if choosing:
                return {Verb.BACK}, False
            self._peeking.ask(self._hand.owner, by_mouse=True)
        if not mouse.clicked:
            return set(), False
        for verb, area in buttons:
            if area.collidepoint(self._stage.pointer):
                if verb is Verb.PEEK:
                    self._peeking.ask(self._hand.owner)
                return {verb}, False
        if (seat := self._plate_under()) is not None and not choosing:
            self._peeking.ask(seat)
            return set(), False
        return set(), True

    def choose(self, *, click: bool) -> KittensAction | None:
        choice, pointer, view = self._choice, self._stage.pointer, self._shown.view
        card = self._hand.index_at(pointer)
        if card is not None and not view.moving:
            if click and choice.picked and card != choice.cursor:
                choice.begin(view, active=True)
            if not choice.picked:
                choice.hover_card(card)
            return choice.press({Verb.CONFIRM}, self._shown.hands[view.turn]) if click else None
        kitten, seat = self._bodies.kitten_at(pointer), self._plate_under()
        colour = kitten.colour if kitten else None if seat is None else view.seat_colours[seat]
        aimed = choice.hover(zone_at(pointer), kitten, colour)
        if click and not aimed:
            choice.grabbed = False
        return choice.click() if click and aimed else None

    def _plate_under(self) -> int | None:
        hits = (plate.area.collidepoint(self._stage.pointer) for plate in self._plates)
        return next((seat for seat, hit in enumerate(hits) if hit), None)

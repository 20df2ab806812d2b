"""A match of Kittens in a Blender on screen: buttons in, motion out."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from game.core.match import Entry, Match, ticks
from game.input.device import Device
from game.kittens.rules.actions import KittensAction, LetGo, PlayTrick, Pulse, Step
from game.kittens.rules.cards import BLENDS, KITTENS_A_COLOUR, ZONES, Card, Trick, Zone
from game.kittens.rules.options import HANDS
from game.kittens.rules.table import Goal, points
from game.kittens.rules.view import View
from game.kittens.scene import layout
from game.kittens.scene.answering import Answers
from game.kittens.scene.arrows import draw_effect
from game.kittens.scene.banner import Hint, Notice, draw_banner, draw_fuse, draw_hints, hint_areas
from game.kittens.scene.boards import FEW_BLENDS, draw_recent, draw_supply, draw_tally
from game.kittens.scene.cards import draw_card
from game.kittens.scene.choosing import Choice
from game.kittens.scene.company import Company, Verb, verbs
from game.kittens.scene.director import Director
from game.kittens.scene.flourishes import SHOWCASE_SIZE
from game.kittens.scene.guide import Guide
from game.kittens.scene.hand import Hand
from game.kittens.scene.kitten_art import Mood, draw_kitten
from game.kittens.scene.peeking import Peeking
from game.kittens.scene.plates import Plate, draw_goal
from game.kittens.scene.shown import Shown, snapshot
from game.stage.canvas import Canvas
from game.stage.motion import Spring, clamp, wave
from game.stage.scene import Stage
from game.stage.table import Player, Table

_HURRYING = frozenset({Verb.CONFIRM, Verb.BACK, Verb.NEXT, Verb.PREVIOUS})
_DEAF_AFTER_HURRY = ticks(0.2)
_RUSHED_WINDOW = ticks(0.5)
"""What fast-forward leaves of a Pulse window, for the bots to answer in."""


class KittensTable(Table):
    frees_corner = False

    def __init__(self, stage: Stage, match: Match[Any, Any], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players)
        start = snapshot(match)
        view = self._latest = start.view
        self.shown = Shown(start)
        self.company = Company(players)
        self.peeking = Peeking(stage, self.company, match.setup.options[HANDS.name])
        self.answers = Answers(stage.sound, self.company, self.legal)
        self.choice = Choice(stage.sound, self.legal, view)
        puzzle = view.goal is not Goal.POINTS or view.turns_left is not None or len(players) == 1
        areas = layout.plates(
            len(players) + puzzle, free_corner=self.frees_corner or self.company.watching
        )
        self._goal_area = areas.pop() if puzzle else None
        self.plates = list(map(Plate, areas))
        self.hand = Hand(self._front, self.faces(self._front))
        self.director = Director(
            stage, self.company, self.shown, self.plates, self.hand, self.choice
        )
        self.guide = Guide(self.company, self.peeking, self.answers, self.choice, self.director)
        self.rushing = False
        """Fast-forward: people's last cards play themselves."""
        self._choosing_from: tuple[View, bool] | None = None
        self._deaf = 0
        self._nod = Spring()
        self._heading = ""
        if match.tick == 0:
            self.director.stage_deal()

    def legal(self, seat: int) -> Sequence[KittensAction]:
        return self.match.legal(seat)

    def faces(self, seat: int) -> list[Card | None]:
        """A hand as it may be drawn. No card reaches the screen from a hand but through here."""
        view, hand = self.shown.view, self.shown.hands[seat]
        if self.peeking.face_up(seat, view.turn):
            return list(hand)
        picked = self.choice.cursor if self.choice.picked and seat == view.turn else None
        return [card if index == picked else None for index, card in enumerate(hand)]

    @property
    def focus(self) -> int | None:
        """The person who is being waited for, and for whom the mouse acts."""
        view = self.shown.view
        if view.window:
            asked = self.answers.asked(view)
            return next(iter(self.answers.pending(view)), None) if asked is None else asked
        return view.turn if view.turn in self.company.people and not view.over else None

    @property
    def choosing(self) -> bool:
        waiting = self.director.busy or self.rushing or self.shown.view.window
        return self.focus is not None and not waiting

    @property
    def listening(self) -> bool:
        """False just after a hurry, so that one press too many picks no card."""
        return not self._deaf

    @property
    def holding(self) -> bool:
        asking = not self.rushing and self.answers.asked(self._latest) is not None
        return self.director.busy or asking

    @property
    def tense(self) -> bool:
        return self.shown.view.blends_left <= FEW_BLENDS and len(self.players) > 1

    @property
    def finished(self) -> bool:
        return self.shown.view.over and not self.director.busy

    @property
    def _front(self) -> int:
        return self.peeking.front(self.shown.view.turn, self.answers.asked(self.shown.view))

    def moves(self) -> list[tuple[int, Any]]:
        company, focus, mouse = self.company, self.focus, self.stage.devices.mouse
        if company.watching:
            return []
        self._refresh_choice()
        self.peeking.update(focus, self.shown.view.turn)
        clicked, on_table = self._read_mouse()
        anyone = clicked.union(*map(verbs, company.devices or self.stage.devices.all))
        if self.rushing:
            self.rushing = Verb.BACK not in anyone
            return self._rush()
        if self.director.busy and (anyone & _HURRYING or on_table):
            self.director.hurried = True
        self._deaf = _DEAF_AFTER_HURRY if self.director.hurried else max(0, self._deaf - 1)
        if self.peeking.borrower is not None and focus is not None:
            self._lend(focus, company.verbs(focus) | clicked)
            return []
        if self._latest.window:
            answers = (
                (
                    seat,
                    self.answers.answer(
                        self._latest,
                        seat,
                        company.verbs(seat) | (clicked if seat == focus else set()),
                    ),
                )
                for seat in self.answers.pending(self._latest)
            )
            return [(seat, action) for seat, action in answers if action]
        if focus is None or not self.choosing:
            return []
        pressed = company.verbs(focus) | clicked
        if not self.listening:
            pressed, on_table = pressed - {Verb.CONFIRM, Verb.BACK}, False
        action = self._press(focus, pressed) if pressed else None
        if not pressed and (on_table or mouse.moved):
            action = self._point(focus, click=on_table)
        if action or self.choice.picked:
            self.peeking.close_toggled()
        return [(focus, action)] if action else []

    def _refresh_choice(self) -> None:
        view, choosing, before = self.shown.view, self.choosing, self._choosing_from
        if before is None or before[0] is not view or before[1] != choosing:
            self._choosing_from = view, choosing
            self.choice.begin(view, active=choosing)

    def _read_mouse(self) -> tuple[set[Verb], bool]:
        """What the mouse asks for, and whether it clicked on the table instead."""
        mouse, pointer, focus = self.stage.devices.mouse, self.stage.pointer, self.focus
        if mouse.wheel:
            return {Verb.PREVIOUS if mouse.wheel > 0 else Verb.NEXT}, False
        if mouse.right_clicked:
            if self.choice.offers or self.rushing:
                return {Verb.BACK}, False
            self.peeking.ask(self._front, by_mouse=True)
        if not mouse.clicked:
            return set(), False
        if focus is not None:
            self.company.note_click(focus)
        device, hints = self._hints()
        for hint, area in zip(hints, hint_areas(device, hints) if device else (), strict=False):
            if area.collidepoint(pointer):
                if hint.verb is Verb.PEEK:
                    self.peeking.ask(self._front)
                return {hint.verb}, False
        plate = self._plate_at_pointer()
        if plate is not None and not self.choice.offers:
            self.peeking.ask(plate)
            return set(), False
        return set(), True

    def _plate_at_pointer(self) -> int | None:
        over = (plate.area.collidepoint(self.stage.pointer) for plate in self.plates)
        return next((seat for seat, hit in enumerate(over) if hit), None)

    def _lend(self, seat: int, pressed: Collection[Verb]) -> None:
        if Verb.BACK in pressed:
            self.peeking.lend(seat)
        elif not _HURRYING.isdisjoint(pressed):
            self.peeking.put_away()

    def _press(self, seat: int, pressed: set[Verb]) -> KittensAction | None:
        if self.peeking.peeker not in (None, seat):
            if pressed & _HURRYING:
                self.peeking.close()
            return None
        if not self.choice.offers:
            if Verb.PULSE in pressed and self.shown.view.all_scored:
                self.rushing = True
                self.peeking.put_away()
                return None
            if Verb.BACK in pressed and self.peeking.needed:
                self.peeking.lend(seat)
                return None
        return self.choice.press(pressed, self.shown.hands[seat])

    def _point(self, seat: int, *, click: bool) -> KittensAction | None:
        choice, pointer, view = self.choice, self.stage.pointer, self.shown.view
        if self.peeking.peeker not in (None, seat):
            return self._press(seat, {Verb.CONFIRM}) if click else None
        card = self.hand.index_at(pointer)
        if card is not None and not view.moving:
            if click and choice.picked and card != choice.cursor:
                choice.begin(view, active=True)
            if not choice.picked:
                choice.hover_card(card)
            return choice.press({Verb.CONFIRM}, self.shown.hands[seat]) if click else None
        kitten, plate = self.director.herd.kitten_at(pointer), self._plate_at_pointer()
        colour = kitten.colour if kitten else None if plate is None else view.seat_colours[plate]
        aimed = choice.hover(layout.zone_at(pointer), kitten, colour)
        if click and not aimed:
            choice.grabbed = False
        return choice.click() if click and aimed else None

    def _rush(self) -> list[tuple[int, Any]]:
        """With every kitten scored, all that anyone can gain is Blend cards."""
        self.director.hurried = True
        if self.director.busy:
            return []
        if (window := self._latest.window) and window.closes is not None:
            self.match.skip(window.closes - _RUSHED_WINDOW)

        def merit(action: KittensAction) -> tuple[bool, bool]:
            blends = isinstance(action, PlayTrick) and action.card in BLENDS
            return blends or action == Pulse(), action == LetGo()

        acting = (seat for seat in self.match.actors() if seat in self.company.people)
        return [(seat, max(self.legal(seat), key=merit)) for seat in acting]

    def show(self, entries: Sequence[Entry]) -> None:
        # The only refusals are of a Pulse that came second, and those must not be shown.
        events = [event for entry in entries if not entry.refused for event in entry.events]
        if events:
            after = snapshot(self.match)
            self._latest = after.view
            self.director.stage_events(events, after)

    def update(self) -> None:
        director, choice = self.director, self.choice
        director.update()
        self._refresh_choice()
        view, front = self.shown.view, self._front
        self.answers.update(view, revving=director.kitchen.revving, busy=director.busy)
        in_hand = self.choosing and front == view.turn and not view.moving
        self.hand.update(
            front, [] if director.passing else self.faces(front),
            choice.cursor if in_hand else None, picked=choice.picked is not None,
        )  # fmt: skip
        for plate in self.plates:
            plate.pop.update()
        self._nod.update()

    def notice(self) -> Notice:
        faces = self.faces(self.hand.owner)
        return self.guide.notice(self.shown.view, faces, self.match.result, rushing=self.rushing)

    def hints(self, seat: int) -> list[Hint]:
        return self.guide.hints(self.shown.view, seat, rushing=self.rushing)

    def ruled_out(self) -> Collection[int]:
        """The places in the front hand whose cards are greyed."""
        return ()

    def _hints(self) -> tuple[Device | None, list[Hint]]:
        people = self.company.people
        if not people:
            return None, []
        seat = next(s for s in (self.peeking.peeker, self.focus, people[0]) if s is not None)
        return self.players[seat].device, self.hints(seat)

    def draw(self, canvas: Canvas) -> None:
        view, director, choice = self.shown.view, self.director, self.choice
        aim, effect, sway = choice.aim, choice.effect, self.stage.sway
        director.kitchen.draw_behind(canvas)
        director.herd.draw(
            canvas, airborne=False, skip=aim.kitten if isinstance(aim, Step) else None
        )
        director.kitchen.draw_in_front(canvas)
        director.kitchen.draw_dog(canvas)
        for zone in ZONES:
            draw_tally(canvas, view, zone, effect.zones[zone] if effect else None)
        draw_supply(canvas, view)
        draw_recent(canvas, view)
        self._draw_plates(canvas)
        self.hand.draw(canvas, view.seat_colours[self.hand.owner], self.ruled_out())
        self.hand.draw_pointer(canvas, wave(sway, 0.8))
        self._draw_banner(canvas)
        director.herd.draw(canvas, airborne=True)
        if aim and effect:
            x, y = layout.card_place(choice.cursor, len(self.shown.hands[view.turn]))
            card = x, y - layout.CARD_HEIGHT * 0.6
            draw_effect(canvas, aim, effect, director.herd, self.plates, card, sway)
        device, hints = self._hints()
        if device:
            draw_hints(canvas, device, hints, self.stage.pointer)
        director.flourishes.draw(canvas)

    def _draw_plates(self, canvas: Canvas) -> None:
        view, effect, gains = self.shown.view, self.choice.effect, self.director.gains
        if effect and (effect.saved or effect.blended):
            gains = effect.points
        zones = effect.zones if effect else view.zones
        stakes = gains or points(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER])
        for seat, plate in enumerate(self.plates):
            faces = [] if self.director.passing else self.faces(seat)
            active = seat == view.turn and not view.over
            plate.draw(canvas, self.players[seat].seat, faces, view.scores[seat], active=active)
            stake, tag = 0 if view.over else stakes[seat], self.guide.tag(view, seat)
            plate.draw_tags(canvas, view.blend_cards[seat], stake, certain=bool(gains), tag=tag)
        if self._goal_area:
            draw_goal(canvas, self._goal_area, view)

    def _draw_banner(self, canvas: Canvas) -> None:
        notice, view = self.notice(), self.shown.view
        if notice.heading != self._heading and not self.stage.settings.reduced_motion:
            self._heading = notice.heading
            self._nod.kick(220)
        draw_banner(canvas, notice, self._nod.value)
        window = view.window
        if window and window.closes and window.closes > window.opened and not self.holding:
            draw_fuse(
                canvas, clamp((window.closes - self.match.tick) / (window.closes - window.opened))
            )

    def warm(self, canvas: Canvas) -> Iterator[None]:
        yield from self.director.kitchen.warm(canvas)
        yield from self.director.flourishes.warm(canvas)
        for trick in Trick:
            for size in (1, SHOWCASE_SIZE):
                draw_card(canvas, trick, layout.SHOWCASE, size=size)
                yield
        moods = list(Mood)
        for colour in self.shown.view.colours:
            for number in range(KITTENS_A_COLOUR):
                draw_kitten(
                    canvas, colour, number, layout.SHOWCASE, mood=moods[number % len(moods)]
                )
                yield

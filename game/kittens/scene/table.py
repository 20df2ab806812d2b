"""A match of Kittens in a Blender on screen: buttons in, motion out."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.core.match import Entry, Match
from game.input.player import Player
from game.kittens.rules.actions import KittensAction
from game.kittens.rules.cards import Zone
from game.kittens.rules.options import HANDS
from game.kittens.rules.table import Goal
from game.kittens.rules.view import View
from game.kittens.scene import layout
from game.kittens.scene.controls.answering import Moves
from game.kittens.scene.controls.people import People, Verb
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.phone_page import hand_page
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud.banner import (
    ActionCall,
    BannerText,
    ButtonHint,
    hint_areas,
)
from game.kittens.scene.hud.boards import FEW_BLENDS
from game.kittens.scene.hud.guide import Guide
from game.kittens.scene.hud.places import SeatPlace
from game.kittens.scene.picture import KitchenPicture, TableTalk
from game.kittens.scene.playback.director import Director
from game.kittens.scene.playback.props import Props
from game.kittens.scene.playback.shown_match import ShownMatch, snapshot
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.motion.easing import clamp
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Table


class KittensTable(Table[KittensAction, View]):
    is_lesson = False

    def __init__(
        self, stage: Stage, match: Match[KittensAction, View], players: Sequence[Player]
    ) -> None:
        super().__init__(stage, match, players)
        self.shown, self.people = ShownMatch(snapshot(match)), People(players)
        view = self.shown.view
        puzzle = view.goal is not Goal.POINTS or view.turns_left is not None or len(players) == 1
        areas = layout.seats(len(players) + puzzle)
        goal_area = areas.pop() if puzzle else None
        hands = match.setup.options[HANDS.name]
        self.places = [
            SeatPlace(area, player.seat, racked=hands == "open")
            for area, player in zip(areas, players, strict=True)
        ]
        self.props = Props(stage, self.people, self.shown, self.places)
        self.director = Director(self.props)
        if match.tick == 0:
            self.director.stage_start(announced=not (puzzle or self.is_lesson))
        self.controls = controls = TurnControls(stage, self.director, self.legal, hands)
        self.hand, self.choice, self.faces = self.props.hand, controls.choice, controls.faces
        self.peeking, self.answers = controls.peeking, controls.answers
        self.hand.lay(controls.front, self.faces(controls.front) if match.tick else ())
        self.guide = Guide(self.props, controls, teaching=self.is_lesson)
        self._picture = KitchenPicture(self.props, controls, self.guide, goal_area)

    def legal(self, seat: int) -> Sequence[KittensAction]:
        return self.match.legal(seat)

    @property
    def phase(self) -> Phase:
        return self.controls.phase

    @property
    def holding(self) -> bool:
        if self.director.busy:
            return True
        view = self.shown.latest
        if view.window is None or self.phase is Phase.RUSHING:
            return False
        return self.peeking.eyes_shut or (
            self.phase is Phase.ANSWERING and self.answers.waits(view)
        )

    @property
    def skips_waits(self) -> bool:
        return self.phase is Phase.RUSHING

    @property
    def tense(self) -> bool:
        return self.shown.view.blends_left <= FEW_BLENDS and len(self.players) > 1

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    def moves(self) -> Moves:
        if self.people.watching:
            return []
        return self.controls.moves(self.buttons() if self.stage.devices.mouse.clicked else [])

    def buttons(self) -> list[tuple[Verb, FRect]]:
        """Those on screen, which the mouse can click."""
        talk = self._talk()
        areas = hint_areas(self.stage.canvas, talk.device, talk.hints) if talk.device else []
        row = [(hint.verb, area) for hint, area in zip(talk.hints, areas, strict=False)]
        return row + [(call.verb, call.area) for call in talk.calls if call.verb]

    def show(self, entries: Sequence[Entry]) -> None:
        # The only refusals are of a Pulse that came second, and those must not be shown.
        events = [event for entry in entries if not entry.refused for event in entry.events]
        if events:
            self.director.stage_events(events, snapshot(self.match), self.choice.cursor)

    def update(self) -> None:
        props, choice = self.props, self.choice
        self.director.update()
        self.controls.follow()
        view, front = self.shown.view, self.controls.front
        self.answers.update(view, revving=props.kitchen.revving, busy=self.director.busy)
        in_hand = self.phase is Phase.CHOOSING and front == view.turn and not view.moving
        self.hand.update(
            front, [] if front in props.empty_handed else self.faces(front),
            choice.cursor if in_hand else None, picked=choice.picked is not None,
            raised=self._reading(front),
        )  # fmt: skip
        self._update_characters(view)
        self.guide.update(view)
        self._picture.update()

    def _reading(self, seat: int) -> bool:
        """Whether a person is looking at this hand, or has to play from it in the open."""
        if self.peeking.peeker == seat:
            return True
        playing = seat == self.shown.view.turn and not (
            self.props.scoring or self.props.kitchen.dark
        )
        return playing and seat in self.people.seats and self.peeking.always_up(seat)

    def _update_characters(self, view: View) -> None:
        peeker, calm = self.peeking.peeker, self.stage.settings.reduced_motion
        doomed = view.zones[Zone.BLENDER]
        safe = () if self.props.kitchen.dark else self.props.bodies.landed[Zone.BLENDER]
        at_risk = () if safe == doomed else {each.colour for each in doomed if each not in safe}
        aghast = self.props.kitchen.whirling or self.props.grieving
        for seat, place in enumerate(self.places):
            mood = Mood.KEEN if seat == view.turn else Mood.IDLE
            if aghast or view.seat_colours[seat] in at_risk:
                mood = Mood.SHOCK
            habit = None if peeker in (None, seat) else Act.HIDE_EYES
            if self.props.ceremony.beaten(place.actor.colour):
                habit = Act.SLUMP
            place.update(self.players[seat].seat, mood, habit, calm=calm)

    def notice(self) -> BannerText:
        faces = self.faces(self.hand.owner)
        return self.guide.notice(self.shown.view, faces, self.match.result, self._time_left)

    def hints(self, seat: int) -> list[ButtonHint]:
        return self.guide.hints(self.shown.view, seat)

    def page(self, seat: int) -> Page:
        choosing = self.phase is Phase.CHOOSING and seat == self.shown.view.turn
        seats, choice = [player.seat for player in self.players], self.choice if choosing else None
        view = self.match.view(seat)
        # A tap names a place in the hand, so the phone lays its cards in the table's order.
        lying = tuple(self.shown.hands[seat])
        hands = tuple(lying if holder == seat else hand for holder, hand in enumerate(view.hands))
        return hand_page(
            replace(view, hands=hands), seats, self.legal(seat), choice, dict(self.hints(seat))
        )

    def ruled_out(self) -> Collection[int]:
        """The places in the front hand whose cards are greyed."""
        return ()

    def _talk(self) -> TableTalk:
        view, people = self.shown.view, self.people.seats
        device, hints, calls = None, [], self.calls()
        if people:
            seat = next(
                s for s in (self.peeking.peeker, self.controls.focus, people[0]) if s is not None
            )
            device, hints = (
                self.players[seat].device,
                self.guide.worth_showing(view, self.hints(seat)),
            )
        return TableTalk(self.notice(), calls, device, hints, self.ruled_out())

    def calls(self) -> list[ActionCall]:
        return self.guide.calls(self.shown.view)

    @property
    def _time_left(self) -> float:
        window = self.shown.view.window
        if window and window.closes and window.closes > window.opened:
            return clamp((window.closes - self.match.tick) / (window.closes - window.opened))
        return float(self.props.kitchen.revving)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, self._talk(), self._time_left)

    def warm(self, canvas: Canvas) -> None:
        self._picture.warm(canvas)

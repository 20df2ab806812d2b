"""A match of Kittens in a Blender on screen: buttons in, motion out."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Any

from game.core.match import Entry, Match
from game.input.device import Device
from game.kittens.rules.actions import KittensAction, Step
from game.kittens.rules.cards import KITTENS_A_COLOUR, ZONES, Card, Kitten, Trick, Zone
from game.kittens.rules.options import HANDS
from game.kittens.rules.table import Goal, points
from game.kittens.scene import layout
from game.kittens.scene.art.cards import draw_card, draw_token
from game.kittens.scene.art.kitten import warm_kitten
from game.kittens.scene.controls.answering import Answers
from game.kittens.scene.controls.choosing import Choice
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Company, Verb
from game.kittens.scene.controls.pointing import Pointing
from game.kittens.scene.controls.turns import Controls
from game.kittens.scene.hud.arrows import draw_effect
from game.kittens.scene.hud.banner import (
    Hint,
    Notice,
    banner,
    draw_call,
    draw_fuse,
    hint_areas,
    hint_row,
)
from game.kittens.scene.hud.boards import (
    FEW_BLENDS,
    draw_forecasts,
    draw_worths,
    last_plays,
    supply,
    tally,
)
from game.kittens.scene.hud.guide import Guide
from game.kittens.scene.hud.hand import Hand, draw_lace, mat
from game.kittens.scene.hud.plates import Plate, goal
from game.kittens.scene.playback import effects, kitchen
from game.kittens.scene.playback.director import Director
from game.kittens.scene.playback.effects import SHOWCASE_SIZE
from game.kittens.scene.playback.told import Shown, snapshot
from game.stage.draw.canvas import Canvas, Patch
from game.stage.motion.easing import Spring, clamp, wave
from game.stage.scene import Stage
from game.stage.table import Player, Table


class KittensTable(Table):
    frees_corner = False

    def __init__(self, stage: Stage, match: Match[Any, Any], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players)
        start = snapshot(match)
        view = start.view
        self.shown = Shown(start)
        self.company = Company(players)
        self.peeking = Peeking(stage, self.company, match.setup.options[HANDS.name])
        self.answers = Answers(stage.sound, self.company, self.legal)
        self.choice = Choice(stage.sound, self.legal, view)
        puzzle = view.goal is not Goal.POINTS or view.turns_left is not None or len(players) == 1
        demo = self.company.watching and all(player.seat.kind != "human" for player in players)
        areas = layout.plates(len(players) + puzzle, free_corner=self.frees_corner or demo)
        self._goal_area = areas.pop() if puzzle else None
        self.plates = list(map(Plate, areas))
        self.hand = Hand(self._front, self.faces(self._front))
        self.director = Director(
            stage, self.company, self.shown, self.plates, self.hand, self.choice
        )
        herd = self.director.herd
        pointing = Pointing(
            stage, self.shown, self.peeking, self.choice, self.hand, herd, self.plates
        )
        self.controls = Controls(
            stage,
            match,
            self.shown,
            self.company,
            self.peeking,
            self.answers,
            self.choice,
            self.director,
            pointing,
        )
        self.guide = Guide(
            self.company, self.peeking, self.answers, self.choice, self.director, self.controls
        )
        self._nod = Spring()
        self._heading = self.notice().heading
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
    def holding(self) -> bool:
        asking = not self.controls.rushing and self.answers.asked(self.shown.latest) is not None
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
        if self.company.watching:
            return []
        device, hints = self._hints() if self.stage.devices.mouse.clicked else (None, [])
        areas = hint_areas(device, hints) if device else []
        buttons = [(hint.verb, area) for hint, area in zip(hints, areas, strict=False)]
        if hints and self.guide.pulse_glyphs(self.shown.view):
            buttons.append((Verb.PULSE, layout.CALL))
        return self.controls.moves(buttons)

    def show(self, entries: Sequence[Entry]) -> None:
        # The only refusals are of a Pulse that came second, and those must not be shown.
        events = [event for entry in entries if not entry.refused for event in entry.events]
        if events:
            after = snapshot(self.match)
            self.shown.latest = after.view
            self.director.stage_events(events, after)

    def update(self) -> None:
        director, choice = self.director, self.choice
        director.update()
        self.controls.follow()
        view, front = self.shown.view, self._front
        self.answers.update(view, revving=director.kitchen.revving, busy=director.busy)
        in_hand = self.controls.choosing and front == view.turn and not view.moving
        self.hand.update(
            front, [] if director.passing else self.faces(front),
            choice.cursor if in_hand else None, picked=choice.picked is not None,
        )  # fmt: skip
        for plate in self.plates:
            plate.pop.update()
        if (heading := self.notice().heading) != self._heading:
            self._heading = heading
            self._nod.kick(0 if self.stage.settings.reduced_motion else 220)
        self._nod.update()

    def notice(self) -> Notice:
        faces = self.faces(self.hand.owner)
        return self.guide.notice(self.shown.view, faces, self.match.result)

    def hints(self, seat: int) -> list[Hint]:
        return self.guide.hints(self.shown.view, seat)

    def ruled_out(self) -> Collection[int]:
        """The places in the front hand whose cards are greyed."""
        return ()

    def _hints(self) -> tuple[Device | None, list[Hint]]:
        people = self.company.people
        if not people:
            return None, []
        seat = next(
            s for s in (self.peeking.peeker, self.controls.focus, people[0]) if s is not None
        )
        return self.players[seat].device, self.hints(seat)

    def draw(self, canvas: Canvas) -> None:
        self.hand.hide_all_but(self.faces(self.hand.owner))
        with canvas.steady(kitchen.BACKDROP, list(self._patches())):
            self._draw_pieces(canvas)

    def _draw_pieces(self, canvas: Canvas) -> None:
        view, director = self.shown.view, self.director
        aim, effect, sway = self.choice.aim, self.choice.effect, self.stage.sway
        director.kitchen.draw_behind(canvas)
        director.herd.draw(
            canvas, airborne=False, skip=aim.kitten if isinstance(aim, Step) else None
        )
        director.kitchen.draw_in_front(canvas)
        draw_worths(canvas, view)
        director.kitchen.draw_dog(canvas)
        self.hand.draw(canvas, self.ruled_out())
        director.herd.draw(canvas, airborne=True)
        if aim and effect:
            x, y = layout.card_place(self.choice.cursor, len(self.shown.hands[view.turn]))
            card = x, y - layout.CARD_HEIGHT * 0.6
            draw_effect(canvas, aim, effect, director.herd, self.plates, card, sway)
            draw_forecasts(canvas, view, effect)
        self._draw_urgent(canvas)
        director.flourishes.draw(canvas)

    def _patches(self) -> Iterator[Patch]:
        view = self.shown.view
        yield from self.director.kitchen.patches()
        yield from (tally(view, zone) for zone in ZONES)
        yield from (supply(view), last_plays(view), banner(self.notice(), self._nod.value))
        yield from self._plates()
        yield mat(self.players[self.hand.owner].seat)
        device, hints = self._hints()
        if device and hints:
            yield hint_row(device, hints, self.stage.pointer)

    def _plates(self) -> Iterator[Patch]:
        view, effect, gains = self.shown.view, self.choice.effect, self.director.gains
        if effect and (effect.saved or effect.blended):
            gains = effect.points
        zones = effect.zones if effect else view.zones
        stakes = gains or points(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER])
        for seat, plate in enumerate(self.plates):
            faces = [] if self.director.passing else self.faces(seat)
            yield plate.face(
                self.players[seat].seat, faces, active=seat == view.turn and not view.over
            )
            stake, tag = 0 if view.over else stakes[seat], self.guide.tag(view, seat)
            yield plate.tags(view.blend_cards[seat], stake, certain=bool(gains), tag=tag)
            yield plate.score(view.scores[seat])
        if self._goal_area:
            yield goal(self._goal_area, view)

    def _draw_urgent(self, canvas: Canvas) -> None:
        view, warning = self.shown.view, self.peeking.warning
        glyphs = () if warning else self.guide.pulse_glyphs(view)
        if (glyphs or warning) and not self.director.flourishes.fills_centre:
            draw_call(canvas, glyphs, wave(self.stage.sway, 0.5))
        window = view.window
        if window and window.closes and window.closes > window.opened and not self.holding:
            left = (window.closes - self.match.tick) / (window.closes - window.opened)
            draw_fuse(canvas, clamp(left))

    def warm(self, canvas: Canvas) -> None:
        draw_lace(canvas)
        kitchen.warm(canvas)
        effects.warm(canvas)
        sample = Kitten(self.shown.view.colours[0], 0, "Kitten")
        cards: tuple[Card, ...] = (*Trick, sample)
        for card in cards:
            draw_token(canvas, card, layout.SHOWCASE)
            for size in (1, SHOWCASE_SIZE):
                draw_card(canvas, card, layout.SHOWCASE, size=size)
        for plate, player in zip(self.plates, self.players, strict=True):
            for active in (False, True):
                plate.face(player.seat, (), active=active).paint(canvas)
        for colour, number in product(self.shown.view.colours, range(KITTENS_A_COLOUR)):
            warm_kitten(canvas, colour, number)

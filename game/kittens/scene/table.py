"""A match of Kittens in a Blender on screen: buttons in, motion out."""

from collections.abc import Collection, Sequence
from itertools import product

from msgspec.structs import replace

from game.core.match import Entry, Match
from game.input.device import Device
from game.input.player import Player
from game.kittens.rules.actions import KittensAction, Step
from game.kittens.rules.cards import KITTENS_A_COLOUR, ZONES, Card, Kitten, Trick, Zone
from game.kittens.rules.options import HANDS
from game.kittens.rules.table import Goal, points
from game.kittens.rules.view import View
from game.kittens.scene import layout
from game.kittens.scene.art.cards import draw_card, draw_token
from game.kittens.scene.art.kitten import warm_kitten
from game.kittens.scene.controls.answering import Moves
from game.kittens.scene.controls.people import People, Verb
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.phone_page import hand_page
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud.arrows import draw_effect
from game.kittens.scene.hud.banner import (
    BannerText,
    ButtonHint,
    draw_call,
    draw_fuse,
    draw_hints,
    hint_areas,
    paint_banner,
)
from game.kittens.scene.hud.boards import (
    FEW_BLENDS,
    draw_forecasts,
    draw_last_plays,
    draw_tally,
    draw_worths,
    paint_supply,
)
from game.kittens.scene.hud.guide import Guide
from game.kittens.scene.hud.hand import draw_lace, paint_mat
from game.kittens.scene.hud.plates import SeatPlate, paint_goal
from game.kittens.scene.playback import effects, kitchen
from game.kittens.scene.playback.director import Director
from game.kittens.scene.playback.effects import SHOWCASE_SIZE
from game.kittens.scene.playback.shown_match import ShownMatch, snapshot
from game.stage.draw.canvas import Canvas
from game.stage.motion.easing import Spring, clamp, wave
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Table


class KittensTable(Table[KittensAction, View]):
    frees_corner = False

    def __init__(
        self, stage: Stage, match: Match[KittensAction, View], players: Sequence[Player]
    ) -> None:
        super().__init__(stage, match, players)
        self.shown, self.people = ShownMatch(snapshot(match)), People(players)
        view = self.shown.view
        puzzle = view.goal is not Goal.POINTS or view.turns_left is not None or len(players) == 1
        demo = self.people.watching and all(player.seat.kind != "human" for player in players)
        areas = layout.plates(len(players) + puzzle, free_corner=self.frees_corner or demo)
        self._goal_area = areas.pop() if puzzle else None
        self.plates = list(map(SeatPlate, areas))
        self.director = Director(stage, self.people, self.shown, self.plates)
        if match.tick == 0:
            self.director.stage_deal()
        self.controls = controls = TurnControls(
            stage, self.director, self.legal, match.setup.options[HANDS.name]
        )
        self.hand, self.choice, self.faces = self.director.hand, controls.choice, controls.faces
        self.peeking, self.answers = controls.peeking, controls.answers
        self.hand.lay(controls.front, self.faces(controls.front))
        self.guide = Guide(self.director, controls)
        self._nod = Spring()
        self._heading = self.notice().heading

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
            self.director.stage_events(events, snapshot(self.match), self.choice.cursor)

    def update(self) -> None:
        director, choice = self.director, self.choice
        director.update()
        self.controls.follow()
        view, front = self.shown.view, self.controls.front
        self.answers.update(view, revving=director.kitchen.revving, busy=director.busy)
        in_hand = self.phase is Phase.CHOOSING and front == view.turn and not view.moving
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

    def notice(self) -> BannerText:
        faces = self.faces(self.hand.owner)
        return self.guide.notice(self.shown.view, faces, self.match.result)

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

    def _hints(self) -> tuple[Device | None, list[ButtonHint]]:
        people = self.people.seats
        if not people:
            return None, []
        seat = next(
            s for s in (self.peeking.peeker, self.controls.focus, people[0]) if s is not None
        )
        return self.players[seat].device, self.hints(seat)

    def draw(self, canvas: Canvas) -> None:
        self.hand.hide_all_but(self.faces(self.hand.owner))
        canvas.backdrop(kitchen.BACKDROP)
        self._draw_furniture(canvas)
        self._draw_pieces(canvas)

    def _draw_pieces(self, canvas: Canvas) -> None:
        view, director = self.shown.view, self.director
        aim, effect, sway = self.choice.aim, self.choice.effect, self.stage.sway
        director.kitchen.draw_behind(canvas)
        director.bodies.draw(
            canvas, airborne=False, skip=aim.kitten if isinstance(aim, Step) else None
        )
        director.kitchen.draw_in_front(canvas)
        draw_worths(canvas, view)
        director.kitchen.draw_dog(canvas)
        self.hand.draw(canvas, self.ruled_out())
        director.bodies.draw(canvas, airborne=True)
        if aim and effect:
            x, y = layout.card_place(self.choice.cursor, len(self.shown.hands[view.turn]))
            card = x, y - layout.CARD_HEIGHT * 0.6
            draw_effect(canvas, aim, effect, director.bodies, self.plates, card, sway)
            draw_forecasts(canvas, view, effect)
        self._draw_urgent(canvas)
        director.effects.draw(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        view = self.shown.view
        self.director.kitchen.draw_furniture(canvas)
        for zone in ZONES:
            draw_tally(canvas, view, zone)
        canvas.cached(paint_supply, view.blends_left, view.deck_size)
        draw_last_plays(canvas, view)
        canvas.cached(paint_banner, self.notice(), at=(0, round(self._nod.value / 2) * 2))
        self._draw_plates(canvas)
        canvas.cached(paint_mat, self.players[self.hand.owner].seat)
        device, hints = self._hints()
        if device:
            draw_hints(canvas, device, hints, self.stage.pointer)

    def _draw_plates(self, canvas: Canvas) -> None:
        view, effect, gains = self.shown.view, self.choice.effect, self.director.gains
        if effect and (effect.saved or effect.blended):
            gains = effect.points
        zones = effect.zones if effect else view.zones
        stakes = gains or points(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER])
        for seat, plate in enumerate(self.plates):
            faces = [] if self.director.passing else self.faces(seat)
            plate.draw(
                canvas, self.players[seat].seat, faces, active=seat == view.turn and not view.over
            )
            stake, tag = 0 if view.over else stakes[seat], self.guide.tag(view, seat)
            plate.draw_tags(canvas, view.blend_cards[seat], stake, certain=bool(gains), tag=tag)
            plate.draw_score(canvas, view.scores[seat])
        if self._goal_area:
            canvas.cached(paint_goal, self._goal_area, view.goal, view.turns_left)

    def _draw_urgent(self, canvas: Canvas) -> None:
        view, warning = self.shown.view, self.peeking.warning
        glyphs = self.guide.pulse_glyphs(view)
        if (glyphs or warning) and not self.director.effects.fills_centre:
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
                plate.draw(canvas, player.seat, (), active=active)
        for colour, number in product(self.shown.view.colours, range(KITTENS_A_COLOUR)):
            warm_kitten(canvas, colour, number)

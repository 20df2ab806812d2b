"""One frame of the Kittens table, from the back wall to whatever flies in front."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.input.device import Device
from game.kittens.rules.actions import Step
from game.kittens.rules.cards import CARDS_A_TURN, Card, Kitten, Trick, Zone
from game.kittens.rules.table import points
from game.kittens.scene.art.cards import draw_card, draw_token, paint_card
from game.kittens.scene.art.kitten import warm_kittens
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.arrows import draw_effect, draw_press, pointed_at
from game.kittens.scene.hud.banner import (
    ActionCall,
    BannerText,
    ButtonHint,
    draw_banner,
    draw_call,
    draw_hints,
    draw_verdict,
    ribbon_of,
)
from game.kittens.scene.hud.boards import (
    FEW_BLENDS,
    draw_last_plays,
    draw_signs,
    paint_blends_left,
    paint_deck,
    paint_discards,
    paint_slots,
    warm_discards,
)
from game.kittens.scene.hud.guide import Guide
from game.kittens.scene.hud.hand import draw_lace, draw_owner, paint_mat
from game.kittens.scene.hud.plates import ACTOR_HEIGHT, paint_goal, paint_lead_spot
from game.kittens.scene.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    DISCARDS,
    PILE_SIZE,
    PROMPTS_Y,
    RIBBON_Y,
    RIBBON_Y_UNDER_RACKS,
    SECOND_CALL,
    SHOWCASE,
    card_place,
)
from game.kittens.scene.playback import ceremony, dog, effects, kitchen
from game.kittens.scene.playback.bodies import Depth, KittenBody, draw_bodies
from game.kittens.scene.playback.kitchen import (
    BACKDROP,
    draw_darkness,
    draw_pool,
    paint_box_front,
    paint_jar,
)
from game.kittens.scene.playback.props import Props
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, Point, box
from game.stage.motion.easing import Spring, wave

_Hands = Sequence[tuple[Card | None, ...]]

_DARKNESS, _FINISH_DARKNESS = 0.56, 0.7
_DISCARD_PILE = box(DISCARDS, CARD_WIDTH, CARD_HEIGHT)
_stakes = lru_cache(maxsize=4)(points)


class TableTalk(NamedTuple):
    """What the table is telling people just now. A lesson says other things than a match."""

    notice: BannerText
    calls: Sequence[ActionCall]
    device: Device | None
    hints: Sequence[ButtonHint]
    ruled_out: Collection[int]


class KitchenPicture:
    def __init__(
        self, props: Props, controls: TurnControls, guide: Guide, goal_area: FRect | None
    ) -> None:
        self._props, self._controls, self._guide = props, controls, guide
        self._stage, self._goal_area = props.stage, goal_area
        self._nod = Spring()
        self._topic: object = None

    def update(self) -> None:
        """The ribbon nods when it has something new to say."""
        view, news = self._props.shown.view, self._props.news
        topic = view.turn, view.window is None, news and news.heading, self._controls.peeking.peeker
        if self._topic not in (None, topic) and not self._stage.settings.reduced_motion:
            self._nod.kick(220)
        self._topic = topic
        self._nod.update()

    def draw(self, canvas: Canvas, talk: TableTalk, time_left: float) -> None:
        props = self._props
        hands = [
            () if seat in props.empty_handed else tuple(self._controls.faces(seat))
            for seat in range(len(props.plates))
        ]
        props.hand.hide_all_but(hands[props.hand.owner])
        canvas.backdrop(BACKDROP)
        covered = any(call.area is SECOND_CALL for call in talk.calls)
        signed = (
            [Zone.BOX] + [Zone.COUNTER] * (not covered) + [Zone.BLENDER] * (not props.kitchen.dark)
        )
        draw_signs(canvas, props.shown.view, signed)
        self._draw_furniture(canvas, hands)
        if props.ceremony.dark:
            self._draw_finish(canvas, talk.notice)
        else:
            cats = props.bodies.layers()
            self._draw_zones(canvas, cats, time_left)
            self._draw_players(canvas, hands)
            props.hand.draw(canvas, talk.ruled_out)
            if not props.shown.view.over:
                if not props.effects.shouting:
                    self._draw_banner(canvas, talk.notice)
                self._draw_action(canvas, talk, cats[Depth.IN_AIR])
            props.ceremony.draw_headline(canvas)
        props.effects.draw(canvas)

    def _draw_finish(self, canvas: Canvas, verdict: BannerText) -> None:
        canvas.cached(paint_box_front)
        canvas.cached(paint_jar)
        plates, players = self._props.plates, self._props.people.players
        leaps = [self._props.ceremony.leap(plate.actor.colour) for plate in plates]
        for plate, player, leap in zip(plates, players, leaps, strict=True):
            if leap is None:
                canvas.cached(_paint_loser, player.seat, plate.feet)
        draw_darkness(canvas, _FINISH_DARKNESS)
        self._props.ceremony.draw_winners(canvas)
        for plate, leap in zip(plates, leaps, strict=True):
            if leap is not None:
                plate.actor.draw(canvas, (plate.feet[0], plate.feet[1] - leap), ACTOR_HEIGHT)
        if not self._props.ceremony.announcing:
            draw_verdict(canvas, verdict.heading, verdict.line)

    def _draw_furniture(self, canvas: Canvas, hands: _Hands) -> None:
        props, view, players = self._props, self._props.shown.view, self._props.people.players
        props.kitchen.draw_furniture(canvas)
        if not view.over:
            canvas.cached(paint_lead_spot, view.seat_colours[view.turn])
        self._draw_piles(canvas)
        for seat, plate in enumerate(props.plates):
            active = seat == view.turn and not view.over
            plate.draw(canvas, players[seat].seat, hands[seat], view.scores[seat], active=active)
        if self._goal_area:
            canvas.cached(paint_goal, self._goal_area, view.goal, view.turns_left)
        canvas.cached(paint_mat, players[props.hand.owner].seat)

    def _draw_piles(self, canvas: Canvas) -> None:
        shown = self._props.shown
        if self._controls.reading_discards or _DISCARD_PILE.collidepoint(self._stage.pointer):
            draw_last_plays(canvas, shown.view)
            return
        canvas.cached(paint_blends_left, shown.view.blends_left)
        canvas.cached(paint_slots)
        canvas.cached(paint_deck, shown.view.deck_size)
        if (height := len(shown.discards) - self._props.effects.discarding) > 0:
            canvas.cached(paint_discards, shown.discards[height - 1], height)

    def _draw_zones(
        self, canvas: Canvas, cats: dict[Depth, list[KittenBody]], time_left: float
    ) -> None:
        blender, aim = self._props.kitchen, self._controls.choice.aim
        lifted = aim.kitten if isinstance(aim, Step) else None
        if blender.dark:
            canvas.cached(paint_box_front)
            draw_darkness(canvas, _DARKNESS)
            draw_pool(canvas)
        draw_bodies(canvas, cats[Depth.OUTSIDE], lifted)
        if not blender.dark:
            paint_box_front(canvas)
        blender.draw_behind(canvas)
        draw_bodies(canvas, cats[Depth.IN_JAR], lifted)
        blender.draw_glass(canvas)
        if blender.dark:
            blender.draw_lamps(canvas, time_left)
            draw_signs(canvas, self._props.shown.view, (Zone.BLENDER,))

    def _draw_players(self, canvas: Canvas, hands: _Hands) -> None:
        props, view, effect = self._props, self._props.shown.view, self._controls.choice.effect
        zones = effect.zones if effect and not (effect.saved or effect.blended) else view.zones
        stakes = _stakes(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER])
        closing = view.blends_left <= FEW_BLENDS or view.all_scored
        for seat, plate in enumerate(props.plates):
            plate.draw_actor(canvas)
            plate.draw_rack(canvas, hands[seat])
            stake = 0 if view.over or props.scoring else stakes[seat]
            plate.draw_chips(
                canvas, stake, view.blend_cards[seat] * closing, self._guide.tag(view, seat)
            )

    def _draw_banner(self, canvas: Canvas, notice: BannerText) -> None:
        y = RIBBON_Y_UNDER_RACKS if self._props.plates[0].racked else RIBBON_Y
        draw_banner(canvas, notice, (WIDTH / 2, y + round(self._nod.value / 2) * 2))

    def _draw_action(self, canvas: Canvas, talk: TableTalk, flying: list[KittenBody]) -> None:
        props, choice, sway = self._props, self._controls.choice, self._stage.sway
        view = props.shown.view
        props.dog.draw(canvas)
        props.kitchen.draw_flying_lid(canvas)
        x, y = card_place(choice.cursor, len(props.shown.hands[view.turn]))
        if choice.aim and choice.effect:
            card = x, y - CARD_HEIGHT * 0.6
            draw_effect(canvas, choice.aim, choice.effect, props.bodies, props.plates, card, sway)
        draw_bodies(canvas, flying)
        if talk.device:
            draw_hints(canvas, talk.device, talk.hints, self._stage.pointer)
            if self._controls.phase is Phase.CHOOSING and props.people.players[view.turn].child:
                at = pointed_at(choice.aim) if choice.aim else (x, PROMPTS_Y - 10)
                draw_press(canvas, talk.device, at, sway, changeable=len(choice.offers) != 1)
        if not props.effects.shouting:
            for index, call in enumerate(talk.calls):
                draw_call(canvas, call, 0 if index else 4 * wave(sway, 0.5))

    def warm(self, canvas: Canvas) -> None:
        view = self._props.shown.view
        draw_lace(canvas)
        kitchen.warm(canvas)
        dog.warm(canvas, view.seat_colours)
        effects.warm(canvas)
        ceremony.warm(canvas)
        warm_discards(canvas)
        canvas.sprite("fx/rays", SHOWCASE, 158)
        for trick in Trick:
            paint_card(canvas, trick, 1)
        for card in (*Trick, *(Kitten(colour, 0, "") for colour in view.colours)):
            draw_token(canvas, card, SHOWCASE)
        for player, plate in zip(self._props.people.players, self._props.plates, strict=True):
            seat = player.seat
            turn = ribbon_of(seat, wording.turn_of(seat.name), "")
            draw_banner(canvas, turn._replace(pips=(True,) * CARDS_A_TURN), SHOWCASE)
            draw_owner(canvas, seat)
            plate.warm(canvas, seat)
        for size in (1, PILE_SIZE):
            draw_card(canvas, None, SHOWCASE, size=size)
        for colour in view.colours:
            warm_kittens(canvas, colour)


def _paint_loser(canvas: Canvas, seat: Seat, feet: Point) -> None:
    """A still, so that it lies under the darkness."""
    actor = Actor(seat.avatar, seat.colour, calm=True)
    actor.act(Act.SLUMP)
    actor.update()
    actor.draw(canvas, feet, ACTOR_HEIGHT)

"""One frame of the Kittens table, from the back wall to whatever flies in front."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.core.text import tr
from game.input.device import Device
from game.kittens.rules.actions import Step
from game.kittens.rules.cards import CARDS_A_TURN, Card, Zone
from game.kittens.rules.table import points
from game.kittens.scene.art.cards import KITTEN_WIDTH
from game.kittens.scene.art.kitten import warm_kittens
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.arrows import draw_effect, draw_press, pointed_at
from game.kittens.scene.hud.banner import (
    BOLT,
    ActionCall,
    BannerText,
    ButtonHint,
    draw_banner,
    draw_call,
    draw_hints,
    draw_verdict,
    letter_heading,
    ribbon_of,
)
from game.kittens.scene.hud.boards import (
    FEW_BLENDS,
    draw_last_plays,
    draw_sign,
    paint_blends_left,
    paint_deck,
    paint_discards,
    warm_discards,
)
from game.kittens.scene.hud.guide import Guide
from game.kittens.scene.hud.hand import paint_mat, warm_hand
from game.kittens.scene.hud.places import draw_actors, letter_stakes, paint_goal
from game.kittens.scene.layout import (
    CALL,
    CARD_HEIGHT,
    CARD_WIDTH,
    DISCARDS,
    PILE_SIZE,
    RIBBON,
    SECOND_CALL,
)
from game.kittens.scene.playback import ceremony, close_up, dog, effects, kitchen
from game.kittens.scene.playback.bodies import CROWD_WIDTH, Depth, KittenBody, draw_bodies
from game.kittens.scene.playback.kitchen import (
    BACKDROP,
    paint_blender,
    paint_board,
    paint_box_front,
    paint_jar,
)
from game.kittens.scene.playback.props import Props
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import TEAL, box
from game.stage.motion.easing import Spring, wave
from game.stage.table import sole_leader

_Hands = Sequence[tuple[Card | None, ...]]

_DARKNESS, _FINISH_DARKNESS = 0.52, 0.55
_USUAL_TOLL = 9
_DISCARD_PILE = box(DISCARDS, CARD_WIDTH * PILE_SIZE, CARD_HEIGHT * PILE_SIZE)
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
        self._landed = props.bodies.landed
        """The zones as they were when no kitten was last in the air."""

    def update(self) -> None:
        """The ribbon nods when it has something new to say."""
        view, news = self._props.shown.view, self._props.news
        topic = view.turn, view.window is None, news and news.heading, self._controls.peeking.peeker
        if self._topic not in (None, topic) and not self._stage.settings.reduced_motion:
            self._nod.kick(220)
        self._topic = topic
        self._nod.update()
        self._note_stakes()

    def _note_stakes(self) -> None:
        props, view, effect = self._props, self._props.shown.view, self._controls.choice.effect
        preview = effect.zones if effect and not (effect.saved or effect.blended) else None
        if props.bodies.all_landed:
            self._landed = props.bodies.landed
        zones = preview or self._landed
        stakes = _stakes(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER])
        closing, told = (
            view.blends_left <= FEW_BLENDS or view.all_scored,
            view.over or props.scoring,
        )
        for seat, place in enumerate(props.places):
            spent = view.blend_cards[seat] * closing
            place.note(0 if told else stakes[seat], spent, self._guide.tag(view, seat))

    def draw(self, canvas: Canvas, talk: TableTalk, time_left: float) -> None:
        props = self._props
        hands = [
            () if seat in props.empty_handed else tuple(self._controls.faces(seat))
            for seat in range(len(props.places))
        ]
        props.hand.hide_all_but(hands[props.hand.owner])
        canvas.backdrop(BACKDROP)
        if props.ceremony.dark:
            self._draw_finish(canvas, talk.notice)
        else:
            self._draw_furniture(canvas, talk.calls)
            cats = props.bodies.layers()
            self._draw_zones(canvas, hands, cats, time_left)
            props.hand.draw(canvas, talk.ruled_out)
            props.effects.draw_behind_words(canvas)
            if not props.shown.view.over:
                props.dog.draw(canvas)
                self._draw_words(canvas, talk)
                self._draw_action(canvas, talk, cats[Depth.IN_AIR])
            props.effects.draw(canvas)
        props.ceremony.draw_headline(canvas)

    def _draw_finish(self, canvas: Canvas, verdict: BannerText) -> None:
        props, show = self._props, self._props.ceremony
        canvas.cached(paint_board, 0)
        canvas.cached(paint_blender)
        for cats in props.bodies.layers().values():
            draw_bodies(canvas, cats)
        canvas.cached(paint_box_front)
        canvas.cached(paint_jar)
        canvas.dim_ground(_FINISH_DARKNESS)
        self._draw_places(canvas, [()] * len(props.places))
        show.draw_beams(canvas)
        draw_actors(canvas, [each for each in props.places if not show.has_left(each.actor.colour)])
        props.effects.draw_behind_words(canvas)
        show.draw_winners(canvas)
        if not show.announcing:
            draw_verdict(canvas, verdict.heading, verdict.line)

    def _draw_furniture(self, canvas: Canvas, calls: Sequence[ActionCall]) -> None:
        props, shown, view = self._props, self._props.shown, self._props.shown.view
        props.places[view.turn].draw_light(canvas)
        if self._goal_area:
            canvas.cached(paint_goal, self._goal_area, view.goal, view.turns_left)
        canvas.cached(paint_board, tipped := props.kitchen.tipped)
        covered = props.kitchen.looming or any(call.area is SECOND_CALL for call in calls)
        if not (tipped or covered):
            self._draw_sign(canvas, Zone.COUNTER)
        canvas.cached(paint_mat, view.seat_colours[props.hand.owner])
        if not self._reading_discards:
            canvas.cached(paint_deck, view.deck_size)
            if (height := len(shown.discards) - props.effects.discarding) > 0:
                canvas.cached(paint_discards, shown.discards[height - 1], height)

    @property
    def _reading_discards(self) -> bool:
        return self._controls.reading_discards or _DISCARD_PILE.collidepoint(self._stage.pointer)

    def _draw_zones(
        self, canvas: Canvas, hands: _Hands, cats: dict[Depth, list[KittenBody]], time_left: float
    ) -> None:
        blender, aim, view = self._props.kitchen, self._controls.choice.aim, self._props.shown.view
        lifted = aim.kitten if isinstance(aim, Step) else None
        if blender.dark:
            self._draw_box_front(canvas)
            canvas.dim_ground(_DARKNESS)
        if not self._reading_discards:
            canvas.cached(paint_blends_left, view.blends_left)
        close_up.draw_uproar(canvas, blender.beats_whirled)
        self._draw_places(canvas, hands)
        if blender.looming:
            canvas.cached(close_up.paint_base)
        else:
            canvas.cached(paint_blender)
            self._draw_sign(canvas, Zone.BLENDER)
        self._draw_players(canvas)
        draw_bodies(canvas, cats[Depth.OUTSIDE], lifted)
        if not blender.dark:
            self._draw_box_front(canvas)
        if blender.looming:
            close_up.draw_vortex(canvas, blender.beat)
            draw_bodies(canvas, cats[Depth.IN_JAR])
            close_up.draw_glass(canvas, blender.beat)
        else:
            blender.draw_blades(canvas)
            draw_bodies(canvas, cats[Depth.IN_JAR], lifted)
            blender.draw_glass(canvas)
            blender.draw_lamps(canvas, time_left)
        if self._reading_discards:
            draw_last_plays(canvas, view)

    def _draw_places(self, canvas: Canvas, hands: _Hands) -> None:
        """They stay lit in the dark."""
        props, scores = self._props, self._props.shown.view.scores
        leader = sole_leader(scores)
        for seat, place in enumerate(props.places):
            held = () if seat == props.hand.owner else hands[seat]
            held = held[: max(0, len(held) - props.effects.on_the_way(place.hand_place))]
            leads = seat == leader and not props.ceremony.called
            place.draw(canvas, props.people.name(seat), held, scores[seat], leads=leads)

    def _draw_box_front(self, canvas: Canvas) -> None:
        canvas.cached(paint_box_front)
        self._draw_sign(canvas, Zone.BOX)

    def _draw_sign(self, canvas: Canvas, zone: Zone) -> None:
        draw_sign(canvas, self._props.shown.view.goal, zone, self._props.bodies.landed[zone])

    def _draw_players(self, canvas: Canvas) -> None:
        places = self._props.places
        draw_actors(canvas, places)
        for place in places:
            place.draw_notes(canvas)

    def _draw_action(self, canvas: Canvas, talk: TableTalk, flying: list[KittenBody]) -> None:
        props, choice, sway = self._props, self._controls.choice, self._stage.sway
        view = props.shown.view
        props.kitchen.draw_flying_lid(canvas)
        if choice.aim and choice.effect:
            card = props.hand.top_of(choice.cursor)
            draw_effect(canvas, choice.aim, choice.effect, props.bodies, props.places, card, sway)
        draw_bodies(canvas, flying)
        if talk.device:
            draw_hints(canvas, talk.device, talk.hints, self._stage.pointer)
            if self._controls.phase is Phase.CHOOSING and props.people.players[view.turn].child:
                at = pointed_at(choice.aim) if choice.aim else props.hand.top_of(choice.cursor)
                draw_press(canvas, talk.device, at, sway, changeable=len(choice.offers) != 1)

    def _draw_words(self, canvas: Canvas, talk: TableTalk) -> None:
        props = self._props
        if props.effects.shouting or props.kitchen.whirling or props.ceremony.announcing:
            return
        if props.scoring and props.news is None:  # Kittens and points fly through its place.
            return
        for index, call in enumerate(talk.calls):
            draw_call(canvas, call, 0 if index else round(4 * wave(self._stage.sway, 0.5)))
        draw_banner(canvas, talk.notice, (RIBBON[0], RIBBON[1] + round(self._nod.value / 2) * 2))

    def warm(self, canvas: Canvas) -> None:
        view = self._props.shown.view
        kitchen.warm(canvas, calm=self._stage.settings.reduced_motion)
        close_up.warm(canvas)
        dog.warm(canvas, view.seat_colours)
        effects.warm(canvas, view.colours)
        ceremony.warm(canvas, [player.seat for player in self._props.people.players])
        canvas.later(warm_discards)
        canvas.later(warm_hand)
        canvas.later(_letter_tolls, self._props.gentle)
        canvas.later(letter_stakes)
        draw_call(canvas, ActionCall(None, tr("Pulse!"), BOLT, TEAL, CALL), 0)
        canvas.sprite("fx/rays", RIBBON, 158)
        for player, place in zip(self._props.people.players, self._props.places, strict=True):
            seat = player.seat
            turn = ribbon_of(seat, wording.turn_of(seat.name), "")
            draw_banner(canvas, turn._replace(pips=(True,) * CARDS_A_TURN), RIBBON)
            for heading in (wording.blends(seat.name), wording.pulses(seat.name)):
                draw_banner(canvas, ribbon_of(seat, heading, ""), RIBBON)
            paint_mat(canvas, seat.colour)
            place.warm(canvas)
        for colour in view.colours:
            warm_kittens(canvas, colour, (KITTEN_WIDTH, CROWD_WIDTH))


def _letter_tolls(canvas: Canvas, gentle: bool) -> Iterator[None]:
    """What the ribbon says after a Blend, on a frame that has much else to do."""
    for count in range(_USUAL_TOLL):
        for heading in (wording.blend_told(count, gentle=gentle), wording.save_told(count + 1)):
            letter_heading(canvas, heading)
            yield

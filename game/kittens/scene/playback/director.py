"""Events, acted out one after another at a pace that people can follow."""

from collections import deque
from collections.abc import Sequence

from game.core.match import Event, ticks
from game.core.text import tr
from game.kittens.rules import events as ev
from game.kittens.rules.cards import Kitten, Trick
from game.kittens.rules.table import Hop
from game.kittens.scene.hud import wording
from game.kittens.scene.layout import DECK, DISCARDS
from game.kittens.scene.playback import moments
from game.kittens.scene.playback.effects import FLIGHT_TICKS, IN_HAND, CardPlace
from game.kittens.scene.playback.props import LANDING, News, Props, Script
from game.kittens.scene.playback.shown_match import HandsAndView
from game.stage.cast.acts import Act
from game.stage.draw.look import pan
from game.stage.motion.easing import TICK

_HURRIED_PACE = 5
_READ_KITTEN, _READ_TRICK = 0.6, 1.0
_WIND_UP = 8 * TICK
_NEWS_LINGERS = ticks(0.25)
"""So that the ribbon does not flicker between a quick bot's cards."""


class Director:
    def __init__(self, props: Props) -> None:
        self.props = props
        self._hurried = False
        self._scripts: deque[Script] = deque()
        self._wait = self._idle = 0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def hurried(self) -> bool:
        return self._hurried

    def hurry(self) -> None:
        """Run quickly through whatever is being acted out."""
        self._hurried = self.busy

    def stage_start(self, *, announced: bool) -> None:
        if announced:
            moments.set_start(self.props)
        self._scripts.append(moments.start(self.props, announced=announced))

    def stage_events(self, events: Sequence[Event], after: HandsAndView, cursor: int) -> None:
        self.props.shown.latest, self.props.cursor = after.view, cursor
        self._scripts.append(self._act(events, after))

    def update(self) -> None:
        props = self.props
        pace = _HURRIED_PACE if self._hurried else 1
        self._wait = max(0, self._wait - pace)
        while self._scripts and not self._wait:
            if (seconds := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            else:
                self._wait = ticks(seconds)
        props.update(pace)
        self._hurried &= self.busy and not props.dog_pupils
        self._idle = 0 if self.busy else self._idle + 1
        view = props.shown.view
        if self._idle > (_NEWS_LINGERS if props.unseen(view.turn) and not view.window else 0):
            props.news = None

    def _act(self, events: Sequence[Event], after: HandsAndView) -> Script:
        props = self.props
        for event in events:
            match event:
                case ev.Played():
                    yield from self._play(event, after)
                case ev.Moved(seat, hops) if props.shown.view.moving:
                    yield from self._step(seat, hops[0])
                case ev.Moved(seat, hops):
                    kittens = [hop.kitten for hop in hops]
                    yield from props.toss_all(kittens, hops[0].target)
                    props.react(kittens, hops[0].target, seat)
                case ev.StepUndone(seat, hop):
                    props.sound.play("undo")
                    yield from self._step(seat, hop)
                case ev.TakenBack(seat, card):
                    self._take_back(seat, card)
                case ev.Revved(seat):
                    yield from moments.rev(props, seat, instant=after.view.window is None)
                case ev.Answered(seat) if not props.unseen(seat):
                    props.sound.play("tick")
                case ev.Pulsed():
                    yield from moments.pulse(props, event, after)
                case ev.Blended():
                    yield from moments.blend(props, event)
                case ev.HandsPassed():
                    yield from moments.pass_hands(props, event)
                case ev.Drew(seat, count):
                    yield from self._draw(seat, count, after)
                case ev.Skipped(seat):
                    props.news = News(seat, tr("{name} has no cards", name=props.people.name(seat)))
                    props.act(seat, Act.SLUMP)
                    yield 0.9
                case ev.TurnBegan(seat):
                    yield from self._begin_turn(seat, after)
                case ev.Ended():
                    yield from moments.finish(props, event, after)
        props.shown.catch_up(after)

    def _play(self, play: ev.Played, after: HandsAndView) -> Script:
        props, seat, card = self.props, play.seat, play.card
        props.act(seat, Act.REACH if props.unseen(seat) else Act.FLING)
        if props.unseen(seat):
            yield _WIND_UP
        origin = props.leave_hand(play)
        props.sound.play("card", pan(origin.at[0]))
        props.people.rumble(0, 0.35, 0.06, seat)
        props.news = News(seat, None, wording.play_told(play))
        if props.unseen(seat):
            held_up = CardPlace(props.places[seat].show_place, IN_HAND)
            props.effects.fly(card, origin, held_up, length=10)
            yield 10 * TICK
            props.effects.showcase(card, held_up.at)
            yield _READ_KITTEN if isinstance(card, Kitten) else _READ_TRICK
            props.effects.showcase(None, held_up.at)
            props.act(seat, Act.FLING)
            origin = held_up
        if not isinstance(card, Kitten):
            props.discard(card, origin)
            return
        assert play.zone is not None
        props.bodies.toss(card, play.zone, origin.at)
        props.tossed(play.zone)
        props.react([card], play.zone, seat, after=LANDING)
        if props.unseen(seat) or after.view.turn != seat:
            yield LANDING

    def _step(self, seat: int, hop: Hop) -> Script:
        props = self.props
        props.news = News(seat, None, wording.hop_told(hop.kitten, hop.target))
        props.act(seat, Act.POINT)
        props.bodies.toss(hop.kitten, hop.target)
        props.tossed(hop.target)
        props.react([hop.kitten], hop.target, seat, after=LANDING)
        if props.unseen(seat):
            yield LANDING + 0.2

    def _take_back(self, seat: int, card: Trick) -> None:
        props = self.props
        props.sound.play("undo")
        props.shown.discards.pop()
        props.shown.hands[seat].insert(props.cursor, card)
        if seat == props.hand.owner:
            props.hand.put_back(props.cursor, DISCARDS)

    def _draw(self, seat: int, count: int, after: HandsAndView) -> Script:
        props = self.props
        props.sound.play("deal", pan(DECK[0]))
        props.shown.amend(deck_size=props.shown.view.deck_size - count)
        props.shown.take_up(seat, after.hands[seat])
        if seat != props.hand.owner:
            props.effects.deal(count, props.hand_place(seat), 0)
            yield FLIGHT_TICKS * TICK
        yield 0.35 if seat == props.hand.owner else 0.1

    def _begin_turn(self, seat: int, after: HandsAndView) -> Script:
        props = self.props
        props.news = None
        props.shown.catch_up(after)
        if props.unseen(seat):
            yield 0.3
        else:
            props.act(seat, Act.WAVE)
            props.sound.play("turn", pan(props.places[seat].area.centerx))
            props.people.rumble(0.2, 0.5, 0.15, seat)

"""Events, acted out one after another at a pace that people can follow."""

from collections import deque
from collections.abc import Iterator, Sequence
from operator import add

from game.core.match import Event, ticks
from game.core.text import Words, tr
from game.kittens.rules import events as ev
from game.kittens.rules.cards import BLENDS, Card, Kitten, Trick, Zone
from game.kittens.rules.options import GENTLE
from game.kittens.rules.table import Hop, points
from game.kittens.rules.view import RECENT_PLAYS
from game.kittens.scene.controls.people import People
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.hand import FrontHand
from game.kittens.scene.hud.plates import SeatPlate
from game.kittens.scene.layout import DECK, MIDDLES, SHOWCASE
from game.kittens.scene.playback.bodies import KittenBodies
from game.kittens.scene.playback.effects import BLEND, PULSE, THE_END, TOKEN_TICKS, KitchenEffects
from game.kittens.scene.playback.kitchen import DOG_TICKS, Kitchen
from game.kittens.scene.playback.shown_match import HandsAndView, ShownMatch
from game.stage.draw.look import Point, pan
from game.stage.motion.easing import TICK
from game.stage.scene import Stage

Script = Iterator[float]
"""Yields the seconds to wait between its steps."""

_HURRIED_PACE = 5
_READ_KITTEN, _READ_TRICK = 0.6, 1.0
_LANDING = 0.6
_NEWS_LINGERS = ticks(0.25)
"""So that the banner does not flicker between a quick bot's cards."""
_STAGGER_TICKS = 36
_LEFT, _RIGHT = pan(MIDDLES[Zone.BLENDER][0]), pan(MIDDLES[Zone.BOX][0])


class Director:
    def __init__(
        self, stage: Stage, people: People, shown: ShownMatch, plates: Sequence[SeatPlate]
    ) -> None:
        self._stage, self._sound = stage, stage.sound
        self.people, self.shown, self.plates = people, shown, plates
        self.hand = FrontHand()
        self.bodies = KittenBodies(stage, shown.view.zones)
        self.kitchen = Kitchen(stage, self.bodies, revving=shown.view.window is not None)
        self.effects = KitchenEffects(stage)
        self.news: tuple[int, Words, Words] | None = None
        """While something is being acted out: whose doing it is, a heading and a line."""
        self.gains: tuple[int, ...] | None = None
        """While a Blend is being scored: what each seat has just won or lost."""
        self.passing = False
        """Whether the hands are in the air."""
        self._hurried = False
        self._cursor = 0
        """The place in its hand of the card that a person last chose."""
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

    def stage_deal(self) -> None:
        self._scripts.append(self._deal())

    def stage_events(self, events: Sequence[Event], after: HandsAndView, cursor: int) -> None:
        self.shown.latest, self._cursor = after.view, cursor
        self._scripts.append(self._act(events, after))

    def update(self) -> None:
        pace = _HURRIED_PACE if self._hurried else 1
        self._wait = max(0, self._wait - pace)
        while self._scripts and not self._wait:
            if (seconds := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            else:
                self._wait = ticks(seconds)
        self.kitchen.update(pace)
        self.bodies.update(pace)
        self.effects.update(pace)
        self._hurried &= self.busy
        self._idle = 0 if self.busy else self._idle + 1
        view = self.shown.view
        if self._idle > (_NEWS_LINGERS if self._unseen(view.turn) and not view.window else 0):
            self.news = None

    def _deal(self) -> Script:
        self.hand.sweep_in(len(self.shown.hands[self.hand.owner]))
        self._sound.play("shuffle")
        if self._unseen(self.shown.view.turn):
            yield 1.0

    def _act(self, events: Sequence[Event], after: HandsAndView) -> Script:
        for event in events:
            match event:
                case ev.Played():
                    yield from self._play(event, after)
                case ev.Moved(seat, hops):
                    yield from self._move(seat, hops, stepping=self.shown.view.moving is not None)
                case ev.StepUndone(seat, hop):
                    self._sound.play("undo")
                    yield from self._move(seat, (hop,), stepping=True)
                case ev.TakenBack(seat, card):
                    self._take_back(seat, card)
                case ev.Revved():
                    yield from self._rev(instant=after.view.window is None)
                case ev.Answered(seat) if not self._unseen(seat):
                    self._sound.play("tick")
                case ev.Pulsed():
                    yield from self._pulse(event, after)
                case ev.Blended():
                    yield from self._blend(event)
                case ev.HandsPassed(_, shift):
                    yield from self._pass_hands(shift)
                case ev.Drew(seat, count):
                    yield from self._draw(seat, count, after)
                case ev.Skipped(seat):
                    missed = tr("{name} misses a turn.", name=self.people.name(seat))
                    self._tell(seat, tr("No cards"), missed)
                    yield 0.9
                case ev.TurnBegan(seat):
                    yield from self._begin_turn(seat, after)
                case ev.Ended():
                    yield from self._end(event, after)
        self.shown.catch_up(after)

    def _unseen(self, seat: int) -> bool:
        """Whether this seat's moves come with no preview, and so have to be shown off."""
        return seat not in self.people.seats

    def _tell(self, seat: int, heading: Words, line: Words) -> None:
        self.news = seat, heading, line

    def _tell_play(self, seat: int, line: Words) -> None:
        self._tell(seat, wording.turn_of(self.people.name(seat)), line)

    def _leave_hand(self, seat: int, card: Card, play: ev.Played | ev.Pulsed) -> Point:
        """Where it left from. A hidden hand must not show in which place the card lay."""
        shown, cursor = self.shown, self._cursor
        hand = shown.hands[seat]
        index = cursor if hand[cursor : cursor + 1] == [card] else hand.index(card)
        del hand[index]
        view = shown.view
        shown.amend(
            recent=(*view.recent, play)[-RECENT_PLAYS:],
            blends_left=view.blends_left - (card in BLENDS),
            cards_left=view.cards_left - isinstance(play, ev.Played),
        )
        if seat != self.hand.owner:
            return self.plates[seat].hand_place
        chosen = isinstance(play, ev.Played) and not self._unseen(seat)
        return self.hand.take(index if chosen else len(hand))

    def _play(self, play: ev.Played, after: HandsAndView) -> Script:
        seat, card = play.seat, play.card
        origin = self._leave_hand(seat, card, play)
        self._sound.play("card", pan(origin[0]))
        self.people.rumble(0, 0.35, 0.06, seat)
        self._tell_play(seat, wording.play_told(play))
        if self._unseen(seat):
            self.effects.fly(card, origin, SHOWCASE, length=10)
            yield 10 * TICK
            self.effects.showcase(card)
            yield _READ_KITTEN if isinstance(card, Kitten) else _READ_TRICK
            self.effects.showcase(None)
            origin = SHOWCASE
        if isinstance(card, Kitten):
            assert play.zone is not None
            self.bodies.toss(card, play.zone, origin)
            self._tossed(play.zone)
            if self._unseen(seat) or after.view.turn != seat:
                yield _LANDING

    def _tossed(self, zone: Zone) -> None:
        self.shown.amend(zones=self.bodies.zones)
        side = pan(MIDDLES[zone][0])
        self._sound.play("toss", side)
        cry = {Zone.BLENDER: "mew-worried", Zone.COUNTER: "meow", Zone.BOX: "purr"}[zone]
        self._sound.play(cry, side)

    def _move(self, seat: int, hops: Sequence[Hop], *, stepping: bool) -> Script:
        if stepping:
            self._tell_play(seat, wording.hop_told(hops[0].kitten, hops[0].target))
            self.bodies.toss(hops[0].kitten, hops[0].target)
            self._tossed(hops[0].target)
            if self._unseen(seat):
                yield _LANDING + 0.2
        else:
            yield from self._toss_all([hop.kitten for hop in hops], hops[0].target)

    def _toss_all(self, kittens: Sequence[Kitten], zone: Zone) -> Script:
        gap = min(4, _STAGGER_TICKS * 2 / len(kittens))
        for index, kitten in enumerate(kittens):
            self.bodies.toss(kitten, zone, delay=1 + round(index * gap))
        self._tossed(zone)
        yield _LANDING + len(kittens) * gap * TICK

    def _take_back(self, seat: int, card: Trick) -> None:
        self._sound.play("undo")
        self.shown.hands[seat].insert(self._cursor, card)
        if seat == self.hand.owner:
            self.hand.put_back(self._cursor, SHOWCASE)

    def _rev(self, *, instant: bool) -> Script:
        self.kitchen.put_lid(on=True)
        yield 0.15
        self._sound.play("lid", _LEFT)
        self.kitchen.revving = True
        if instant:
            yield 0.7

    def _stop_revving(self) -> None:
        self.kitchen.revving = False
        self.shown.amend(window=None)
        self._sound.stop("rev")

    def _pulse(self, pulsed: ev.Pulsed, after: HandsAndView) -> Script:
        origin = self._leave_hand(pulsed.seat, Trick.BLEND_PULSE, pulsed)
        self._stop_revving()
        name = self.people.name
        self._tell(
            pulsed.seat,
            tr("{name} pulses!", name=name(pulsed.seat)),
            tr("The Blend is stopped. Nothing moves."),
        )
        self._sound.play("pulse", pan(origin[0]))
        self._sound.say("pulse")
        self.people.rumble(0.2, 1, 0.25)
        self.effects.shout(PULSE)
        self.effects.fly(Trick.BLEND_PULSE, origin, MIDDLES[Zone.BLENDER])
        yield TOKEN_TICKS * TICK
        self.effects.sparkle(MIDDLES[Zone.BLENDER], 18)
        self.kitchen.put_lid(on=False)
        self.shown.amend(blend_cards=after.view.blend_cards)
        yield 1.1

    def _blend(self, blend: ev.Blended) -> Script:
        gentle, kitchen = self._stage.settings.on(GENTLE), self.kitchen
        self._stop_revving()
        self._tell(blend.seat, tr("Blend!"), wording.blend_told(len(blend.blended), gentle=gentle))
        self._sound.say("blend")
        self._sound.play("motor", _LEFT)
        self.people.rumble(1, 0.6, 0.9)
        self.effects.shout(BLEND)
        self.bodies.whirl(blend.blended)
        kitchen.whirling = True
        yield 0.95 if blend.blended else 0.6
        kitchen.whirling = False
        kitchen.put_lid(on=False)
        self._sound.stop("motor")
        self._sound.play("dizzy" if gentle and blend.blended else "puff", _LEFT)
        self.bodies.end_whirl(gentle=gentle)
        self.effects.puff(blend.blended)
        self._score((), blend.blended)
        yield 0.8 if blend.blended else 0.25
        if blend.saved:
            yield from self._save(blend.seat, blend.saved)
        if blend.tipped:
            self._tell(blend.seat, tr("Uh-oh!"), tr("The Counter tips into the Blender."))
            self._sound.play("tip")
            kitchen.board.target = 1
            yield from self._toss_all(blend.tipped, Zone.BLENDER)
            kitchen.board.target = 0
        self.gains = None

    def _save(self, seat: int, kittens: Sequence[Kitten]) -> Script:
        safe = tr(
            "{count} kitten safe for good.", "{count} kittens safe for good.", count=len(kittens)
        )
        self._tell(seat, tr("Saved!"), safe)
        self._sound.play("saved", _RIGHT)
        self.effects.sparkle(MIDDLES[Zone.BOX], 14)
        seats = dict(zip(self.shown.view.seat_colours, self.plates, strict=True))
        gap = min(5, _STAGGER_TICKS / len(kittens))
        for index, kitten in enumerate(kittens):
            home = seats.get(kitten.colour, self.plates[seat]).score_place
            self.bodies.send_home(kitten, home, 10 + round(index * gap))
        yield 0.62 + len(kittens) * gap * TICK
        self._score(kittens, ())
        yield 0.45

    def _score(self, saved: Sequence[Kitten], blended: Sequence[Kitten]) -> None:
        view = self.shown.view
        self.gains = gains = points(view.goal, view.seat_colours, saved, blended)
        self.shown.amend(scores=tuple(map(add, view.scores, gains)), zones=self.bodies.zones)
        for plate, gain in zip(self.plates, gains, strict=True):
            if gain:
                plate.pop.kick(12)
                self._sound.play("tally", pan(plate.area.centerx))
            if gain > 0:
                self.effects.sparkle(plate.score_place)

    def _pass_hands(self, shift: int) -> Script:
        hands, plates = self.shown.hands, self.plates
        self.kitchen.let_dog_in(shift)
        self._sound.play("bark", -0.6 * shift)
        self.people.rumble(0.5, 0.3, 0.3)
        yield 0.4
        self._sound.play("shuffle")
        self.passing = True
        for seat, hand in enumerate(hands):
            start, end = plates[seat].hand_place, plates[(seat + shift) % len(plates)].hand_place
            for index in range(len(hand)):
                self.effects.fly(None, start, end, 3 * index, 30)
        yield 0.75
        hands[:] = [hands[(taker - shift) % len(hands)] for taker in range(len(hands))]
        self.passing = False
        self.hand.sweep_in(len(hands[self.hand.owner]), shift)
        self._sound.play("bark", 0.6 * shift)
        yield DOG_TICKS * TICK - 1.1

    def _draw(self, seat: int, count: int, after: HandsAndView) -> Script:
        self._sound.play("deal", pan(DECK[0]))
        self.shown.amend(deck_size=self.shown.view.deck_size - count)
        if seat != self.hand.owner:
            for index in range(count):
                self.effects.fly(None, DECK, self.plates[seat].hand_place, 4 * index)
        self.shown.take_up(seat, after.hands[seat])
        yield 0.35

    def _begin_turn(self, seat: int, after: HandsAndView) -> Script:
        self.news = None
        self.shown.catch_up(after)
        if self._unseen(seat):
            yield 0.3
        else:
            self._sound.play("turn", pan(self.plates[seat].area.centerx))
            self.people.rumble(0.2, 0.5, 0.15, seat)

    def _end(self, ended: ev.Ended, after: HandsAndView) -> Script:
        self.news = None
        self.shown.catch_up(after)
        self.effects.shout(THE_END)
        self._sound.play("confetti")
        for plate, place in zip(self.plates, ended.places, strict=True):
            if place == 1:
                self.effects.confetti(plate.area.center)
        yield 2.0

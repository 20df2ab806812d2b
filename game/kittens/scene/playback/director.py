"""Events, acted out one after another at a pace that people can follow."""

from collections import deque
from collections.abc import Iterator, Sequence
from operator import add

from game.core.match import Event, ticks
from game.core.words import counted
from game.kittens.rules import events as ev
from game.kittens.rules.cards import BLENDS, Card, Kitten, Trick, Zone
from game.kittens.rules.table import Hop, points
from game.kittens.rules.view import RECENT_PLAYS
from game.kittens.scene.controls.choosing import Choice
from game.kittens.scene.controls.people import Company
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.hand import Hand
from game.kittens.scene.hud.plates import Plate
from game.kittens.scene.layout import DECK, MIDDLES, SHOWCASE
from game.kittens.scene.playback.effects import BLEND, PULSE, THE_END, TOKEN_TICKS, Flourishes
from game.kittens.scene.playback.kitchen import DOG_TICKS, Kitchen
from game.kittens.scene.playback.kittens import Herd
from game.kittens.scene.playback.told import Shown, Snapshot
from game.stage.draw.look import Point, pan
from game.stage.motion.easing import TICK
from game.stage.scene import Stage

Scene = Iterator[float]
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
        self,
        stage: Stage,
        company: Company,
        shown: Shown,
        plates: Sequence[Plate],
        hand: Hand,
        choice: Choice,
    ) -> None:
        self._stage, self._sound, self._company = stage, stage.sound, company
        self._shown, self._plates, self._hand, self._choice = shown, plates, hand, choice
        self.herd = Herd(stage, shown.view.zones)
        self.kitchen = Kitchen(stage, self.herd, revving=shown.view.window is not None)
        self.flourishes = Flourishes(stage)
        self.news: tuple[int, str, str] | None = None
        """While something is being acted out: whose doing it is, a heading and a line."""
        self.gains: tuple[int, ...] | None = None
        """While a Blend is being scored: what each seat has just won or lost."""
        self.passing = False
        """Whether the hands are in the air."""
        self.hurried = False
        self._scenes: deque[Scene] = deque()
        self._wait = self._idle = 0

    @property
    def busy(self) -> bool:
        return bool(self._scenes)

    def stage_deal(self) -> None:
        self._scenes.append(self._deal())

    def stage_events(self, events: Sequence[Event], after: Snapshot) -> None:
        self._scenes.append(self._act(events, after))

    def update(self) -> None:
        pace = _HURRIED_PACE if self.hurried else 1
        self._wait = max(0, self._wait - pace)
        while self._scenes and not self._wait:
            if (seconds := next(self._scenes[0], None)) is None:
                self._scenes.popleft()
            else:
                self._wait = ticks(seconds)
        self.kitchen.update(pace)
        self.herd.update(pace)
        self.flourishes.update(pace)
        self.hurried &= self.busy
        self._idle = 0 if self.busy else self._idle + 1
        view = self._shown.view
        if self._idle > (_NEWS_LINGERS if self._unseen(view.turn) and not view.window else 0):
            self.news = None

    def _deal(self) -> Scene:
        self._hand.sweep_in(len(self._shown.hands[self._hand.owner]))
        self._sound.play("shuffle")
        if self._unseen(self._shown.view.turn):
            yield 1.0

    def _act(self, events: Sequence[Event], after: Snapshot) -> Scene:
        for event in events:
            match event:
                case ev.Played():
                    yield from self._play(event, after)
                case ev.Moved(seat, hops):
                    yield from self._move(seat, hops, stepping=self._shown.view.moving is not None)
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
                    self._tell(seat, "No cards", f"{self._company.name(seat)} misses a turn.")
                    yield 0.9
                case ev.TurnBegan(seat):
                    yield from self._begin_turn(seat, after)
                case ev.Ended():
                    yield from self._end(event, after)
        self._shown.catch_up(after)

    def _unseen(self, seat: int) -> bool:
        """Whether this seat's moves come with no preview, and so have to be shown off."""
        return seat not in self._company.people

    def _tell(self, seat: int, heading: str, line: str) -> None:
        self.news = seat, heading, line

    def _tell_play(self, seat: int, line: str) -> None:
        self._tell(seat, f"{self._company.name(seat)}'s turn", line)

    def _leave_hand(self, seat: int, card: Card, play: ev.Played | ev.Pulsed) -> Point:
        """Where it left from. A hidden hand must not show in which place the card lay."""
        shown, cursor = self._shown, self._choice.cursor
        hand = shown.hands[seat]
        index = cursor if hand[cursor : cursor + 1] == [card] else hand.index(card)
        del hand[index]
        view = shown.view
        shown.amend(
            recent=(*view.recent, play)[-RECENT_PLAYS:],
            blends_left=view.blends_left - (card in BLENDS),
            cards_left=view.cards_left - isinstance(play, ev.Played),
        )
        if seat != self._hand.owner:
            return self._plates[seat].hand_place
        chosen = isinstance(play, ev.Played) and not self._unseen(seat)
        return self._hand.take(index if chosen else len(hand))

    def _play(self, play: ev.Played, after: Snapshot) -> Scene:
        seat, card = play.seat, play.card
        origin = self._leave_hand(seat, card, play)
        self._sound.play("card", pan(origin[0]))
        self._company.rumble(0, 0.35, 0.06, seat)
        self._tell_play(seat, wording.play_told(play))
        if self._unseen(seat):
            self.flourishes.fly(card, origin, SHOWCASE, length=10)
            yield 10 * TICK
            self.flourishes.showcase(card)
            yield _READ_KITTEN if isinstance(card, Kitten) else _READ_TRICK
            self.flourishes.showcase(None)
            origin = SHOWCASE
        if isinstance(card, Kitten):
            assert play.zone is not None
            self.herd.toss(card, play.zone, origin)
            self._tossed(play.zone)
            if self._unseen(seat) or after.view.turn != seat:
                yield _LANDING

    def _tossed(self, zone: Zone) -> None:
        self._shown.amend(zones=self.herd.zones)
        side = pan(MIDDLES[zone][0])
        self._sound.play("toss", side)
        cry = {Zone.BLENDER: "mew-worried", Zone.COUNTER: "meow", Zone.BOX: "purr"}[zone]
        self._sound.play(cry, side)

    def _move(self, seat: int, hops: Sequence[Hop], *, stepping: bool) -> Scene:
        if stepping:
            self._tell_play(seat, wording.hop_told(hops[0].kitten, hops[0].target))
            self.herd.toss(hops[0].kitten, hops[0].target)
            self._tossed(hops[0].target)
            if self._unseen(seat):
                yield _LANDING + 0.2
        else:
            yield from self._toss_all([hop.kitten for hop in hops], hops[0].target)

    def _toss_all(self, kittens: Sequence[Kitten], zone: Zone) -> Scene:
        gap = min(4, _STAGGER_TICKS * 2 / len(kittens))
        for index, kitten in enumerate(kittens):
            self.herd.toss(kitten, zone, delay=1 + round(index * gap))
        self._tossed(zone)
        yield _LANDING + len(kittens) * gap * TICK

    def _take_back(self, seat: int, card: Trick) -> None:
        self._sound.play("undo")
        self._shown.hands[seat].insert(self._choice.cursor, card)
        if seat == self._hand.owner:
            self._hand.put_back(self._choice.cursor, SHOWCASE)

    def _rev(self, *, instant: bool) -> Scene:
        self.kitchen.put_lid(on=True)
        yield 0.15
        self._sound.play("lid", _LEFT)
        self.kitchen.revving = True
        if instant:
            yield 0.7

    def _stop_revving(self) -> None:
        self.kitchen.revving = False
        self._shown.amend(window=None)
        self._sound.stop("rev")

    def _pulse(self, pulsed: ev.Pulsed, after: Snapshot) -> Scene:
        origin = self._leave_hand(pulsed.seat, Trick.BLEND_PULSE, pulsed)
        self._stop_revving()
        name = self._company.name
        self._tell(
            pulsed.seat, f"{name(pulsed.seat)} pulses!", "The Blend is stopped. Nothing moves."
        )
        self._sound.play("pulse", pan(origin[0]))
        self._sound.say("pulse")
        self._company.rumble(0.2, 1, 0.25)
        self.flourishes.shout(PULSE)
        self.flourishes.fly(Trick.BLEND_PULSE, origin, MIDDLES[Zone.BLENDER])
        yield TOKEN_TICKS * TICK
        self.flourishes.sparkle(MIDDLES[Zone.BLENDER], 18)
        self.kitchen.put_lid(on=False)
        self._shown.amend(blend_cards=after.view.blend_cards)
        yield 1.1

    def _blend(self, blend: ev.Blended) -> Scene:
        gentle, kitchen = self._stage.settings.gentle, self.kitchen
        self._stop_revving()
        fate = "dizzy and damp" if gentle else "blended"
        lost = f"{counted(len(blend.blended), 'kitten')} {fate}."
        self._tell(blend.seat, "Blend!", lost if blend.blended else "The Blender is empty. Phew!")
        self._sound.say("blend")
        self._sound.play("motor", _LEFT)
        self._company.rumble(1, 0.6, 0.9)
        self.flourishes.shout(BLEND)
        self.herd.whirl(blend.blended)
        kitchen.whirling = True
        yield 0.95 if blend.blended else 0.6
        kitchen.whirling = False
        kitchen.put_lid(on=False)
        self._sound.stop("motor")
        self._sound.play("dizzy" if gentle and blend.blended else "puff", _LEFT)
        self.herd.end_whirl(gentle=gentle)
        self.flourishes.puff(blend.blended)
        self._score((), blend.blended)
        yield 0.8 if blend.blended else 0.25
        if blend.saved:
            yield from self._save(blend.seat, blend.saved)
        if blend.tipped:
            self._tell(blend.seat, "Uh-oh!", "The Counter tips into the Blender.")
            self._sound.play("tip")
            kitchen.board.target = 1
            yield from self._toss_all(blend.tipped, Zone.BLENDER)
            kitchen.board.target = 0
        self.gains = None

    def _save(self, seat: int, kittens: Sequence[Kitten]) -> Scene:
        self._tell(seat, "Saved!", f"{counted(len(kittens), 'kitten')} safe for good.")
        self._sound.play("saved", _RIGHT)
        self.flourishes.sparkle(MIDDLES[Zone.BOX], 14)
        seats = dict(zip(self._shown.view.seat_colours, self._plates, strict=True))
        gap = min(5, _STAGGER_TICKS / len(kittens))
        for index, kitten in enumerate(kittens):
            home = seats.get(kitten.colour, self._plates[seat]).score_place
            self.herd.send_home(kitten, home, 10 + round(index * gap))
        yield 0.62 + len(kittens) * gap * TICK
        self._score(kittens, ())
        yield 0.45

    def _score(self, saved: Sequence[Kitten], blended: Sequence[Kitten]) -> None:
        view = self._shown.view
        self.gains = gains = points(view.goal, view.seat_colours, saved, blended)
        self._shown.amend(scores=tuple(map(add, view.scores, gains)), zones=self.herd.zones)
        for plate, gain in zip(self._plates, gains, strict=True):
            if gain:
                plate.pop.kick(12)
                self._sound.play("tally", pan(plate.area.centerx))
            if gain > 0:
                self.flourishes.sparkle(plate.score_place)

    def _pass_hands(self, shift: int) -> Scene:
        hands, plates = self._shown.hands, self._plates
        self.kitchen.let_dog_in(shift)
        self._sound.play("bark", -0.6 * shift)
        self._company.rumble(0.5, 0.3, 0.3)
        yield 0.4
        self._sound.play("shuffle")
        self.passing = True
        for seat, hand in enumerate(hands):
            start, end = plates[seat].hand_place, plates[(seat + shift) % len(plates)].hand_place
            for index in range(len(hand)):
                self.flourishes.fly(None, start, end, 3 * index, 30)
        yield 0.75
        hands[:] = [hands[(taker - shift) % len(hands)] for taker in range(len(hands))]
        self.passing = False
        self._hand.sweep_in(len(hands[self._hand.owner]), shift)
        self._sound.play("bark", 0.6 * shift)
        yield DOG_TICKS * TICK - 1.1

    def _draw(self, seat: int, count: int, after: Snapshot) -> Scene:
        self._sound.play("deal", pan(DECK[0]))
        self._shown.amend(deck_size=self._shown.view.deck_size - count)
        if seat != self._hand.owner:
            for index in range(count):
                self.flourishes.fly(None, DECK, self._plates[seat].hand_place, 4 * index)
        self._shown.take_up(seat, after.hands[seat])
        yield 0.35

    def _begin_turn(self, seat: int, after: Snapshot) -> Scene:
        self.news = None
        self._shown.catch_up(after)
        if self._unseen(seat):
            yield 0.3
        else:
            self._sound.play("turn", pan(self._plates[seat].area.centerx))
            self._company.rumble(0.2, 0.5, 0.15, seat)

    def _end(self, ended: ev.Ended, after: Snapshot) -> Scene:
        self.news = None
        self._shown.catch_up(after)
        self.flourishes.shout(THE_END)
        self._sound.play("confetti")
        for plate, place in zip(self._plates, ended.places, strict=True):
            if place == 1:
                self.flourishes.confetti(plate.area.center)
        yield 2.0

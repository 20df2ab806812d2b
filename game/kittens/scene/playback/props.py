"""Everything in the kitchen that a script can move, and the moves that scripts share."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.match import ticks
from game.core.text import Words
from game.kittens.rules import events as ev
from game.kittens.rules.cards import BLENDS, Kitten, Trick, Zone
from game.kittens.rules.options import GENTLE
from game.kittens.rules.view import RECENT_PLAYS
from game.kittens.scene.controls.people import People
from game.kittens.scene.hud.hand import FrontHand
from game.kittens.scene.hud.places import SeatPlace
from game.kittens.scene.layout import MIDDLES
from game.kittens.scene.playback.bodies import KittenBodies
from game.kittens.scene.playback.ceremony import Ceremony
from game.kittens.scene.playback.dog import Dog
from game.kittens.scene.playback.effects import (
    IN_FAN,
    IN_HAND,
    ON_DISCARDS,
    CardPlace,
    KitchenEffects,
)
from game.kittens.scene.playback.kitchen import Kitchen
from game.kittens.scene.playback.shown_match import ShownMatch, card_played
from game.stage.cast.acts import Act
from game.stage.draw.look import pan
from game.stage.motion.easing import TICK
from game.stage.scene import Stage

Script = Iterator[float]
"""Yields the seconds to wait between its steps."""

LANDING = 0.6
STAGGER_TICKS = 36
_RIPPLE = 5 * TICK
_CRIES = {Zone.BLENDER: "mew-worried", Zone.COUNTER: "meow", Zone.BOX: "purr"}


class News(NamedTuple):
    seat: int
    """Whose doing it is."""
    heading: Words | None
    """None for an ordinary part of their turn."""
    line: Words = ""


class Props:
    def __init__(
        self, stage: Stage, people: People, shown: ShownMatch, places: Sequence[SeatPlace]
    ) -> None:
        self.stage, self.sound = stage, stage.sound
        self.people, self.shown, self.places = people, shown, places
        self.hand = FrontHand()
        self.bodies = KittenBodies(stage, shown.view.zones)
        self.kitchen = Kitchen(stage, revving=shown.view.window is not None)
        self.dog = Dog(stage, len(places))
        self.effects = KitchenEffects(stage)
        self.ceremony = Ceremony(stage, shown.view.seat_colours)
        self.news: News | None = None
        self.scoring = False
        """Whether a Blend is being counted up."""
        self.grieving = False
        """Whether kittens have only just been blended, so that the others dare not look."""
        self.frozen = False
        """Whether the blender and the kittens stand still, for a Pulse or the finish."""
        self.empty_handed: set[int] = set()
        """The seats whose cards the Dog has."""
        self.dog_pupils: list[int] = []
        """The people who are meeting the Dog, and have yet to hand it their cards."""
        self.cursor = 0
        """The place in its hand of the card that a person last chose."""
        self._age = 0
        self._reactions: deque[tuple[int, int, Act]] = deque()
        """The tick on which each is due, a seat, and what it then does."""

    @property
    def gentle(self) -> bool:
        players = self.people.players
        return self.stage.settings.on(GENTLE) or any(player.gentle for player in players)

    def unseen(self, seat: int) -> bool:
        """Whether this seat's moves come with no preview, and so have to be shown off."""
        return seat not in self.people.seats

    def act(self, seat: int, act: Act) -> None:
        self.places[seat].actor.act(act)

    def act_in_turn(self, act: Act) -> Script:
        """Everyone, as a ripple along the row, which also spreads the drawing of their poses."""
        for seat in range(len(self.places)):
            self.act(seat, act)
            yield _RIPPLE

    def update(self, pace: int) -> None:
        self._age += pace
        while self._reactions and self._reactions[0][0] <= self._age:
            self.act(*self._reactions.popleft()[1:])
        if not self.frozen:
            self.kitchen.update(pace)
            self.bodies.alarmed = self.kitchen.dark or self.grieving or self.dog.present
            self.bodies.tipped = 0 if self.stage.settings.reduced_motion else self.kitchen.tipped
            self.bodies.update(pace)
            if self.kitchen.looming and self.kitchen.on_beat:
                self.bodies.spin()
        self.dog.update(pace)
        if self.dog.running:
            self.bodies.startle(self.dog.nose)
        self.effects.update(pace)
        self.ceremony.update(pace)

    def hand_place(self, seat: int) -> CardPlace:
        if seat == self.hand.owner:
            return CardPlace(self.hand.middle, IN_HAND)
        return CardPlace(self.places[seat].hand_place, IN_FAN)

    def leave_hand(self, play: ev.Played | ev.Pulsed) -> CardPlace:
        """Where it left from. A hidden hand must not show in which place the card lay."""
        shown, seat, card = self.shown, play.seat, card_played(play)
        hand, view = shown.hands[seat], shown.view
        index = self.cursor if hand[self.cursor : self.cursor + 1] == [card] else hand.index(card)
        del hand[index]
        shown.amend(
            recent=(*view.recent, play)[-RECENT_PLAYS:],
            cards_left=view.cards_left - isinstance(play, ev.Played),
        )
        if seat != self.hand.owner:
            return self.hand_place(seat)
        chosen = isinstance(play, ev.Played) and not self.unseen(seat)
        return CardPlace(self.hand.take(index if chosen else len(hand)), IN_HAND)

    def discard(self, card: Trick, origin: CardPlace) -> None:
        self.shown.amend(blends_left=self.shown.view.blends_left - (card in BLENDS))
        self.shown.discards.append(card)
        self.effects.fly(card, origin, ON_DISCARDS)

    def tossed(self, zone: Zone) -> None:
        self.shown.amend(zones=self.bodies.zones)
        for place in self.places:
            place.look(MIDDLES[zone][0])
        for sound in ("toss", _CRIES[zone]):
            self.sound.play(sound, pan(MIDDLES[zone][0]))

    def toss_all(
        self, kittens: Sequence[Kitten], zone: Zone, wait: int = 1, gap: float = 4
    ) -> Script:
        """The first in `wait` ticks, and the rest at most `gap` ticks apart."""
        gap = min(gap, STAGGER_TICKS * 2 / len(kittens))
        for index, kitten in enumerate(kittens):
            self.bodies.toss(kitten, zone, delay=wait + round(index * gap))
        self.tossed(zone)
        yield LANDING + (wait - 1 + len(kittens) * gap) * TICK

    def react(self, kittens: Sequence[Kitten], zone: Zone, mover: int, after: float = 0) -> None:
        """Owners wince when a rival puts their kittens in the Blender, `after` seconds."""
        colours = {kitten.colour for kitten in kittens}
        for seat, colour in enumerate(self.shown.view.seat_colours):
            if zone is Zone.BLENDER and colour in colours and seat != mover:
                due = self._age + ticks(after)
                self.places[seat].actor.act(None)
                self._reactions += (due, seat, Act.SUFFER), (due, mover, Act.GLOAT)

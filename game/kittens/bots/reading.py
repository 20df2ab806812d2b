"""A seat's view in the small integers that bots think in, and their plays back as actions."""

import random

from game.kittens.bots.judgement import judgement
from game.kittens.bots.position import Position
from game.kittens.bots.tableau import CODES, COLOURS, ONE, STEPS, Play, counts, distance, outcomes
from game.kittens.rules.actions import PlayKitten, PlayTrick, Step
from game.kittens.rules.cards import CARDS_A_TURN, ZONES, Card, Kitten, Trick
from game.kittens.rules.view import View


class Reading:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self._colours = tuple(dict.fromkeys(view.seat_colours + view.colours))
        self.judge = judgement(self.seat, len(self._colours))
        self.hand = [self.code(card) for card in view.hand]
        self.table = sum(
            ONE[index * COLOURS + self.code(kitten)]
            for index, zone in enumerate(ZONES)
            for kitten in view.zones[zone]
        )
        self._unseen: list[int] = []

    def guess(self, chance: random.Random) -> Position:
        """The match, with the cards that this seat cannot see dealt afresh."""
        view = self.view
        self._unseen = self._unseen or [self.code(card) for card in view.unseen]
        pile = self._unseen[:]
        chance.shuffle(pile)
        hands, drawn = [], 0
        for hand, size in zip(view.hands, view.hand_sizes, strict=True):
            if hand is None:
                hands.append(pile[drawn : drawn + size])
                drawn += size
            else:
                hands.append([self.code(card) for card in hand])
        return Position(
            [judgement(seat, len(self._colours)) for seat in range(len(hands))],
            self.table,
            hands,
            pile,
            drawn,
            list(view.scores),
            list(view.blend_cards),
            view.blends_left,
            view.turn,
            CARDS_A_TURN - view.cards_played,
        )

    def action(self, play: Play) -> PlayKitten | PlayTrick:
        """A Move card's table is then reached with `step_towards`."""
        code, table = play
        card = self.view.hand[self.hand.index(code)]
        tables = outcomes(self.table, code, self.judge.colours)
        if isinstance(card, Kitten):
            return PlayKitten(card, ZONES[tables.index(table)])
        if card is Trick.COLOUR_TO_BLENDER:
            return PlayTrick(card, self._colours[self.judge.colours[tables.index(table)]])
        return PlayTrick(card)

    def step_towards(self, table: int) -> Step:
        """Once there, any step will do: the next one comes back."""
        held = counts(self.table)
        source, target = min(
            (step for step in STEPS if held[step[0]]),
            key=lambda step: distance(self.table - ONE[step[0]] + ONE[step[1]], table),
        )
        kittens = self.view.zones[ZONES[source // COLOURS]]
        kitten = next(kitten for kitten in kittens if self.code(kitten) == source % COLOURS)
        return Step(kitten, ZONES[target // COLOURS])

    def code(self, card: Card) -> int:
        return self._colours.index(card.colour) if isinstance(card, Kitten) else CODES[card]

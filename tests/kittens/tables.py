"""Set positions for the Kittens tests. Seats are red, blue, yellow and green, in that order."""

from collections import Counter

from game.core.setup import Colour
from game.kittens.box import KITTENS
from game.kittens.rules.actions import LetGo, PlayKitten, PlayTrick, Pulse, Step, Undo
from game.kittens.rules.cards import BLENDS, Kitten, Trick, Zone
from game.kittens.rules.events import Played
from tests.playthrough import seats

BLENDER, COUNTER, BOX = Zone
SPARE = "blend blend move-1 move-1"
"""A hand that keeps a match from ending."""


def table(*hands, players=None, options=None, first=0, **scenario):
    """A match with these hands. Hands, zones and the pile are words separated by spaces."""
    for key in scenario.keys() & {"blender", "counter", "box", "pile"}:
        scenario[key] = scenario[key].split()
    scenario["hands"] = [hand.split() for hand in hands]
    people = seats(*["human"] * (players or len(hands)))
    return KITTENS.start(KITTENS.set_up(people, 1, first=first, options=options, scenario=scenario))


def dealt(players, seed=1, kind="human", **settings):
    return KITTENS.start(KITTENS.set_up(seats(*[kind] * players), seed, **settings))


def do(match, seat, action):
    """The events of a tick on which one seat acts, which must be allowed."""
    entries = match.step([(seat, action)])
    assert not entries[0].refused, entries[0]
    return [event for entry in entries for event in entry.events]


def refusal(match, seat, action):
    return match.step([(seat, action)])[0].events[0].reason


def play(match, card, colour=None):
    return do(match, match.view(None).turn, PlayTrick(Trick(card), colour and Colour(colour)))


def put(match, colour, zone):
    seat = match.view(None).turn
    return do(match, seat, PlayKitten(first_of(match.hands[seat], colour), zone))


def step(match, colour, source, target):
    view = match.view(None)
    return do(match, view.turn, Step(first_of(view.zones[source], colour), target))


def blend(match, card="blend"):
    """Play a Blend that nobody stops."""
    events = play(match, card)
    if match.view(None).window:
        match.skip()
        events += match.step()[0].events
    return events


def first_of(cards, colour):
    return next(card for card in cards if isinstance(card, Kitten) and card.colour == colour)


def words(cards):
    return " ".join(card.colour if isinstance(card, Kitten) else card for card in cards)


def zones(match):
    """The Blender, Counter and Box by initials, such as "br|r|"."""
    return "|".join(
        "".join(sorted(kitten.colour[0] for kitten in kittens))
        for kittens in match.view(None).zones.values()
    )


def every_card(match):
    """Wherever it is: held, in the pile, on the table, scored or spent."""
    spent = [play.card if isinstance(play, Played) else Trick.BLEND_PULSE for play in match.plays]
    cards = Counter(card for card in spent if isinstance(card, Trick))
    for held in (*match.hands, match.pile, list(match.places), match.saved, match.blended):
        cards.update(held)
    return cards


def blends_in(cards):
    return sum(card in BLENDS for card in cards)


def any_action(chance, kittens):
    kitten, zone = chance.choice(kittens), chance.choice(list(Zone))
    trick = PlayTrick(chance.choice(list(Trick)), chance.choice([None, None, *Colour]))
    return chance.choice(
        [PlayKitten(kitten, zone), Step(kitten, zone), trick, Undo(), Pulse(), LetGo()]
    )


def random_moments(match, chance):
    """Play at random to the end, yielding before each action: (seat, action)."""
    while match.result is None:
        moves = []
        if actors := match.actors():
            seat = chance.choice(actors)
            moves.append((seat, chance.choice(match.legal(seat))))
            yield moves[0]
        else:
            match.skip()
        match.step(moves)

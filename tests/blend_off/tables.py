"""A table that a test can stack, and play by hand."""

from msgspec import structs, to_builtins

from game.blend_off.box import GAMES
from game.blend_off.rules.actions import Blend, Roll, Take
from game.blend_off.rules.cards import Card
from game.core.match import ticks
from game.core.setup import Colour, Seat

GAME = {game.key: game for game in GAMES}
BA, OR, ST, MA, BL, ANY = "banana", "orange", "strawberry", "mango", "blueberry", "any"


def recipe(*fruit, **more):
    return {"name": " ".join(fruit), "fruit": list(fruit), **more}


FILLER = recipe(BL, BL, BL)


def set_up(key="blend-off", seats=2, *, seed=1, helps=None, scenario=None, deck=None, **options):
    """`helps` maps a seat to its helps."""
    chairs = [
        Seat("human", colour, assists=(helps or {}).get(seat, ()))
        for seat, colour in enumerate(list(Colour)[:seats])
    ]
    return GAME[key].set_up(chairs, seed, options=options, scenario=scenario, deck=deck)


def with_deck(setup, cards: list[Card]):
    deck = {"name": "Test", "cards": to_builtins(cards)}
    return structs.replace(setup, content=setup.content | {"deck": deck})


class Couch:
    """A match just past its countdown. `cards` are dealt in order."""

    def __init__(self, cards=None, key="blend-off", seats=2, *, scenario=None, setup=None, **more):
        scenario = ({"cards": cards} if cards else {}) | (scenario or {})
        self.setup = setup or set_up(key, seats, scenario=scenario, **more)
        self.match = GAME[self.setup.game].start(self.setup)
        self.log = []
        self.wait_for_go()

    @property
    def view(self):
        return self.match.view(0)

    def seat(self, seat):
        return self.view.seats[seat]

    def held(self, seat):
        return [list(blender.fruit) for blender in self.seat(seat).blenders]

    def recipes(self):
        return [list(order.recipe) for order in self.view.orders]

    def events(self, kind):
        return [event for entry in self.log for event in entry.events if isinstance(event, kind)]

    def together(self, *moves):
        entries = self.match.step(moves)
        self.log += entries
        return entries

    def do(self, seat, action):
        entry = self.together((seat, action))[0]
        assert not entry.refused, entry.events

    def refusal(self, seat, action):
        entry = self.together((seat, action))[0]
        assert entry.refused, entry.events
        return entry.events[0].reason

    def run_to(self, tick):
        while self.match.tick < tick and not self.match.result:
            self.match.skip(tick)
            if self.match.tick < tick:
                self.together()

    def wait(self, seconds):
        self.run_to(self.match.tick + ticks(seconds))

    def wait_for_go(self):
        self.run_to(self.view.countdown.until + 1)

    def throw(self, seat, action, *faces):
        """Do an action with the dice loaded."""
        upcoming = iter(faces)
        self.match.roll_face = lambda player: next(upcoming)
        try:
            self.do(seat, action)
        finally:
            del self.match.roll_face

    def roll(self, seat, face):
        """Returns what the landed die offers."""
        if die := self.seat(seat).die:
            self.run_to(die.ready)
        self.throw(seat, Roll(), face)
        self.run_to(self.seat(seat).die.lands + 1)
        return self.seat(seat).die.offer

    def collect(self, seat, *fruit, side=0):
        for one in fruit:
            self.roll(seat, one)
            self.do(seat, Take(side))

    def stock(self, seat, *fruit, side=0):
        """Put fruit from the supply in a blender, in no time and without being judged."""
        player = self.match.players[seat]
        for one in fruit:
            assert player.supply[one]
            player.supply[one] -= 1
        player.mixes[side] += fruit
        self.match._changed()

    def blend(self, seat):
        self.do(seat, Blend())
        self.run_to(self.seat(seat).blending.until + 1)

    def fill(self, seat, order=None, side=0):
        order = order or self.seat(seat).targets[0]
        spare = iter([BA, OR, ST, MA, BL] * 2)
        self.stock(
            seat, *(next(spare) if face == ANY else face for face in order.recipe), side=side
        )
        self.blend(seat)

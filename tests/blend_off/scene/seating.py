"""A table on stage by itself, ticked the way the match screen ticks it."""

from unittest.mock import patch

from msgspec import structs

from game.core.setup import Colour, Seat
from game.core.simulation import Bots
from game.registry import find_game, find_presentation
from game.stage.scene import Scene
from game.stage.table import Player

NAMES = ("Maya", "Jonas", "Zoë", "Sam")
AVATARS = ("fox", "toucan", "monkey", "frog")


class LiveMatch(Scene):
    def __init__(self, stage, game, setup, make_table):
        super().__init__(stage)
        self.match = game.start(setup)
        self.players = [
            Player(seat if seat.avatar else structs.replace(seat, avatar="avatars/bot-easy"))
            for seat in setup.seats
        ]
        self.bots = Bots(game, self.match)
        self.make_table = make_table
        self.entries = []
        self.rebuild()

    def rebuild(self):
        self.table = self.make_table(self.stage, self.match, self.players)

    @property
    def view(self):
        return self.match.view(0)

    def actions(self, seat=0):
        return [entry.action for entry in self.entries if entry.seat == seat]

    def update(self):
        moves = self.table.moves()
        holding = self.table.holding
        if self.match.result is None and (moves or not holding):
            entries = self.match.step(moves + ([] if holding else self.bots.moves()))
            self.entries += entries
            self.table.show(entries)
        self.table.update()

    def draw(self, canvas):
        self.table.draw(canvas)


def seat_table(
    rig, key, kinds, *, seed=1, pads=True, assists=(), names=NAMES, lesson=False, **more
):
    """People get pads, or else keyboard seats."""
    game = find_game(key)
    show = find_presentation(game)
    seats = [
        Seat(kind, colour, name, assists, f"avatars/{avatar}")
        for kind, colour, name, avatar in zip(kinds, Colour, names, AVATARS, strict=False)
    ]
    setup = show.lesson.set_up(game, seats) if lesson else game.set_up(seats, seed, **more)
    sitting = LiveMatch(rig.stage, game, setup, show.lesson.table if lesson else show.table)
    rig.app.open(sitting)
    people = [player for player in sitting.players if player.seat.kind == "human"]
    while pads and len(rig.pads) < len(people):
        rig.plug()
    devices = rig.stage.devices
    for player, device in zip(people, devices.pads if pads else devices.keyboards, strict=False):
        player.device = device
    return sitting


def lettering(rig):
    """What stands in the logo's lettering, which `rig.words` leaves out."""
    rig.app.draw()  # Or a picture would be cached without its letters.
    with patch.object(rig.stage.canvas, "logo_text") as drawn:
        rig.written()
    return [str(call.args[0]) for call in drawn.call_args_list]

"""Kittens tables in chosen positions, for the tests of the scene."""

import pygame

from game.core.setup import Colour, Seat
from game.party.navigation import title_scene
from game.party.quick_play import quick_play
from game.registry import find_game

SPARE = ["move-1", "move-2", "blend"]
"""Cards that keep a scenario from ending."""


def plug(rig, count):
    if len(rig.pads) < count:
        rig.app.open(title_scene(rig.stage))
    while len(rig.pads) < count:
        rig.plug()


def sit(rig, kinds, *, pads=True, shared=False, names=("",) * 4, options=None, seed=1, **scenario):
    """A table whose cards have been dealt. `kinds` has a letter for each seat: h, e or n."""
    kinds = [{"h": "human", "e": "easy", "n": "normal"}[letter] for letter in kinds]
    plug(rig, kinds.count("human") if pads else 0)
    game = find_game("kittens")
    seats = list(map(Seat, kinds, Colour, names))
    setup = game.set_up(seats, seed, options=options, scenario=scenario)
    scene = quick_play(rig.stage, game, setup)
    scene.warm = lambda canvas: iter(())  # it only saves time later, and here it would cost some
    rig.app.open(scene)
    table = scene.table
    for player in table.players:
        if shared and player.device:
            player.device = table.players[0].device
    table.director.hurry()
    rig.step(45)
    return table


def settle(rig, table):
    rig.until(lambda: not table.director.busy)
    rig.step(30)


def pixels(rig):
    rig.app.draw()
    return pygame.image.tobytes(rig.stage.canvas.surface, "RGB")


def showing(table):
    """The seats whose cards are face up anywhere on screen."""
    return [seat for seat in range(len(table.players)) if any(table.faces(seat))]


def happened(rig, kind):
    log = rig.scene.live.log
    return [event for entry in log for event in entry.events if isinstance(event, kind)]


def drag(rig, *points, release=True):
    """Press at the first point, move through the rest a frame apart, and let go at the last."""
    first, *_, last = places = [rig.stage.canvas.to_pixels(point) for point in points]
    for pos in places:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(1, 0, 0)))
        if pos is first:
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1))
        rig.step(1 if pos is last else 6)
    if release:
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=last, button=1))
        rig.step()


def check_text(rig, table):
    """Words may lie over others only on a card or on points in flight, or at the finish."""
    effects = table.props.effects
    flying = effects._flights or effects._points or not all(s.still for s in table.hand._slots)
    rig.check_text(may_overlap=bool(flying) or table.shown.view.over)

"""Nothing that a bot is handed leads to the seed, the match or a stacked deal."""

import random
from collections.abc import Mapping
from dataclasses import replace

import pytest

from game.blend_off.box import GAMES
from game.core.match import Match
from game.core.setup import Setup
from game.core.simulation import Bots
from game.kittens.box import KITTENS
from tests.playthrough import seats

SEED = 0x1D2C3B4A59687766


def reachable(root):
    """Everything behind items and attributes, private ones included, but not Python's own."""
    found, waiting = {}, [root]
    while waiting:
        if id(thing := waiting.pop()) in found:
            continue
        found[id(thing)] = thing
        if isinstance(thing, Mapping):
            waiting += [*thing, *thing.values()]
        elif isinstance(thing, list | tuple | set | frozenset):
            waiting += thing
        elif not isinstance(thing, str | int | float | type):
            waiting += [getattr(thing, name) for name in dir(thing) if not name.startswith("__")]
    return list(found.values())


def handed_to_a_bot(game, scenario=None):
    handed = {}

    class Spy:
        def __init__(self, kind, known, chance):
            handed.update(known=known, chance=chance)

        def act(self, vantage):
            handed.update(vantage=vantage, view=vantage.view(), legal=vantage.legal())

    match = game.start(game.set_up(seats("hard", "human"), SEED, scenario=scenario))
    bots = Bots(replace(game, bot=Spy), match)
    while "vantage" not in handed:
        match.step(bots.moves())
    return handed


@pytest.mark.parametrize("game", [*GAMES, KITTENS], ids=lambda game: game.key)
def test_no_attribute_leads_from_a_bot_to_the_match_or_its_seed(game):
    things = reachable(handed_to_a_bot(game))
    assert not [thing for thing in things if isinstance(thing, Match | Setup)]
    assert SEED not in [thing for thing in things if isinstance(thing, int)]


def test_a_bots_generator_is_seeded_with_a_digest(monkeypatch):
    seeds = []
    monkeypatch.setattr(random.Random, "seed", lambda self, seed: seeds.append(seed))
    match = KITTENS.start(KITTENS.set_up(seats("hard", "hard"), SEED))
    seeds.clear()
    Bots(KITTENS, match)
    assert len(set(seeds)) == 2
    assert all(len(seed) == 32 and str(SEED).encode() not in seed for seed in seeds)


def test_a_bot_is_not_told_a_scenarios_cards_or_dice():
    stacked = {"cards": ["Tide Pool"], "rolls": ["mango"], "row": 1}
    assert handed_to_a_bot(GAMES[0], stacked)["known"].content["scenario"] == {"row": 1}
    dealt = {"hands": [["blend"], ["move-1"]], "pile": ["blend"]}
    assert set(handed_to_a_bot(KITTENS, dealt)["known"].content) == {"deck"}

import pickle
import random
from collections import Counter

import pytest
from msgspec import structs

from game.blend_off.rules import actions as do
from game.blend_off.rules.fruit import CAPACITY, FRUITS
from game.core.recording import Playback, Recording
from game.core.simulation import Bots
from tests.blend_off.tables import GAME
from tests.playthrough import check_playthrough, seats

TABLES = [
    ("blend-off", 4, {}),
    ("blend-off", 3, {"cheese": "off", "referee": "on", "speed": "fast"}),
    ("blend-off", 2, {"strict": "on", "smoke": "off"}),
    ("blend-off", 4, {"strict": "on", "cheese": "off", "specials": "off"}),
    ("showdown", 2, {}),
    ("showdown", 2, {"strict": "on"}),
    ("race", 4, {}),
    ("race", 3, {"clocks": False}),
    ("showdown-race", 2, {"specials": "off"}),
    ("showdown-race", 2, {"clocks": False}),
    ("junior", 4, {}),
    ("junior", 2, {"strict": "on", "cheese": "off"}),
    ("rush-hour", 4, {"speed": "fast"}),
    ("rush-hour", 1, {}),
    ("rush-hour", 2, {"specials": "off"}),
]


def table(key, count, rules, seed):
    game, chance = GAME[key], random.Random(seed)
    chairs = [
        structs.replace(seat, assists=tuple(a.name for a in game.assists if chance.random() < 0.3))
        for seat in seats(*["normal"] * count)
    ]
    how = {"scenario" if "clocks" in rules else "options": rules}
    return game, game.set_up(chairs, seed, **how)


def any_action(chance):
    side, fruit = chance.randint(-1, 2), chance.choice([None, *FRUITS])
    return chance.choice(
        [
            *(do.Roll(), do.Blend(), do.Call(), do.Spill(), do.EndTurn()),
            *(do.Take(side, fruit), do.Dump(side), do.Pour(side)),
            do.Pass(side, chance.randint(-1, 4), chance.randint(-1, 2)),
            do.Throw(chance.randint(-1, 4), side),
            do.Reroll(tuple(chance.choices(range(-1, 5), k=chance.randrange(5)))),
        ]
    )


def cards_in(match):
    """The tiebreak order is a fresh copy, so it is not counted."""
    orders = [order for player in match.players for order in player.filled]
    orders += [] if match.tied else match.row.orders.values()
    return Counter([*match.row.deck, *match.row.discards, *(c for o in orders for c in o.cards)])


def conservation(dealt):
    def conserved(match):
        view = match.view(0)
        for group in [view.seats] if view.supply else [[station] for station in view.seats]:
            mixes = [blender.fruit for station in group for blender in station.blenders]
            held = Counter(fruit for mix in mixes for fruit in mix)
            assert all(0 <= group[0].supply[f] == view.pile - held[f] for f in FRUITS)
            assert max(map(len, mixes)) <= CAPACITY
        if view.shift:  # whole decks are added as the queue goes on
            decks = cards_in(match).total() // dealt.total()
            assert cards_in(match) == {card: count * decks for card, count in dealt.items()}
        else:
            assert cards_in(match) == dealt

    return conserved


@pytest.mark.parametrize(("key", "count", "rules"), TABLES)
def test_whatever_is_pressed_nothing_is_lost_and_the_match_ends_and_replays(
    key, count, rules, tmp_path
):
    game, setup = table(key, count, rules, seed=TABLES.index((key, count, rules)))
    conserved = conservation(cards_in(game.start(setup)))
    check_playthrough(
        game, setup, tmp_path, any_action=any_action, conserved=conserved, wild_ticks=900
    )


@pytest.mark.parametrize(("key", "count", "rules"), TABLES[::2])
def test_the_view_changes_only_with_an_event_and_seeking_finds_the_same_one(key, count, rules):
    game, setup = table(key, count, rules, seed=7)
    match, log = game.start(setup), []
    bots = Bots(game, match, ["easy"] * count)
    while match.tick < 2500:
        before = match.view(0)
        entries = match.step(bots.moves())
        log += entries
        if all(entry.refused for entry in entries):
            assert match.view(0) is before
    playback = Playback(Recording(game, setup, log, match.tick))
    assert playback.run_to(match.tick) == log
    assert playback.match.view(0) == pickle.loads(pickle.dumps(match)).view(0) == match.view(0)

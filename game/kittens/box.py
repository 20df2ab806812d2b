"""Kittens in a Blender, as the rest of the program knows it."""

import random
from datetime import date

from game.core.box import Box
from game.core.challenge import Challenge
from game.core.game import Game
from game.core.match import Bot
from game.core.setup import MAX_SEATS, Kind, OpenSetup
from game.core.steps import Steps
from game.core.text import tr
from game.kittens.content.deck_file import content, describe_deck
from game.kittens.rules.actions import KittensAction
from game.kittens.rules.highlights import AWARDS, NOTES, deciding_moment, feats
from game.kittens.rules.match import KittensMatch
from game.kittens.rules.options import (
    GENTLE,
    HANDS,
    HEAD_START,
    HUGE_HEAD_START,
    LENGTH,
    PULSE_WINDOW,
)
from game.kittens.rules.terms import FEWEST_SEATS, open_content
from game.kittens.rules.view import View


def _bot(kind: Kind, setup: OpenSetup, chance: random.Random) -> Bot[KittensAction, View]:
    from game.kittens.bots.levels import bot  # Late: the title would wait for every bot.

    return bot(kind, setup, chance)


def _special(day: date) -> Steps[Challenge]:
    from game.kittens.content.special import special  # Late too, since it uses the solver.

    return special(day)


KITTENS = Game(
    key="kittens",
    title=tr("Kittens in a Blender"),
    blurb=tr("Get your kittens into the Box before somebody hits Blend."),
    seats=range(FEWEST_SEATS, MAX_SEATS + 1),
    challenge_units={
        "points ahead": tr("{count} point ahead", "{count} points ahead"),
        "kittens saved": tr("{count} kitten saved", "{count} kittens saved"),
    },
    options=(HANDS, PULSE_WINDOW, LENGTH),
    minutes=lambda seats, options: (4 + seats) / (2 if options.get(LENGTH.name) == "short" else 1),
    assists=(HEAD_START, HUGE_HEAD_START),
    help_steps=((), *[(HEAD_START.name,)] * 2, (HEAD_START.name, HUGE_HEAD_START.name)),
    actions=KittensAction,
    content=content,
    describe_deck=describe_deck,
    start=KittensMatch,
    bot=_bot,
    open_content=open_content,
    notes=NOTES,
    awards=AWARDS,
    feats=feats,
    deciding_moment=deciding_moment,
)

BOX = Box(
    key="kittens",
    title=KITTENS.title,
    logo="logo-kittens",
    icon="cast/kitten",
    games=(KITTENS,),
    special=_special,
    switches=(GENTLE,),
)

"""Kittens in a Blender, as the rest of the program knows it."""

from game.core.game import Game
from game.core.setup import MAX_SEATS
from game.kittens.bots.levels import bot
from game.kittens.content.deck_file import content, describe_deck
from game.kittens.rules.actions import KittensAction
from game.kittens.rules.highlights import deciding_moment, feats
from game.kittens.rules.match import KittensMatch
from game.kittens.rules.options import HANDS, HEAD_START, PULSE_WINDOW
from game.kittens.rules.terms import FEWEST_SEATS, open_content

KITTENS = Game(
    key="kittens",
    title="Kittens in a Blender",
    blurb="Get your kittens into the Box before somebody hits Blend.",
    box="Kittens in a Blender",
    logo="logo-kittens",
    icon="cast/kitten",
    seats=range(FEWEST_SEATS, MAX_SEATS + 1),
    score_unit="points",
    options=(HANDS, PULSE_WINDOW),
    assists=(HEAD_START,),
    rules_version=1,
    actions=KittensAction,
    decks=None,
    content=content,
    describe_deck=describe_deck,
    start=KittensMatch,
    bot=bot,
    open_content=open_content,
    feats=feats,
    deciding_moment=deciding_moment,
)

GAMES = (KITTENS,)

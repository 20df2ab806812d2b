"""What the cards say, and how a play is told."""

from typing import NamedTuple

from game.core.words import counted
from game.kittens.rules.actions import KittensAction, PlayKitten, PlayTrick, Step
from game.kittens.rules.cards import BLENDS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import Goal
from game.kittens.rules.view import Preview


class Words(NamedTuple):
    caption: str
    """On the card."""
    brief: str
    """In the list of last plays."""
    about: str


def _move(steps: str, rule: str = "") -> Words:
    return Words(f"Move\n{steps}", f"Move {steps}", rule or f"Share {steps} among any kittens.")


TRICKS = {
    Trick.MOVE_1: _move("1 step", "Move one kitten to the next place along."),
    Trick.MOVE_2: _move("2 steps"),
    Trick.MOVE_3: _move("3 steps"),
    Trick.BLEND: Words(
        "Blend!", "Blend", "Blend the Blender, save the Box, and tip the Counter in."
    ),
    Trick.BLEND_PULSE: Words(
        "Blend or\nPulse", "Blend", "Blend now, or keep it to Pulse and stop a rival's Blend."
    ),
    Trick.DOG_LEFT: Words(
        "Hands go\nforward", "Hands forward", "The Dog! Every hand goes to the next player."
    ),
    Trick.DOG_RIGHT: Words(
        "Hands go\nback", "Hands back", "The Dog! Every hand goes to the player before."
    ),
    Trick.ALL_TO_BLENDER: Words(
        "All to the\nBlender", "All to Blender", "Every kitten goes into the Blender."
    ),
    Trick.COLOUR_TO_BLENDER: Words(
        "One colour\nto Blender", "", "Every kitten of one colour goes into the Blender."
    ),
    Trick.ALL_TO_COUNTER: Words(
        "All to the\nCounter", "All to Counter", "Every kitten goes onto the Counter."
    ),
    Trick.ALL_TO_BOX: Words("All to\nthe Box", "All to Box", "Every kitten goes into the Box."),
}
GOALS = {
    Goal.POINTS: "Score all you can",
    Goal.OWN_SAVED: "Save your own kittens",
    Goal.ALL_SAVED: "Save kittens of any colour",
    Goal.LEAD: "Get ahead of the other colours",
}
_INTO = {
    Zone.BLENDER: "into the Blender",
    Zone.COUNTER: "onto the Counter",
    Zone.BOX: "into the Box",
}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def about(card: Card) -> str:
    if isinstance(card, Kitten):
        return f"Put {card.name}, a {card.colour} kitten, anywhere you like."
    return TRICKS[card].about


def hop_told(kitten: Kitten, target: Zone) -> str:
    return f"{kitten.name} goes {_INTO[target]}."


def play_told(play: Played) -> str:
    if isinstance(play.card, Kitten):
        assert play.zone is not None
        return hop_told(play.card, play.zone)
    if play.colour:
        return f"Every {play.colour} kitten goes into the Blender."
    return TRICKS[Trick.BLEND if play.card in BLENDS else play.card].about


def brief(play: Played | Pulsed) -> str:
    if isinstance(play, Pulsed):
        return "Pulse!"
    if isinstance(play.card, Kitten):
        return f"to the {str(play.zone).title()}"
    return f"All {play.colour} in" if play.colour else TRICKS[play.card].brief


def question(action: KittensAction, effect: Preview) -> str:
    """A move that is about to be confirmed."""
    match action:
        case PlayKitten(kitten, zone) | Step(kitten, zone):
            return f"{kitten.name} {_INTO[zone]}?"
        case PlayTrick(card) if card in BLENDS:
            blended, saved, tipped = map(len, (effect.blended, effect.saved, effect.hops))
            return f"Blend {blended}, save {saved} and tip in {tipped}?"
        case PlayTrick(card, colour) if card in SWEEPS:
            kittens = counted(len(effect.hops), f"{colour} kitten" if colour else "kitten")
            return f"Send {kittens} {_INTO[SWEEPS[card]]}?"
        case PlayTrick(card) if card in STEPS:
            return "There is no kitten to move. Spend the card anyway?"
        case _:
            return (
                f"Pass every hand to the {'next player' if effect.shift > 0 else 'player before'}?"
            )

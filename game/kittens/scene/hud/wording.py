"""What the cards say, and how a play is told."""

from typing import NamedTuple

from game.core.setup import Colour
from game.core.text import Text, card_name, tr
from game.kittens.rules.actions import KittensAction, PlayKitten, PlayTrick, Step
from game.kittens.rules.cards import BLENDS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import Goal
from game.kittens.rules.view import Preview


class TrickText(NamedTuple):
    caption: Text
    """On the card."""
    brief: Text
    """In the list of last plays."""
    about: Text


def _move(count: int) -> TrickText:
    return TrickText(
        tr("Move", context="card"),
        tr("Move {count} step", "Move {count} steps", count=count),
        tr("Move one kitten to the next place along.")
        if count == 1
        else tr(
            "Share {count} step among any kittens.",
            "Share {count} steps among any kittens.",
            count=count,
        ),
    )


TRICKS = {card: _move(count) for card, count in STEPS.items()} | {
    Trick.BLEND: TrickText(
        tr("Blend!"), tr("Blend"), tr("Blend the Blender, save the Box, and tip the Counter in.")
    ),
    Trick.BLEND_PULSE: TrickText(
        tr("Blend or\nPulse"),
        tr("Blend"),
        tr("Blend now, or keep it to Pulse and stop a rival's Blend."),
    ),
    Trick.DOG_LEFT: TrickText(
        tr("Hands go\nforward"),
        tr("Hands forward"),
        tr("Every hand goes to the next player."),
    ),
    Trick.DOG_RIGHT: TrickText(
        tr("Hands go\nback"), tr("Hands back"), tr("Every hand goes to the player before.")
    ),
    Trick.ALL_TO_BLENDER: TrickText(
        tr("All to the\nBlender"), tr("All to Blender"), tr("Every kitten goes into the Blender.")
    ),
    Trick.COLOUR_TO_BLENDER: TrickText(
        tr("Colour to\nBlender"),
        tr("One colour in"),
        tr("Every kitten of one colour goes into the Blender."),
    ),
    Trick.ALL_TO_COUNTER: TrickText(
        tr("All to the\nCounter"), tr("All to Counter"), tr("Every kitten goes onto the Counter.")
    ),
    Trick.ALL_TO_BOX: TrickText(
        tr("All to\nthe Box"), tr("All to Box"), tr("Every kitten goes into the Box.")
    ),
}
GOALS = {
    Goal.POINTS: tr("Score all you can"),
    Goal.OWN_SAVED: tr("Save your own kittens"),
    Goal.ALL_SAVED: tr("Save kittens of any colour"),
    Goal.LEAD: tr("Get ahead of the other colours"),
}
SHARED_WIN, PUZZLE_OVER = tr("A shared win!"), tr("That's the puzzle")
ZONE_NAMES = {Zone.BLENDER: tr("Blender"), Zone.COUNTER: tr("Counter"), Zone.BOX: tr("Box")}
_PUT = {
    Zone.BLENDER: tr("to the Blender"),
    Zone.COUNTER: tr("to the Counter"),
    Zone.BOX: tr("to the Box"),
}
_COLOUR_BRIEFS = {
    Colour.RED: tr("All red in"),
    Colour.BLUE: tr("All blue in"),
    Colour.YELLOW: tr("All yellow in"),
    Colour.GREEN: tr("All green in"),
}
_COLOUR_TOLD = {
    Colour.RED: tr("Every red kitten goes into the Blender."),
    Colour.BLUE: tr("Every blue kitten goes into the Blender."),
    Colour.YELLOW: tr("Every yellow kitten goes into the Blender."),
    Colour.GREEN: tr("Every green kitten goes into the Blender."),
}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def turn_of(name: str) -> Text:
    return tr("{name}'s turn", name=name)


def blends(name: str) -> Text:
    return tr("{name} blends!", name=name)


def pulses(name: str) -> Text:
    return tr("{name} pulses!", name=name)


def wins(name: str) -> Text:
    return tr("{name} wins!", name=name)


def about(card: Card) -> Text:
    if not isinstance(card, Kitten):
        return TRICKS[card].about
    name = card_name(card.name)
    return {
        Colour.RED: tr("Put {name}, a red kitten, anywhere you like.", name=name),
        Colour.BLUE: tr("Put {name}, a blue kitten, anywhere you like.", name=name),
        Colour.YELLOW: tr("Put {name}, a yellow kitten, anywhere you like.", name=name),
        Colour.GREEN: tr("Put {name}, a green kitten, anywhere you like.", name=name),
    }[card.colour]


def hop_told(kitten: Kitten, target: Zone) -> Text:
    name = card_name(kitten.name)
    return {
        Zone.BLENDER: tr("{name} goes into the Blender.", name=name),
        Zone.COUNTER: tr("{name} goes onto the Counter.", name=name),
        Zone.BOX: tr("{name} goes into the Box.", name=name),
    }[target]


def play_told(play: Played) -> Text:
    if isinstance(play.card, Kitten):
        assert play.zone is not None
        return hop_told(play.card, play.zone)
    if play.colour:
        return _COLOUR_TOLD[play.colour]
    return TRICKS[Trick.BLEND if play.card in BLENDS else play.card].about


def blend_told(count: int, *, gentle: bool) -> Text:
    if not count:
        return tr("Empty. Phew!")
    if gentle:
        return tr("{count} dizzy kitten!", "{count} dizzy kittens!", count=count)
    return tr("{count} kitten blended!", "{count} kittens blended!", count=count)


def save_told(count: int) -> Text:
    return tr("{count} kitten saved!", "{count} kittens saved!", count=count)


def brief(play: Played | Pulsed) -> Text:
    if isinstance(play, Pulsed):
        return tr("Pulse!")
    if isinstance(play.card, Kitten):
        assert play.zone is not None
        return _PUT[play.zone]
    return _COLOUR_BRIEFS[play.colour] if play.colour else TRICKS[play.card].brief


def question(action: KittensAction, effect: Preview) -> Text:
    """A move that is about to be confirmed."""
    match action:
        case PlayKitten(kitten, zone) | Step(kitten, zone):
            name = card_name(kitten.name)
            return {
                Zone.BLENDER: tr("{name} into the Blender?", name=name),
                Zone.COUNTER: tr("{name} onto the Counter?", name=name),
                Zone.BOX: tr("{name} into the Box?", name=name),
            }[zone]
        case PlayTrick(card) if card in BLENDS:
            return tr(
                "Blend {blended}, save {saved} and tip in {tipped}?",
                blended=len(effect.blended),
                saved=len(effect.saved),
                tipped=len(effect.hops),
            )
        case PlayTrick(card, colour) if card in SWEEPS:
            return _sweep_question(colour or SWEEPS[card], len(effect.hops))
        case PlayTrick(card) if card in STEPS:
            return tr("There is no kitten to move. Spend the card anyway?")
        case _ if effect.shift > 0:
            return tr("Pass every hand to the next player?")
        case _:
            return tr("Pass every hand to the player before?")


def _sweep_question(named: Zone | Colour, count: int) -> Text:
    return {
        Zone.BLENDER: tr(
            "Send {count} kitten into the Blender?",
            "Send {count} kittens into the Blender?",
            count=count,
        ),
        Zone.COUNTER: tr(
            "Send {count} kitten onto the Counter?",
            "Send {count} kittens onto the Counter?",
            count=count,
        ),
        Zone.BOX: tr(
            "Send {count} kitten into the Box?", "Send {count} kittens into the Box?", count=count
        ),
        Colour.RED: tr(
            "Send {count} red kitten into the Blender?",
            "Send {count} red kittens into the Blender?",
            count=count,
        ),
        Colour.BLUE: tr(
            "Send {count} blue kitten into the Blender?",
            "Send {count} blue kittens into the Blender?",
            count=count,
        ),
        Colour.YELLOW: tr(
            "Send {count} yellow kitten into the Blender?",
            "Send {count} yellow kittens into the Blender?",
            count=count,
        ),
        Colour.GREEN: tr(
            "Send {count} green kitten into the Blender?",
            "Send {count} green kittens into the Blender?",
            count=count,
        ),
    }[named]

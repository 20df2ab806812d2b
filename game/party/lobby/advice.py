"""What the lobby says about the games ahead."""

from game.core.setup import MAX_SEATS
from game.core.text import Words, joined, tr
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.widgets.wording import minutes_of
from game.registry import find_presentation


def blurb(programme: Programme) -> Words:
    game = programme.games_ahead[0]
    if not isinstance(programme, Night):
        return game.blurb
    leg = tr(
        "Game {number} of {count}: {game}",
        number=programme.leg + 1,
        count=len(programme.playlist),
        game=game.title,
    )
    return joined([leg, minutes_of(programme.minutes_left)], "\n")


def warning(programme: Programme) -> Words:
    """The most pressing thing that the host should know before starting."""
    roster, ahead = programme.roster, programme.games_ahead
    have = len({guest.device or guest for guest in roster.people})
    for game in ahead:
        needed = min(len(roster.people), game.seats[-1])
        if have < needed and not find_presentation(game).takes_turns:
            return tr(
                "{game} needs {count} pad, phone or set of keys. You have {have}.",
                "{game} needs {count} pads, phones or sets of keys. You have {have}.",
                game=game.title,
                count=needed,
                have=have,
            )
    for planned, game in zip(programme.planned, ahead, strict=True):
        if planned is not game:
            return tr(
                "With a small child at the table, {race} becomes {game}.",
                race=planned.title,
                game=game.title,
            )
    if len(roster.present) > (seats := min(programme.most_seats, MAX_SEATS)):
        return tr("{count} play at a time, and everyone takes a turn.", count=seats)
    return ""

"""A night's points, places and awards, by guests' ids."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.core.awards import Award
from game.core.match import rank
from game.core.text import Words, tr, with_count
from game.registry import box_of, find_game
from game.storage.evening import Round

POINTS = (5, 3, 2, 1)
"""For first to fourth place."""
TEAM_POINTS = 3
"""For everyone who is there, when a game is played as one team."""
_AWARDS_EACH = 2
_AwardKey = tuple[str, str]
"""The key of a box, and that of one of its awards."""


class WonAward(NamedTuple):
    title: Words
    caption: Words
    picture: str


def points_by_game(rounds: Sequence[Round], guest: int) -> list[Fraction]:
    """A game sat out counts as the guest's own average, and one missed altogether as nothing.

    A final stays out of both, since a seat in it is earned. So does a game played as one team.
    """
    as_team = [find_game(played.game).cooperative for played in rounds]
    contested = (each for each, team in zip(rounds, as_team, strict=True) if not team)
    earned = [POINTS[place - 1] for e in contested if not e.final and (place := e.place_of(guest))]
    average = Fraction(sum(earned), len(earned) or 1)

    def worth(played: Round, team: bool) -> Fraction:
        place, waited = played.place_of(guest), guest in played.waited
        if team:
            return Fraction(TEAM_POINTS if place or waited else 0)
        return Fraction(POINTS[place - 1]) if place else average * (waited and not played.final)

    return list(map(worth, rounds, as_team))


def points(rounds: Sequence[Round], guest: int) -> Fraction:
    return sum(points_by_game(rounds, guest), Fraction())


def places(
    rounds: Sequence[Round], guests: Sequence[int], *, split: bool = True
) -> tuple[int, ...]:
    """A final settles the top places. Level points are split by the latest game that does so.

    On a night that is evened out they are not, since that would repay a game thrown earlier.
    """

    def merit(guest: int) -> tuple[float, Fraction, list[Fraction]]:
        in_final = rounds[-1].place_of(guest) if rounds and rounds[-1].final else None
        by_game = points_by_game(rounds, guest)
        return 1 / in_final if in_final else 0, sum(by_game, Fraction()), by_game[::-1] * split

    return rank(list(map(merit, guests)))


def awards(rounds: Sequence[Round], guests: Sequence[int]) -> list[list[WonAward]]:
    """One or two for each guest. Whoever leads in nothing gets their best runner-up figure."""
    figures: dict[_AwardKey, dict[int, float]] = defaultdict(dict)
    kinds: dict[_AwardKey, Award] = {}
    for played in rounds:
        game = find_game(played.game)
        for feat in played.feats:
            if feat.award in game.awards and (guest := played.guests[feat.seat]) in guests:
                key = box_of(game).key, feat.award
                kinds[key] = game.awards[feat.award]
                _count(figures[key], guest, feat.value, kinds[key])
    claims = []
    for key, by_guest in figures.items():
        sign = -1 if kinds[key].best == "lowest" else 1
        ranks = rank([sign * value for value in by_guest.values()])
        for (guest, value), place in zip(by_guest.items(), ranks, strict=True):
            claims.append((place, ranks.count(place), guest, key, value))
    won: dict[int, list[WonAward]] = {guest: [] for guest in guests}
    given: set[_AwardKey] = set()
    tipsters = _best_tipsters(rounds)
    for held in range(_AWARDS_EACH):
        for place, _, guest, key, value in sorted(claims, key=lambda claim: claim[:2]):
            wanting = len(won[guest]) == held < _AWARDS_EACH - (guest in tipsters)
            if wanting and (key not in given if place == 1 else not held):
                award = kinds[key]
                title = award.title if place == 1 else tr("Nearly {award}", award=award.title)
                caption = with_count(award.caption, round(value, 1))
                won[guest].append(WonAward(title, caption, award.picture))
                given.update([key] if place == 1 else [])
    for guest in won.keys() & tipsters:
        won[guest].append(tipsters[guest])
    return [won[guest] or [_for_turning_up(rounds, guest)] for guest in guests]


def _count(figures: dict[int, float], guest: int, value: float, award: Award) -> None:
    values = [figures[guest], value] if guest in figures else [value]
    best = {"most": sum(values), "highest": max(values), "lowest": min(values)}
    figures[guest] = best[award.best]


def _best_tipsters(rounds: Sequence[Round]) -> dict[int, WonAward]:
    right = Counter(
        tip.guest for each in rounds for tip in each.tips if each.place_of(tip.favourite) == 1
    )
    most = max(right.values(), default=0)
    caption = tr("Tipped {count} winner", "Tipped {count} winners", count=most)
    award = WonAward(tr("Crystal Ball"), caption, "icons/eye")
    return {guest: award for guest, count in right.items() if count == most}


def _for_turning_up(rounds: Sequence[Round], guest: int) -> WonAward:
    played = sum(guest in each.guests for each in rounds)
    caption = tr("Played {count} game", "Played {count} games", count=played)
    return WonAward(tr("Good Company"), caption if played else tr("Cheered on"), "icons/people")

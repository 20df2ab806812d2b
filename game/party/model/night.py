"""A playlist of games, with points for every place and a champion at its end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from msgspec import structs

from game.core.game import BEST_OF, Game
from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import MAX_SEATS, Seat, Setup
from game.core.text import Words
from game.party.model import scoring
from game.party.model.guest import Guest
from game.party.model.lineup import Lineup
from game.party.model.playlists import MAX_GAMES, Playlist, adapted, estimate
from game.party.model.programme import Programme, suited
from game.party.model.roster import Roster
from game.registry import find_game
from game.storage.evening import Evening, Tip
from game.storage.history import Attempt, Outcome
from game.storage.settings import Settings

_GAMES_BEFORE_A_FINAL = 2
"""Enough for each of eight guests to have played."""


class Standing(NamedTuple):
    guest: Guest
    place: int
    points: Fraction


class Night(Programme):
    occasion = "night"

    def __init__(self, roster: Roster, plan: Playlist) -> None:
        super().__init__(roster, plan.games_for(len(roster.present)))
        self.plan, self.gentle, self.options = plan, plan.gentle, dict(plan.options)
        self.tips: dict[int, int] = {}
        """For each waiting guest's id, that of their favourite."""
        self.final = False
        """Whether the table that is seated plays the final."""

    @property
    def title(self) -> Words:
        return self.plan.title

    @property
    def leg(self) -> int:
        """The position in the playlist of the next match."""
        return len(self.rounds)

    @property
    def over(self) -> bool:
        return self.leg >= len(self.playlist)

    @property
    def goes_on(self) -> bool:
        return True

    @property
    def planned(self) -> list[Game]:
        guests = len(self.roster.present)
        return [adapted(find_game(key), guests) for key in self.playlist[self.leg :]]

    @property
    def most_seats(self) -> int:
        return MAX_SEATS

    @property
    def minutes_left(self) -> int:
        keys = [game.key for game in self.games_ahead]
        return estimate(keys, len(self.roster.present), self.options)

    def fit_length(self) -> None:
        """A night that was asked for by its length follows the number of guests until it starts."""
        if self.plan.minutes and not self.rounds:
            present = self.roster.present
            self.playlist = self.plan.games_for(len(present), partial(suited, guests=present))

    def is_final(self, leg: int) -> bool:
        """Not if someone's only turns were in team games, where no seat in it can be earned."""
        played = {guest for each in self.rounds for guest in each.guests}
        contests = (each for each in self.rounds if not find_game(each.game).cooperative)
        untried = played.difference(*(each.guests for each in contests))
        return self._may_be_final(leg) and not any(g.id in untried for g in self.roster.present)

    def _may_be_final(self, leg: int) -> bool:
        crowded = len(self.roster.present) > MAX_SEATS
        last = leg == len(self.playlist) - 1 >= _GAMES_BEFORE_A_FINAL
        return crowded and last and not find_game(self.playlist[leg]).cooperative

    def next_guests(self) -> list[Guest]:
        if not self.is_final(self.leg):
            return super().next_guests()
        return self._in_seat_order(self._ranked(self.roster.present)[:MAX_SEATS], self.rounds)

    def following_guests(self) -> list[Guest]:
        unknown = self.leg + 1 >= len(self.playlist) or self._may_be_final(self.leg + 1)
        return [] if unknown else super().following_guests()

    def _ranked(self, guests: Sequence[Guest]) -> list[Guest]:
        """The best first. Chance orders those whom nothing else splits."""
        drawn = self._chance(self.rounds).sample(guests, len(guests))
        places = scoring.places(self.rounds, [guest.id for guest in drawn])
        return sorted(drawn, key=lambda guest: places[drawn.index(guest)])

    def seat_table(self) -> Lineup:
        self.final, self.tips = self.is_final(self.leg), {}
        return super().seat_table()

    def _even_out(self) -> None:
        """A final settles the night, so a help in it would repay a game thrown before."""
        if not self.final:
            super()._even_out()

    def house_rules(self, settings: Settings, game: Game) -> dict[str, str]:
        return super().house_rules(settings, game) | {BEST_OF.name: "1"}

    def first_seat(self) -> int:
        """Whoever is last."""
        return self.lineup.guests.index(self._ranked(self.lineup.guests)[-1])

    def sequel(self, setup: Setup) -> None:
        return None

    @property
    def takes_tips(self) -> bool:
        """A team has no winner."""
        return not self.lineup.game.cooperative

    def tip(self, guest: Guest, favourite: Guest | None) -> None:
        if favourite in self.lineup.guests and favourite and guest in self.waiting:
            self.tips[guest.id] = favourite.id
        else:
            self.tips.pop(guest.id, None)

    def record(
        self, began: Sequence[Seat], recording: Recording, result: Result
    ) -> Outcome | Attempt | None:
        outcome = super().record(began, recording, result)
        played = self.rounds[-1]
        played.tips = [Tip(*tip) for tip in self.tips.items() if tip[0] in played.waited]
        played.final, self.tips = self.final and self.over, {}
        self.roster.dismiss_stand_ins()
        return outcome

    def skip_game(self) -> None:
        del self.playlist[self.leg]
        self.plan = _fixed(self.plan)

    def add_game(self, game: Game) -> None:
        if len(self.playlist) < MAX_GAMES:
            self.playlist.append(game.key)
            self.plan = _fixed(self.plan)

    def finish_now(self) -> None:
        del self.playlist[self.leg :]

    def standings(self) -> list[Standing]:
        """The best first. People who have played keep their place when they leave."""
        rounds = self.rounds
        played = {guest for each in self.rounds for guest in each.guests}
        finalists = self.rounds[-1].guests if self.rounds and self.rounds[-1].final else ()
        guests = [
            guest
            for guest in self.roster.guests
            if guest.present or guest.id in (finalists if guest.is_bot else played)
        ]
        places = scoring.places(rounds, [guest.id for guest in guests], split=not self.evener.on)
        standings = (
            Standing(guest, place, scoring.points(rounds, guest.id))
            for guest, place in zip(guests, places, strict=True)
        )
        return sorted(standings, key=lambda standing: standing.place)

    def awards(self) -> dict[Guest, list[scoring.WonAward]]:
        guests = [standing.guest for standing in self.standings()]
        won = scoring.awards(self.rounds, [guest.id for guest in guests])
        return dict(zip(guests, won, strict=True))

    def evening(self) -> Evening:
        tips = [Tip(*tip) for tip in self.tips.items()]
        return structs.replace(super().evening(), night=self.plan.key, tips=tips, final=self.final)

    def resume(self, evening: Evening, game: Game | None) -> None:
        self.playlist, self.plan, self.final = evening.playlist, _fixed(self.plan), evening.final
        super().resume(evening, game)
        self.tips = {tip.guest: tip.favourite for tip in evening.tips}


def _fixed(plan: Playlist) -> Playlist:
    """No longer made to fit a length, which would undo the host's changes."""
    return replace(plan, minutes=0)

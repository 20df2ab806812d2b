"""A challenge: one person, and the rivals that it brings."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from msgspec import structs

from game.core.challenge import Challenge, ladder
from game.core.game import Game
from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import Colour, Seat, Setup
from game.core.text import Words, tr
from game.party.model.guest import Guest, as_stored
from game.party.model.lineup import Lineup
from game.party.model.programme import Programme
from game.party.model.roster import Roster
from game.registry import find_game
from game.storage.evening import Chair, Evening
from game.storage.history import Attempt
from game.storage.settings import Settings


class Solo(Programme):
    occasion = "challenge"

    def __init__(self, roster: Roster, guest: Guest, challenge: Challenge) -> None:
        super().__init__(roster, [challenge.game])
        self.guest, self.challenge = guest, challenge
        self.stars = 0
        """What the last attempt earned."""

    @property
    def title(self) -> Words:
        return tr(self.challenge.title)

    @property
    def planned(self) -> list[Game]:
        return [find_game(self.challenge.game)]

    @property
    def waiting(self) -> list[Guest]:
        return []

    def next_guests(self) -> list[Guest]:
        return [self.guest]

    def seat_table(self) -> Lineup:
        first, *others = Colour
        chairs = [Chair(self.guest.id, first)]
        for kind, colour in zip(self.challenge.rivals, others, strict=False):
            chairs.append(Chair(self.roster.add(Seat(kind, colour), present=False).id, colour))
        self.lineup = Lineup(self.roster, self.game, chairs)
        return self.lineup

    def set_up(self, settings: Settings, deck: Path | None) -> Setup:
        return self.challenge.set_up(self.game, as_stored(self.guest.seat))

    def restart(self, setup: Setup) -> Setup:
        """A challenge keeps its deal."""
        return self.challenge.set_up(self.game, as_stored(self.guest.seat))

    @property
    def next_rung(self) -> Challenge | None:
        """None at the top of the ladder, and for a special."""
        rungs = pairwise(ladder())
        return next((above for below, above in rungs if below.key == self.challenge.key), None)

    def sequel(self, setup: Setup) -> None:
        return None

    def record(self, began: Sequence[Seat], recording: Recording, result: Result) -> Attempt | None:
        self.credited, score = self.lineup.seats, self.challenge.score(result)
        self.stars = self.challenge.stars_for(score)
        if not self.guest.in_person:
            return None
        return Attempt(self.challenge.key, self.guest.seat.profile, score, self.stars)

    def evening(self) -> Evening:
        return structs.replace(super().evening(), challenge=self.challenge.key)

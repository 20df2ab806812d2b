"""One game, played once or again and again."""

from msgspec import structs

from game.core.game import BEST_OF, Game
from game.core.setup import Setup
from game.core.simulation import rematch, series_winners
from game.core.text import Words
from game.party.model.guest import Guest
from game.party.model.programme import Programme
from game.party.model.roster import Roster
from game.registry import find_game
from game.storage.evening import Evening


class Series(Programme):
    occasion = "match"

    def __init__(self, roster: Roster, game: str) -> None:
        super().__init__(roster, [game])
        self.starter: Guest | None = None
        """Who starts a game of turns. With None, each does in turn."""
        self._from = 0

    @property
    def title(self) -> Words:
        return self.games_ahead[0].title

    @property
    def planned(self) -> list[Game]:
        return [find_game(self.playlist[0])]

    def begin_series(self) -> None:
        """The matches so far stay in the tally, but count towards no best-of."""
        self._from = len(self.rounds)

    def winners(self, setup: Setup) -> tuple[int, ...]:
        """The seats that have won the series, or none yet."""
        results = [played.result for played in self.rounds[self._from :]]
        return series_winners(results, int(setup.options[BEST_OF.name]))

    def series_wins(self, seat: int) -> int:
        return sum(seat in played.result.winners for played in self.rounds[self._from :])

    def tally(self) -> list[tuple[Guest, int]]:
        """Each guest's wins since this game was chosen, the most first."""
        contested = [played for played in self.rounds if not find_game(played.game).cooperative]
        wins = [
            (guest, sum(played.place_of(guest.id) == 1 for played in contested))
            for guest in self.roster.present
        ]
        return sorted(wins, key=lambda pair: -pair[1])

    def sequel(self, setup: Setup) -> Setup | None:
        return None if self.winners(setup) else self.rematch(setup)

    def rematch(self, setup: Setup) -> Setup:
        following, starter = rematch(setup), self.first_seat()
        first = following.first if starter is None else starter
        return structs.replace(following, seats=self.lineup.stored_seats, first=first)

    def first_seat(self) -> int | None:
        seated = self.lineup.guests
        return seated.index(self.starter) if self.starter in seated else None

    def evening(self) -> Evening:
        starter = self.starter.id if self.starter else None
        return structs.replace(super().evening(), starter=starter, series_from=self._from)

    def resume(self, evening: Evening, game: Game | None) -> None:
        super().resume(evening, game)
        self.starter, self._from = self.roster.find(evening.starter), evening.series_from

"""One evening: the couch, what it has chosen to play, and the matches behind it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from game.core.challenge import Challenge, ladder
from game.core.game import BEST_OF, Game
from game.core.match import Result
from game.core.recording import Recording, header_line
from game.core.setup import MAX_SEED, Seat, Setup
from game.core.simulation import rematch, series_winners
from game.core.text import Words
from game.party.model.couch import Couch, without_default_names
from game.party.model.night import adapted, night_title
from game.registry import find_game
from game.storage.evening import Evening, Round
from game.storage.history import Attempt, Outcome
from game.storage.home import Home
from game.storage.settings import Settings


@dataclass
class Party:
    playlist: list[str]
    """Game keys. Only a night has more than one."""
    couch: Couch = field(default_factory=Couch)
    night: str = ""
    """The night's key, if this is one."""
    challenge: Challenge | None = None
    rounds: list[Round] = field(default_factory=list)

    @classmethod
    def restore(cls, evening: Evening) -> "Party":
        challenge = next((each for each in ladder() if each.key == evening.challenge), None)
        couch = Couch(evening.seats, evening.devices, evening.away)
        return cls(evening.playlist, couch, evening.night, challenge, evening.rounds)

    def evening(self) -> Evening:
        challenge = self.challenge.key if self.challenge else None
        return Evening(
            without_default_names(self.couch.seats),
            self.playlist,
            self.night,
            self.rounds,
            challenge=challenge,
            devices=tuple(player.mark for player in self.couch.players),
            away=tuple(self.couch.away),
        )

    @property
    def night_title(self) -> Words:
        return night_title(self.night)

    @property
    def leg(self) -> int:
        """The position in the playlist of the next match."""
        return len(self.rounds) if self.night else 0

    @property
    def over(self) -> bool:
        return self.leg >= len(self.playlist)

    @property
    def games_ahead(self) -> list[Game]:
        chosen = map(find_game, self.playlist[self.leg :])
        seats = max(2, len(self.couch.players))
        return [adapted(game, seats) if self.night else game for game in chosen]

    @property
    def game(self) -> Game:
        return self.games_ahead[0]

    def set_up(self, settings: Settings, deck: Path | None) -> Setup:
        """The next match, under the remembered house rules."""
        game = self.game
        if self.challenge:
            return self.challenge.set_up(game, self.couch.seats[0])
        options = house_rules(settings, game) | ({BEST_OF.name: "1"} if self.night else {})
        return game.set_up(
            self._seats_for(game),
            random.randint(0, MAX_SEED),
            first=random.randrange(len(self.couch.players)),
            options=options,
            deck=deck,
        )

    def rematch(self, setup: Setup) -> Setup:
        """A challenge keeps its deal."""
        if self.challenge:
            return self.challenge.set_up(self.game, self.couch.seats[0])
        return structs.replace(rematch(setup), seats=self._seats_for(self.game))

    def _seats_for(self, game: Game) -> tuple[Seat, ...]:
        offered = {assist.name for assist in game.assists}
        return tuple(
            structs.replace(seat, assists=tuple(name for name in seat.assists if name in offered))
            for seat in self.couch.seats
        )

    def series_winners(self, setup: Setup) -> tuple[int, ...]:
        results = [played.result for played in self.rounds]
        return series_winners(results, int(setup.options[BEST_OF.name]))

    def remember(self, home: Home, recording: Recording, result: Result) -> None:
        """Note a finished match, and save what should be continued after it."""
        game, setup = recording.game, structs.replace(recording.setup, seats=self.couch.seats)
        feats = game.feats(recording.setup, recording.entries)
        self.rounds.append(Round(game.key, without_default_names(setup.seats), result, feats))
        row = self._history_row(setup, result)
        if self.night:
            home.finished.keep(recording, result, row, self.evening())
        elif self.challenge or self.series_winners(setup):
            home.finished.keep(recording, result, row, None)
        else:
            opening = header_line(self.rematch(setup))
            home.finished.keep(recording, result, row, self.evening(), opening)

    def _history_row(self, setup: Setup, result: Result) -> Outcome | Attempt | None:
        if not self.challenge:
            return Outcome(setup.game, setup.seats, result)
        if setup.seats[0].kind != "human":
            return None
        score = self.challenge.score(result)
        stars = self.challenge.stars_for(score)
        return Attempt(self.challenge.key, setup.seats[0].profile, score, stars)

    def last_place(self) -> int | None:
        """The one person, if there is one, who came behind everyone else in the last match."""
        if not self.rounds:
            return None
        played = self.rounds[-1]
        worst = max(played.result.places)
        places = zip(played.seats, played.result.places, strict=False)
        last = {seat.colour for seat, place in places if place == worst > 1}
        people = (
            index
            for index, seat in enumerate(self.couch.seats)
            if seat.colour in last and seat.kind == "human"
        )
        return next(people, None)


def house_rules(settings: Settings, game: Game) -> dict[str, str]:
    """What was last chosen for this game. A stored choice that it does not know is passed over."""
    stored = settings.options.get(game.key, {})
    return {
        option.name: value
        if (value := stored.get(option.name, "")) in option.choices
        else option.default
        for option in (*game.options, BEST_OF)
    }


def with_help(setup: Setup, seat: int, assist: str) -> Setup:
    seats: Sequence[Seat] = [
        structs.replace(each, assists=(*each.assists, assist)) if index == seat else each
        for index, each in enumerate(setup.seats)
    ]
    return structs.replace(setup, seats=tuple(map(find_game(setup.game).settle_seat, seats)))

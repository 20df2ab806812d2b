"""What the guests are playing: which match comes next, who sits down to it, and who leads."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from game.core.game import BEST_OF, Game
from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import MAX_SEED, Seat, Setup
from game.core.text import Words
from game.party.model.evener import Evener
from game.party.model.guest import Guest, as_stored
from game.party.model.lineup import Lineup, chairs_for
from game.party.model.roster import Roster
from game.party.model.rotation import next_table
from game.registry import find_game
from game.storage.evening import Evening, Occasion, Round
from game.storage.history import Attempt, Outcome
from game.storage.settings import Settings


class Programme(ABC):
    occasion: Occasion
    gentle = False

    def __init__(self, roster: Roster, playlist: Sequence[str]) -> None:
        self.roster, self.playlist = roster, list(playlist)
        self.key = f"{random.getrandbits(64):016x}"
        self.rounds: list[Round] = []
        self.options: dict[str, str] = {}
        """Its own house rules, which come before the remembered ones."""
        self.evener = Evener()
        self.lineup = Lineup(roster, find_game(playlist[0]), ())
        """Those at the match under way, or else at the last."""
        self.credited: tuple[Seat, ...] = ()
        """In whose names the last match's results stand."""
        roster.programme = self

    @property
    @abstractmethod
    def title(self) -> Words: ...

    @property
    @abstractmethod
    def planned(self) -> list[Game]:
        """The games still to come, before any is changed for a child."""

    @abstractmethod
    def sequel(self, setup: Setup) -> Setup | None:
        """The match that must follow the one just recorded, at the same table."""

    @property
    def goes_on(self) -> bool:
        """Whether there is something to continue between matches, even with no sequel."""
        return False

    @property
    def games_ahead(self) -> list[Game]:
        return [suited(game, self.roster.present) for game in self.planned]

    @property
    def game(self) -> Game:
        return suited(self.planned[0], self.next_guests())

    @property
    def waiting(self) -> list[Guest]:
        return self.lineup.waiting

    def next_guests(self) -> list[Guest]:
        return self._rotated(self.rounds, self.planned[0].seats[-1])

    def following_guests(self) -> list[Guest]:
        """Who will be up after this table, if that is known already."""
        return self._rotated([*self.rounds, self._unplayed_round()], len(self.lineup.guests))

    def _unplayed_round(self) -> Round:
        seated, waiting = self.lineup.guests, self.waiting
        ids = tuple(guest.id for guest in seated)
        return Round("", ids, Result((), ()), waited=tuple(guest.id for guest in waiting))

    def _chance(self, rounds: Sequence[Round]) -> random.Random:
        """The same whenever it is asked, so that what was announced comes true."""
        return random.Random(f"{self.key} {len(rounds)}")

    def _rotated(self, rounds: Sequence[Round], seats: int) -> list[Guest]:
        present = self.roster.present
        ids = next_table([guest.id for guest in present], seats, rounds, self._chance(rounds))
        return self._in_seat_order([guest for guest in present if guest.id in ids], rounds)

    def _in_seat_order(self, guests: list[Guest], rounds: Sequence[Round]) -> list[Guest]:
        """Where tables rotate, seats are drawn, so that joining early brings no better one."""
        if len(guests) < len(self.roster.present):
            random.Random(f"seats {self.key} {len(rounds)}").shuffle(guests)
        return guests

    def seat_table(self) -> Lineup:
        """Someone alone is given an easy bot."""
        self.roster.shed_bots(self.most_seats)
        while len(self.roster.present) < self.planned[0].seats[0]:
            self.roster.add_bot("easy")
        chairs = chairs_for(self.next_guests())
        self.lineup = Lineup(self.roster, self.game, chairs, gentle=self.gentle)
        self._even_out()
        return self.lineup

    def _even_out(self) -> None:
        self.lineup.evener = self.evener
        self.lineup.refresh()

    @property
    def evened(self) -> bool:
        """Whether Even it out has something to say about the table that is seated."""
        lineup = self.lineup
        return bool(lineup.evener and self.evener.on and self.rounds and lineup.game.help_steps)

    def _note_form(self, played: Round) -> None:
        bots = [guest for guest in self.lineup.guests if guest.is_bot]
        alone = len(self.roster.present) - len(self.roster.bots) == 1
        people = [guest.id for guest in self.lineup.people if guest.id in played.guests]
        if not (self.evener.on and alone and people and bots):
            self.evener.note(played)
            return
        kinds, levels = [bot.seat.kind for bot in bots], self.lineup.game.levels
        moved = self.evener.note_alone(played, people[0], kinds, levels)
        for bot, level in zip(bots, moved, strict=True):
            if level != bot.seat.kind:
                self.roster.set_level(bot, level)

    def practice_table(self, game: Game, takes_turns: bool) -> Lineup:
        """For a lesson: as many people as can play it together, those new to it first."""
        people = sorted(self.roster.people, key=lambda guest: not guest.is_new_to(game.key))
        if not takes_turns:
            people = [
                next(g for g in people if g.device is device) for device in self.roster.devices
            ]
        lineup = Lineup(self.roster, game, chairs_for(people[: game.seats[-1]]), gentle=self.gentle)
        lineup.takes_turns = takes_turns
        return lineup

    @property
    def most_seats(self) -> int:
        return self.planned[0].seats[-1]

    def house_rules(self, settings: Settings, game: Game) -> dict[str, str]:
        """What was last chosen for this game. A choice that it does not know is passed over."""
        chosen = settings.options.get(game.key, {}) | self.options
        if game.cooperative:
            chosen.pop(BEST_OF.name, None)
        return {
            option.name: value
            if (value := chosen.get(option.name, "")) in option.choices
            else option.default
            for option in (*game.options, BEST_OF)
        }

    def set_up(self, settings: Settings, deck: Path | None) -> Setup:
        """A match for the table that has been seated."""
        game, options = self.lineup.game, self.house_rules(settings, self.lineup.game)
        if any(guest.child for guest in self.lineup.people):
            options |= {each.name: each.for_child for each in game.options if each.for_child}
        seed, starter = random.randint(0, MAX_SEED), self.first_seat()
        first = random.randrange(len(self.lineup.guests)) if starter is None else starter
        return game.set_up(self.lineup.stored_seats, seed, first=first, options=options, deck=deck)

    def first_seat(self) -> int | None:
        """The seat that starts, or None for any."""
        return None

    def restart(self, setup: Setup) -> Setup:
        """The same match with a new deal, since the old one has been seen."""
        self.lineup.start_afresh()
        seats = tuple(
            structs.replace(now, assists=then.assists)
            for now, then in zip(self.lineup.stored_seats, setup.seats, strict=True)
        )
        return structs.replace(setup, seats=seats, seed=random.randint(0, MAX_SEED))

    def record(
        self, began: Sequence[Seat], recording: Recording, result: Result
    ) -> Outcome | Attempt | None:
        """Note a finished match, and return its line for the history.

        A bot that played a whole match for somebody is named for it there.
        """
        lineup, earners = self.lineup, self.lineup.earners(recording.end)
        self.credited = tuple(
            now
            if guest.stand_in and then.kind != "human"
            else structs.replace(guest.seat, colour=now.colour)
            for guest, then, now in zip(earners, began, lineup.seats, strict=True)
        )
        waited = tuple(guest.id for guest in lineup.waiting if guest not in earners)
        feats = recording.game.feats(recording.setup, recording.entries)
        ids = tuple(guest.id for guest in earners)
        self.rounds.append(Round(recording.game.key, ids, result, feats, waited))
        self._note_form(self.rounds[-1])
        lineup.start_afresh()
        lineup.refresh()
        return Outcome(recording.game.key, tuple(map(as_stored, self.credited)), result)

    def last_place(self) -> Guest | None:
        """The one person, if there is one, who came behind everyone else in the last match."""
        if not self.rounds:
            return None
        played = self.rounds[-1]
        worst = max(played.result.places)
        last = (guest for guest in self.roster.people if played.place_of(guest.id) == worst > 1)
        return next(last, None)

    def evening(self) -> Evening:
        chairs = tuple(self.lineup.chairs)
        named = {guest for each in self.rounds for guest in (*each.guests, *each.waited)}
        named |= {guest for chair in chairs for guest in (chair.guest, chair.relieved) if guest}
        guests = [
            guest.saved()
            for guest in self.roster.guests
            if guest.id in named or (guest.present and self.occasion != "challenge")
        ]
        return Evening(
            guests,
            list(self.playlist),
            rounds=self.rounds,
            table=chairs,
            key=self.key,
            options=dict(self.options),
            even_it_out=self.evener.on,
            form={guest: form for guest, form in self.evener.form.items() if guest in named},
        )

    def resume(self, evening: Evening, game: Game | None) -> None:
        """Take up a save whose guests the roster has. `game` is that of its match, if any."""
        self.rounds, self.options = evening.rounds, evening.options
        self.key = evening.key or self.key
        self.lineup = Lineup(
            self.roster, game or self.lineup.game, evening.table, gentle=self.gentle
        )
        self.evener = Evener(evening.form, on=evening.even_it_out)
        self._even_out()


def suited(game: Game, guests: Sequence[Guest]) -> Game:
    """A small child is not made to race anyone but other small children."""
    mixed = len({guest.child for guest in guests}) > 1
    return find_game(game.for_child) if mixed and game.for_child else game


def with_help(setup: Setup, seat: int, assist: str) -> Setup:
    seats: Sequence[Seat] = [
        structs.replace(each, assists=(*each.assists, assist)) if index == seat else each
        for index, each in enumerate(setup.seats)
    ]
    return structs.replace(setup, seats=tuple(map(find_game(setup.game).settle_seat, seats)))

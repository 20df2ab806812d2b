"""Profiles, and what each has played."""

import random
import time
import unicodedata
from collections.abc import Iterable, Sequence, Sized
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.errors import BadInput, quoted
from game.core.match import Result
from game.core.names import is_name
from game.core.setup import Seat
from game.core.steps import Steps
from game.core.text import tr
from game.storage.folder import Folder
from game.storage.replays import name_of

if TYPE_CHECKING:
    from game.storage.database import Database

MAX_NAME = 16
_GLANCE_SECONDS = 0.002
_MATCHES_A_STEP = 1000
_ID_BITS = 48
"""Ids are random, so two copies of the game can make profiles without asking each other."""


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    avatar: str


@dataclass(frozen=True)
class PastMatch:
    """One match, from one profile's side."""

    game: str
    when: float
    """Seconds since 1970."""
    place: int
    score: int
    rivals: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    played: int
    won: int
    """A shared first place counts."""
    best: int


@dataclass(frozen=True)
class Rivalry:
    """How often a profile finished ahead of another, behind it, and level."""

    rival: Profile
    wins: int
    losses: int
    ties: int


@dataclass(frozen=True)
class Best:
    score: int
    stars: int
    name: str
    """Empty for a guest."""


@dataclass(frozen=True)
class Placing:
    """Where a guest finished a night."""

    profile: int | None
    name: str
    avatar: str
    place: int
    points: float


@dataclass(frozen=True)
class PastNight:
    night: str
    """Its playlist's key."""
    games: int
    when: float
    placings: tuple[Placing, ...]
    """The best first."""


class Outcome(Struct, tag="match"):
    """A finished match, to be recorded."""

    game: str
    seats: tuple[Seat, ...]
    result: Result

    @property
    def adds_up(self) -> bool:
        return len(self.seats) == len(self.result.scores) == len(self.result.places)


class Attempt(Struct, tag="attempt"):
    """A finished challenge, to be recorded."""

    challenge: str
    profile: int | None
    score: int
    stars: int


class History:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._opened: Database | None = None
        self._unstored: Sized = ()

    @property
    def _database(self) -> "Database":
        """Opened on first use, so that the title screen does not wait for SQLite."""
        if self._opened is None:
            from game.storage.database import Database

            self._opened = Database(self._folder)
            self._unstored = self._opened.unsaved
        return self._opened

    def prepare(self) -> None:
        """Start reading the file in the background, so that no screen has to wait for it."""
        self._database.ready(0)

    def opening(self) -> Steps[None]:
        while not self._database.ready(_GLANCE_SECONDS):
            yield self._database.share_read

    @property
    def stored(self) -> bool:
        """For the writer's thread: whether the file has every change so far."""
        return not self._unstored

    def profiles(self) -> list[Profile]:
        """In order of name."""
        found = (Profile(*row) for row in self._database.query("SELECT * FROM profiles"))
        return sorted(found, key=lambda profile: (profile.name.casefold(), profile.id))

    def add_profile(self, name: str, avatar: str) -> Profile:
        profile = Profile(1 + random.SystemRandom().getrandbits(_ID_BITS), _checked(name), avatar)
        self._database.change(
            ("INSERT INTO profiles VALUES (?, ?, ?)", (profile.id, profile.name, avatar))
        )
        return profile

    def change_profile(self, profile: Profile) -> None:
        values = _checked(profile.name), profile.avatar, profile.id
        self._database.change(("UPDATE profiles SET name = ?, avatar = ? WHERE id = ?", values))

    def remove_profile(self, profile_id: int) -> None:
        """Its matches stay in the others' history, as a guest's would."""
        self._database.change(
            ("DELETE FROM profiles WHERE id = ?", (profile_id,)),
            ("UPDATE seats SET profile = NULL WHERE profile = ?", (profile_id,)),
            ("UPDATE attempts SET profile = NULL WHERE profile = ?", (profile_id,)),
            ("UPDATE placings SET profile = NULL WHERE profile = ?", (profile_id,)),
            ("DELETE FROM lessons WHERE profile = ?", (profile_id,)),
            ("DELETE FROM children WHERE profile = ?", (profile_id,)),
        )

    def lessons_of(self, profile_id: int) -> set[str]:
        """Having played a game counts as having met its lesson."""
        rows = self._database.query("SELECT lesson FROM lessons WHERE profile = ?", profile_id)
        return {lesson for (lesson,) in rows} | set(self.record_of(profile_id))

    def note_lessons(self, profile_id: int, lessons: Iterable[str]) -> None:
        rows = self._database.query("SELECT lesson FROM lessons WHERE profile = ?", profile_id)
        if fresh := sorted(set(lessons) - {lesson for (lesson,) in rows}):
            sql = "INSERT OR IGNORE INTO lessons VALUES (?, ?)"
            self._database.change(*((sql, (profile_id, lesson)) for lesson in fresh))

    def is_child(self, profile_id: int) -> bool:
        return bool(self._database.query("SELECT 1 FROM children WHERE profile = ?", profile_id))

    def set_child(self, profile_id: int, child: bool) -> None:
        if child != self.is_child(profile_id):
            sql = "INSERT OR IGNORE INTO children VALUES (?)"
            sql = sql if child else "DELETE FROM children WHERE profile = ?"
            self._database.change((sql, (profile_id,)))

    def record_night(self, key: str, night: str, games: int, placings: Sequence[Placing]) -> None:
        """A key is recorded once, however often it is given."""
        sql = "INSERT INTO placings VALUES ((SELECT max(id) FROM nights), ?, ?, ?, ?, ?)"
        self._database.change(
            ("INSERT INTO nights VALUES (NULL, ?, ?, ?)", (night, games, time.time())),
            *((sql, astuple(placing)) for placing in placings),
            once=f"night {key}",
        )

    def nights(self, limit: int) -> list[PastNight]:
        """Newest first. A profile goes by the name that it has now."""
        nights = self._database.query("SELECT * FROM nights ORDER BY id DESC LIMIT ?", limit)
        placings: dict[int, list[Placing]] = {night[0]: [] for night in nights}
        for night, *placing in self._database.query(
            "SELECT night, profile, coalesce(profiles.name, placings.name),"
            " coalesce(profiles.avatar, placings.avatar), place, points FROM placings"
            " LEFT JOIN profiles ON id = profile WHERE night >= ? ORDER BY place, placings.rowid",
            min(placings, default=0),
        ):
            placings[night].append(Placing(*placing))
        return [PastNight(key, games, when, tuple(placings[n])) for n, key, games, when in nights]

    def champions(self, limit: int) -> list[tuple[str, str, int]]:
        """The name, avatar and nights won of those with the most. Guests go by their names."""
        return self._database.query(
            "SELECT coalesce(profiles.name, placings.name),"
            " coalesce(profiles.avatar, placings.avatar), count(*) FROM placings"
            " LEFT JOIN profiles ON id = profile WHERE place = 1"
            " GROUP BY coalesce(profile, placings.name)"
            " ORDER BY count(*) DESC, max(night) DESC LIMIT ?",
            limit,
        )

    def record(self, row: Outcome | Attempt, when: float, key: str) -> None:
        """A key is recorded once, however often it is given."""
        if isinstance(row, Attempt):
            values = row.challenge, row.profile, row.score, row.stars, when
            sql = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)"
            self._database.change((sql, values), once=key)
            return
        outcomes = zip(row.seats, row.result.scores, row.result.places, strict=True)
        self._database.change(
            ("INSERT INTO matches VALUES (NULL, ?, ?)", (row.game, when)),
            *(
                (
                    "INSERT INTO seats VALUES ((SELECT max(id) FROM matches), ?, ?, ?, ?, ?, ?)",
                    (number, seat.profile, str(name_of(seat)), seat.kind, score, place),
                )
                for number, (seat, score, place) in enumerate(outcomes)
            ),
            once=key,
        )

    def recent(self, profile_id: int, limit: int) -> list[PastMatch]:
        """Newest first."""
        rows = self._database.query(
            "SELECT match, seat, game, played, place, score FROM seats"
            " JOIN matches ON id = match WHERE profile = ? ORDER BY match DESC LIMIT ?",
            profile_id,
            limit,
        )
        return [
            PastMatch(game, when, place, score, self._rivals(match, seat))
            for match, seat, game, when, place, score in rows
        ]

    def record_of(self, profile_id: int) -> dict[str, Record]:
        """By game key, for the games that it has played."""
        rows = self._database.query(
            "SELECT game, count(*), sum(place = 1), max(score) FROM seats"
            " JOIN matches ON id = match WHERE profile = ? GROUP BY game",
            profile_id,
        )
        return {game: Record(*figures) for game, *figures in rows}

    def comparing(self, profile_id: int) -> Steps[list[Rivalry]]:
        """Against each other profile that it has met, the most often met first."""
        query = self._database.query
        played = query("SELECT DISTINCT match FROM seats WHERE profile = ? ORDER BY 1", profile_id)
        tallies: dict[int, list[int]] = {}
        for start in range(0, len(played), _MATCHES_A_STEP):
            yield start / len(played)
            batch = played[start : start + _MATCHES_A_STEP]
            for rival, *figures in query(
                "SELECT them.profile, sum(me.place < them.place), sum(me.place > them.place),"
                " sum(me.place = them.place) FROM seats AS me JOIN seats AS them USING (match)"
                " WHERE me.profile = ? AND me.match BETWEEN ? AND ?"
                " AND them.profile != me.profile GROUP BY them.profile",
                profile_id,
                *batch[0],
                *batch[-1],
            ):
                so_far = tallies.get(rival, [0, 0, 0])
                tallies[rival] = [a + b for a, b in zip(so_far, figures, strict=True)]
        met = (Rivalry(each, *tallies[each.id]) for each in self.profiles() if each.id in tallies)
        return sorted(met, key=lambda rivalry: -sum(tallies[rivalry.rival.id]))

    def challenge_bests(self) -> dict[str, Best]:
        """By challenge key. Whoever reached a score first keeps it."""
        worst_first = self._database.query(
            "SELECT challenge, score, stars, coalesce(name, '') FROM attempts"
            " LEFT JOIN profiles ON profiles.id = profile ORDER BY score, stars, attempts.id DESC"
        )
        return {key: Best(*best) for key, *best in worst_first}

    def own_bests(self, profile_id: int | None) -> dict[str, Best]:
        """By challenge key. With None, those of all who played without a profile."""
        rows = self._database.query(
            "SELECT challenge, max(score), max(stars) FROM attempts WHERE profile IS ?"
            " GROUP BY challenge",
            profile_id,
        )
        return {key: Best(score, stars, "") for key, score, stars in rows}

    def team_scores(self, game: str, size: int, limit: int) -> list[int]:
        """The highest first, of teams of this size that had a person in them."""
        rows = self._database.query(
            "SELECT max(score) FROM seats JOIN matches ON id = match WHERE game = ? GROUP BY match"
            " HAVING count(*) = ? AND sum(kind = 'human') ORDER BY 1 DESC LIMIT ?",
            game,
            size,
            limit,
        )
        return [score for (score,) in rows]

    def close(self) -> None:
        if self._opened is not None:
            self._opened.close()
            self._opened = None

    def _rivals(self, match: int, seat: int) -> tuple[str, ...]:
        rows = self._database.query(
            "SELECT coalesce(profiles.name, seats.name) FROM seats"
            " LEFT JOIN profiles ON id = profile WHERE match = ? AND seat != ? ORDER BY seat",
            match,
            seat,
        )
        return tuple(name for (name,) in rows)


def _checked(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= MAX_NAME:
        raise BadInput(tr("A name needs 1 to {most} characters.", most=MAX_NAME))
    if not is_name(name):
        raise BadInput(
            tr("The name {name} has a character that cannot be shown.", name=quoted(name))
        )
    return name

"""Version 1 of the save held English in place of keys, and colours in place of guests."""

import re
import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.awards import Feat
from game.core.match import Result
from game.core.setup import MAX_SEATS, Colour, Seat
from game.storage.evening import Chair, Evening, Round, SavedGuest
from game.storage.salvage import UNUSABLE, salvaged

_NIGHTS = {
    "Quick night": "1-quick",
    "Full night": "2-full",
    "Family night": "3-family",
    "Your own night": "own",
}
_NOTES = {
    "The final order that you blend is your place": "race-finals",
    "Time is up": "time-up",
    "Nobody filled the tiebreak order": "tiebreak-unfilled",
    "The tiebreak was a dead heat": "tiebreak-shared",
    "Won on a tiebreak": "tiebreak-won",
    "The race stalled, so orders filled decide": "race-stalled",
    "Level on points and on Blend cards": "level",
    "Level on points: most Blend cards wins": "most-blends-wins",
    "On equal points, more Blend cards places higher": "more-blends-places",
}
_RETITLED = {("kittens", "Black Cat"): "up-in-smoke", ("kittens", "Butterfingers"): "oops-a-daisy"}
"""Any other award's key is its title in lower case."""


_Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]


class _Round(Struct):
    game: str
    seats: _Seats
    result: Result
    feats: list[Feat] = []


class _Evening(Struct):
    seats: _Seats
    playlist: Annotated[list[str], Meta(min_length=1)]
    night: str = ""
    rounds: list[_Round] = []
    challenge: str | None = None


def upgraded(save: dict[str, Any], began: object, lost: list[str]) -> Evening | None:
    """`began` is the seats in the header of the match under way. None if nothing can be used."""
    old: _Evening = salvaged(with_keys(save), _Evening, lost)
    if old is UNUSABLE:
        return None
    sat_down = salvaged(began, tuple[Seat, ...], [])
    earlier = [seat for played in old.rounds[::-1] for seat in played.seats]
    latest_first = [*old.seats, *(() if sat_down is UNUSABLE else sat_down), *earlier]
    colours = dict.fromkeys(seat.colour for seat in (*old.seats, *earlier))
    return Evening(
        [_guest(colour, latest_first, old.seats) for colour in colours],
        old.playlist,
        old.night,
        [
            Round(
                each.game, tuple(_id(seat.colour) for seat in each.seats), each.result, each.feats
            )
            for each in old.rounds
        ],
        old.challenge,
        tuple(Chair(_id(seat.colour), seat.colour) for seat in old.seats),
        key=f"{zlib.crc32(msgspec.json.encode(old)):x}",
    )


def _id(colour: Colour) -> int:
    return 1 + list(Colour).index(colour)


def _guest(colour: Colour, latest_first: list[Seat], now: tuple[Seat, ...]) -> SavedGuest:
    """A colour's points go to the last person who had it. A bot that has it is their stand-in."""
    holders = [seat for seat in latest_first if seat.colour == colour]
    owner = next((seat for seat in holders if seat.kind == "human"), holders[0])
    present = any(seat.colour == colour for seat in now)
    stand_in = holders[0].kind if present and owner is not holders[0] else None
    return SavedGuest(_id(colour), owner, present, stand_in)


def with_keys(save: dict[str, Any]) -> dict[str, Any]:
    """What makes no sense is left for `salvaged` to name."""
    if "title" in save:
        save["night"] = _NIGHTS.get(str(save["title"]), save["title"])
    for played in _objects(save.get("rounds")):
        if isinstance(result := played.get("result"), dict) and "note" in result:
            result["note"] = _NOTES.get(str(result["note"]), result["note"])
        for feat in _objects(played.get("feats")):
            if isinstance(title := feat.get("title"), str):
                key = re.sub(r"[^a-z]+", "-", title.lower().replace("'", ""))
                feat["award"] = _RETITLED.get((str(played.get("game")), title), key)
    return save


def _objects(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []

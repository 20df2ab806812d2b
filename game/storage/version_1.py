"""Version 1 of the save held English where version 2 holds keys."""

import re
from typing import Any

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


def upgraded(save: dict[str, Any]) -> dict[str, Any]:
    """The same object, as version 2. What makes no sense is left for `salvaged` to name."""
    if save["version"] not in (1, "1"):
        return save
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

"""The player's choices."""

import os
from typing import Annotated

from msgspec import Meta, Struct, field

from game.core.switch import Switch
from game.input.bindings import Bindings

MAX_VOLUME = 10
Volume = Annotated[int, Meta(ge=0, le=MAX_VOLUME)]


def _on_steam_deck() -> bool:
    return os.environ.get("SteamDeck") == "1"  # noqa: SIM112


class Settings(Struct, kw_only=True):
    music: Volume = 6
    effects: Volume = 8
    voice: Volume = 8
    rumble: bool = True
    fullscreen: bool = field(default_factory=_on_steam_deck)
    vsync: bool = True
    single_joy_cons: bool = False
    """Whether each Joy-Con is a pad of its own, rather than half of a pair."""
    language: Annotated[str, Meta(max_length=35)] = ""
    """A catalogue's code. With none, or one that is not shipped, the system chooses."""
    large_text: bool = False
    reduced_motion: bool = False
    switches: dict[str, bool] = {}
    """The boxes' own settings. In the file each is a field like any other."""
    bindings: Bindings = field(default_factory=Bindings)
    options: dict[str, dict[str, str]] = {}
    """House rules, by game key."""
    decks: dict[str, str] = {}
    """A deck's file name, by game key."""
    lessons_seen: list[str] = []
    playlist: list[str] = []
    """The night that the host edited, as game keys."""

    def on(self, switch: Switch) -> bool:
        return self.switches.get(switch.key, False)

    def turn(self, switch: Switch, on: bool) -> None:
        self.switches[switch.key] = on

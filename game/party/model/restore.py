"""From a save back to a programme."""

from dataclasses import replace

from game.core.game import Game
from game.party.model.night import Night
from game.party.model.playlists import find_playlist
from game.party.model.programme import Programme
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.model.solo import Solo
from game.specials import find_challenge
from game.storage.evening import Evening


def restore(roster: Roster, evening: Evening, game: Game | None) -> Programme:
    """`game` is that of the match under way, if one is. A challenge that has gone is a match."""
    challenge = find_challenge(evening.challenge) if evening.challenge else None
    roster.restore(evening.guests, alone=challenge is not None)
    programme: Programme
    if evening.night:
        plan = replace(find_playlist(evening.night), games=tuple(evening.playlist), minutes=0)
        programme = Night(roster, plan)
    elif challenge and (guest := roster.find(evening.table[0].guest)):
        programme = Solo(roster, guest, challenge)
    else:
        programme = Series(roster, evening.playlist[0])
    programme.resume(evening, game)
    return programme

"""What Continue holds, in words."""

from game.core.daily import day_and_box
from game.core.text import Words, listed, tr
from game.party.model.guest import dressed
from game.party.model.playlists import find_playlist
from game.party.widgets.wording import date_of
from game.registry import title_of
from game.specials import find_challenge
from game.storage.evening import Evening


def save_title(evening: Evening) -> Words:
    if evening.night:
        return find_playlist(evening.night).title
    if dated := day_and_box(evening.challenge or ""):  # Making it would hold the title up.
        return tr("The special of {date}", date=date_of(dated[0]))
    challenge = find_challenge(evening.challenge) if evening.challenge else None
    return tr(challenge.title) if challenge else title_of(evening.playlist[0])


def save_progress(evening: Evening) -> Words:
    if not evening.night:
        return save_title(evening)
    return tr(
        "{night}, game {number} of {count}",
        night=save_title(evening),
        number=min(len(evening.rounds) + 1, len(evening.playlist)),
        count=len(evening.playlist),
    )


def save_summary(evening: Evening) -> Words:
    seated = {chair.guest for chair in evening.table}
    guests = [each for each in evening.guests if each.present or each.id in seated]
    names = listed([seat.name for seat in dressed(each.seat for each in guests or evening.guests)])
    return tr("{game}, with {names}", game=save_progress(evening), names=names)

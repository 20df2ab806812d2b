"""Each tour is walked once, since that is the slow part, and every stop is seen in every way."""

import re
from itertools import product

import pytest

from game.core import languages
from game.core.setup import Colour
from game.core.text import ENGLISH, use_catalogue
from game.party.model.roster import Roster
from tests.blend_off.scene.crowded import LONG_NAME
from tests.fresh import is_fresh
from tests.proofreader import Proofreader
from tests.pseudo_language import Pseudo, unmarked
from tests.rig import AWKWARD_NAMES
from tests.tour import CRASH_LOG, TOURS

ON_PADS = (
    "LB",
    "RB",
    "LT",
    "RT",
    "ZL",
    "ZR",
    "Back",
    "Start",
    "Share",
    "Options",
    "Xbox",
    "PlayStation",
    "Nintendo",
)
TYPED_IN_THE_TOURS = (
    *AWKWARD_NAMES, CRASH_LOG, LONG_NAME, "Five Specials", "Three Extras", "The Lot", "Pair",
    "Classic (copy)", "My deck", "Order 1", "Order 37",
    *LONG_NAME.split(" ", 1),  # as a narrow ticket prints it
)  # fmt: skip
IN_DECK_FILES = tuple(f'"{colour}"' for colour in Colour)


def read_in(language, rig, reader, *, large_text=False):
    use_catalogue(language)
    try:
        return reader.read(rig.app, large_text=large_text)
    finally:
        use_catalogue(ENGLISH)


def names_on_stage(rig, text):
    return [
        *ON_PADS,
        *re.findall(r"http://\S+|\b[A-Z]{4}\b", text),  # the link and the code for phones
        *IN_DECK_FILES,
        *map(languages.name_of, languages.codes()),
        *TYPED_IN_THE_TOURS,
        *(guest.name for guest in rig.stage.lasting(Roster).guests),
        *(pad.name for pad in rig.stage.devices.pads if isinstance(pad.name, str)),
    ]


def faults_at(stop, rig, reader, pseudo):
    if "." not in stop and not is_fresh(rig):
        yield "a cached picture is stale"
    overlay = stop.startswith("overlay")
    for code, large_text in product(languages.codes(), (False, True)):
        written = read_in(languages.load(code), rig, reader, large_text=large_text)
        try:
            rig.check_text(may_cut=(LONG_NAME,), may_overlap=overlay, written=written)
        except AssertionError as fault:
            yield f"{code}{' large' * large_text}: {str(fault).splitlines()[0]}"
    text = " | ".join(piece.text for piece in read_in(pseudo, rig, reader))
    if words := unmarked(text, names_on_stage(rig, text)):
        yield f"not marked for translation: {' '.join(words)}"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_fresh_and_its_text_translated_whole_legible_and_apart(rig, tour):
    tools = rig, Proofreader(rig.stage.canvas.surface.size), Pseudo()
    faults = [f"{stop}: {fault}" for stop in tour(rig) for fault in faults_at(stop, *tools)]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)

"""Each tour is walked once, since that is the slow part, and every stop is seen in every way."""

from contextlib import contextmanager
from itertools import product

import pytest

from game.core import languages
from game.core.text import use_catalogue
from game.party.model.roster import Roster
from tests.blend_off.scene.crowded import LONG_NAME
from tests.fresh import is_fresh
from tests.pseudo_language import Pseudo, unmarked
from tests.rig import AWKWARD_NAMES
from tests.tour import TOURS

ON_PADS = ("LB", "RB", "LT", "RT", "ZL", "ZR", "Xbox", "PlayStation", "Nintendo")
TYPED_IN_THE_TOURS = (*AWKWARD_NAMES, LONG_NAME)


@contextmanager
def seen_in(rig, catalogue, *, large_text=False):
    use_catalogue(catalogue)
    rig.stage.canvas.large_text = large_text
    try:
        yield
    finally:
        rig.stage.apply_settings(save=False)


def names_on_stage(rig):
    return [
        *ON_PADS,
        *TYPED_IN_THE_TOURS,
        *(guest.name for guest in rig.stage.lasting(Roster).guests),
        *(pad.name for pad in rig.stage.devices.pads if isinstance(pad.name, str)),
    ]


def faults_at(rig, stop, pseudo):
    if "." not in stop and not is_fresh(rig):
        yield "a cached picture is stale"
    for code, large_text in product(languages.codes(), (False, True)):
        with seen_in(rig, languages.load(code), large_text=large_text):
            try:
                rig.check_text(may_cut=(LONG_NAME,), may_overlap=stop.startswith("overlay"))
            except AssertionError as fault:
                yield f"{code}{' large' * large_text}: {str(fault).splitlines()[0]}"
    with seen_in(rig, pseudo):
        if words := unmarked(rig.words(), names_on_stage(rig)):
            yield f"not marked for translation: {' '.join(words)}"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_fresh_and_its_text_translated_whole_legible_and_apart(rig, tour):
    pseudo = Pseudo()
    faults = [f"{stop}: {fault}" for stop in tour(rig) for fault in faults_at(rig, stop, pseudo)]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)

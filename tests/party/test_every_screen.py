import pytest

from tests.blend_off.scene.crowded import LONG_NAME
from tests.fresh import is_fresh
from tests.tour import TOURS


@pytest.mark.parametrize("large_text", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_fresh_and_its_text_whole_legible_and_apart(rig, tour, large_text):
    rig.stage.settings.large_text = large_text
    rig.stage.apply_settings()
    faults = {}
    for name in tour(rig):
        try:
            rig.check_text(may_cut=(LONG_NAME,), may_overlap=name.startswith("overlay"))
        except AssertionError as fault:
            faults[name] = str(fault).splitlines()[0]
        if not (large_text or "." in name or is_fresh(rig)):
            faults[name] = "a cached picture is stale"
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in faults.items())

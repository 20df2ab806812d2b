import pytest

from game.input.virtual_pad import VirtualPad
from tests.monkey import Monkey
from tests.tour import TOURS


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_starting_at_the_title_breaks_nothing(rig, seed):
    monkey = Monkey(rig, seed)
    monkey.run(5000)
    assert len(monkey.seen) > 3


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_pads_come_and_go_on_every_screen(rig, tour):
    """The tour's own two pads stay, since it needs them to go on."""
    visitors = [VirtualPad(f"Visitor {number}", mapped=number < 3) for number in range(4)]
    try:
        for name in tour(rig):
            if "." not in name:
                before = len(rig.stage.devices.pads)
                for pad in visitors:
                    pad.plug()
                visitors[0].unplug()
                rig.app.frame()
                assert len(rig.stage.devices.pads) == before + 3, name
                for pad in visitors:
                    pad.unplug()
                rig.app.frame()
                assert len(rig.stage.devices.pads) == before, name
    finally:
        for pad in visitors:
            pad.unplug()

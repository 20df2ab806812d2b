from game.stage.ui.presence import Presence


def zooms(presence, thing, *, calm=False):
    seen = []
    for _ in range(10):
        presence.update(thing, calm=calm)
        seen.append(presence.zoom if presence.shown else 0)
    return seen


def test_a_thing_swells_in_is_replaced_at_full_size_and_shrinks_out():
    presence = Presence()
    coming, replaced, going = (zooms(presence, thing) for thing in ("one", "two", None))
    assert 0 < coming[0] < coming[-1] == 1
    assert set(replaced) == {1}
    assert 1 > going[0] > going[3] > going[-1] == 0


def test_under_reduced_motion_it_is_there_or_not():
    presence = Presence()
    assert set(zooms(presence, "one", calm=True)) == {1}
    assert set(zooms(presence, None, calm=True)) == {0}

import random

import pygame
import pytest
from pygame import Surface

from game.stage.draw.cutouts import centred
from game.stage.draw.packed import pack
from game.stage.draw.store import PictureStore

TWO_PICTURES = 100_000


def picture():
    return centred(Surface((100, 100)))


def speckled(seed, side=100, order="BGRA"):
    """It does not compress."""
    return pygame.image.frombytes(random.Random(seed).randbytes(4 * side**2), (side, side), order)


def noise(seed):
    return centred(speckled(seed))


def rgba(surface):
    return pygame.image.tobytes(surface, "RGBA")


def age_out(store):
    for key in (object(), object()):
        store.put(key, picture())


def test_the_store_drops_what_was_used_longest_ago():
    store = PictureStore(TWO_PICTURES, 0)
    for key in "ab":
        store.put(key, picture())
    store.get("a")
    store.put("c", picture())
    assert [key for key in "abc" if store.get(key)] == ["a", "c"]


@pytest.mark.parametrize("rasterised", [False, True])
def test_a_picture_that_is_still_on_screen_can_be_painted_after_it_has_left_the_store(rasterised):
    store = PictureStore(TWO_PICTURES, TWO_PICTURES)
    shown = store.put("shown", noise(0), rasterised=rasterised)
    for key in range(9):
        store.put(key, noise(1), rasterised=True)
    assert store.get("shown") is None
    for _ in range(2):
        assert rgba(store.pixels(shown)) == rgba(speckled(0))
        age_out(store)


def test_finding_a_packed_picture_does_not_unpack_it():
    store = PictureStore(TWO_PICTURES, TWO_PICTURES)
    store.put("art", noise(0), rasterised=True)
    store.put_away()
    assert store.get("art").surface is None


def test_whatever_is_asked_of_it_the_store_keeps_its_budgets_and_its_pictures_whole():
    chance, store, made = random.Random(0), PictureStore(200_000, 200_000), {}
    for _ in range(1500):
        key = chance.randrange(14)
        if (found := store.get(key)) is None:
            found = made[key] = store.put(key, noise(key), rasterised=key % 2 == 0)
        if chance.random() < 0.5:
            assert rgba(store.pixels(found)) == rgba(speckled(key))
        if chance.random() < 0.02:
            store.put_away()
    kept = [picture for key in made if (picture := store.get(key))]
    assert 0 < sum(each.surface is not None for each in kept) <= 4
    assert 0 < sum(each.packed is not None for each in kept) <= 4


def test_rasterised_art_outlasts_a_flood_of_pictures_that_are_made_only_once():
    store = PictureStore(TWO_PICTURES, TWO_PICTURES)
    store.put("art", noise(0), rasterised=True)
    for key in range(40):
        store.put(key, noise(key))
    assert rgba(store.pixels(store.get("art"))) == rgba(speckled(0))


def test_a_picture_that_had_to_be_made_twice_is_not_made_a_third_time():
    store, found = PictureStore(TWO_PICTURES, TWO_PICTURES), []
    for _ in range(2):
        store.put("pose", picture())
        age_out(store)
        found.append(store.get("pose") is not None)
    assert found == [False, True]


def test_packed_pictures_keep_to_their_budget_too():
    store = PictureStore(0, TWO_PICTURES)
    for key in range(10):
        store.put(key, noise(key), rasterised=True)
    store.put_away()
    assert len([key for key in range(10) if store.get(key)]) == 2


def test_packing_waits_for_spare_time():
    store = PictureStore(TWO_PICTURES, TWO_PICTURES)
    art = store.put("art", picture(), rasterised=True)
    assert art.packed is None
    assert (store.pack_one(), store.pack_one()) == (True, False)
    assert art.packed


def band():
    image = Surface((33, 7))
    image.fill("#806040")
    return image


@pytest.mark.parametrize(
    "make",
    [
        band,
        lambda: speckled(1).convert_alpha(),
        lambda: speckled(1, side=400).convert_alpha(),
        lambda: speckled(1, order="RGBA").subsurface((3, 5, 41, 17)),
        lambda: pygame.Font(None, 31).render("Blend", True, "#203040"),
    ],
    ids=["opaque", "small", "large", "part", "text"],
)
def test_a_picture_unpacks_as_it_was(rig, make):
    def all_of(surface):
        return surface.size, surface.get_flags() & pygame.SRCALPHA, rgba(surface)

    assert all_of(pack(make()).unpack()) == all_of(make())


def test_when_room_is_short_a_packed_pose_goes_before_older_art():
    store = PictureStore(0, TWO_PICTURES)
    store.put("art", noise(0), rasterised=True)
    for key in ("pose", "other", "pose", "other"):
        store.put(key, noise(1))
    store.put_away()
    assert [key for key in ("art", "pose", "other") if store.get(key)] == ["art", "other"]

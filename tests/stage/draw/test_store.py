import random

import pygame
import pytest
from pygame import Surface

from game.stage.draw import strokes
from game.stage.draw.dirty_regions import Shade
from game.stage.draw.packed import pack
from game.stage.draw.store import SurfaceStore

TWO_PICTURES = 100_000


def picture():
    return Surface((100, 100))


def noise(seed):
    """It does not compress."""
    return pygame.image.frombytes(random.Random(seed).randbytes(40_000), (100, 100), "RGBA")


def age_out(store):
    for key in (object(), object()):
        store.put(key, picture())


def test_the_store_drops_what_was_used_longest_ago():
    store = SurfaceStore(TWO_PICTURES, 0)
    for key in "ab":
        store.put(key, picture())
    store.get("a")
    store.put("c", picture())
    assert [key for key in "abc" if store.get(key)] == ["a", "c"]


def test_a_picture_that_is_still_on_screen_is_found_after_it_has_aged_out():
    store = SurfaceStore(TWO_PICTURES, 0)
    shown = store.put("shown", picture())
    for key in "abc":
        store.put(key, picture())
    assert (store.get("shown"), store.get("a")) == (shown, None)


def test_rasterised_art_outlasts_a_flood_of_pictures_that_are_made_only_once():
    store = SurfaceStore(TWO_PICTURES, TWO_PICTURES)
    store.put("art", noise(0), rasterised=True)
    for key in range(40):
        store.put(key, noise(key))
    assert pygame.image.tobytes(store.get("art"), "RGBA") == pygame.image.tobytes(noise(0), "RGBA")


def test_a_picture_that_had_to_be_made_twice_is_not_made_a_third_time():
    store, found = SurfaceStore(TWO_PICTURES, TWO_PICTURES), []
    for _ in range(2):
        store.put("pose", picture())
        age_out(store)
        found.append(store.get("pose") is not None)
    assert found == [False, True]


def test_packed_pictures_keep_to_their_budget_too():
    store = SurfaceStore(0, TWO_PICTURES)
    for key in range(10):
        store.put(key, noise(key), rasterised=True)
    assert [key for key in range(10) if store.get(key)] == [8, 9]


def shade():
    band = Shade((33, 7))
    band.fill("#806040")
    return band


@pytest.mark.parametrize(
    "make",
    [
        shade,
        lambda: strokes.line("#ff8000", (-20, 31), 5, 2.5),
        lambda: noise(1).subsurface((3, 5, 41, 17)),
        lambda: pygame.Font(None, 31).render("Blend", True, "#203040"),
    ],
    ids=["shade", "stroke", "cut-out", "text"],
)
def test_a_picture_unpacks_as_it_was(rig, make):
    def all_of(surface):
        return (
            type(surface),
            getattr(surface, "__dict__", {}),
            surface.size,
            surface.get_flags() & pygame.SRCALPHA,
            pygame.image.tobytes(surface, "RGBA"),
        )

    assert all_of(pack(make()).unpack()) == all_of(make())


def test_when_room_is_short_a_packed_pose_goes_before_older_art():
    store = SurfaceStore(0, TWO_PICTURES)
    store.put("art", noise(0), rasterised=True)
    for key in ("pose", "other", "pose", "other"):
        store.put(key, noise(1))
    assert [key for key in ("art", "pose", "other") if store.get(key)] == ["art", "other"]

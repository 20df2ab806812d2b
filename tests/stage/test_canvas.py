import threading

import pygame
import pytest
from pygame import FRect

from game.paths import ASSETS
from game.stage import pictures
from game.stage.canvas import Canvas, Patch
from game.stage.lettering import fit
from game.stage.look import INK, SMALL
from game.stage.store import SurfaceStore

WHOLE = FRect(0, 0, 1920, 1080)


@pytest.fixture
def canvas(rig):
    return rig.stage.canvas


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (2560, 1080), (320, 900)])
def test_the_whole_logical_screen_is_centred_in_any_window(rig, size):
    canvas = Canvas(pygame.Surface(size))
    (left, top), (right, bottom) = canvas.to_pixels((0, 0)), canvas.to_pixels((1920, 1080))
    assert min(left, top) == 0
    assert (left + right, top + bottom) == pytest.approx(size, abs=1)
    assert canvas.to_logical(canvas.to_pixels((960, 540))) == pytest.approx((960, 540), abs=4)


def test_the_smallest_text_spans_26_pixels_at_1080p(rig):
    canvas = Canvas(pygame.Surface((1920, 1080), pygame.SRCALPHA))
    canvas.text("Blendy", FRect(0, 0, 300, 100), SMALL, INK)
    assert canvas.surface.get_bounding_rect().height >= 26


def test_text_wraps_then_shrinks_and_is_cut_only_at_the_smallest_size(rig):
    assert fit("ripe red fruit", 200, 200, 40)[:2] == (("ripe red", "fruit"), 40)
    shrunk = fit("ripe red fruit", 200, 44, 40)
    assert (len(shrunk.lines), shrunk.cut) == (1, False)
    assert SMALL <= shrunk.size < 40
    assert fit("ripe red fruit", 140, 44, 40) == (("ripe red fruit",), SMALL, 140, False)
    cut = fit("ripe red fruit " * 500, 200, 44, 40)
    assert (cut.size, cut.cut, cut.lines[0][-1]) == (SMALL, True, "…")
    assert cut.width <= 200


def test_an_unbroken_word_is_split_over_the_lines_it_has(rig):
    path = "/a-very/long/path/with/no/spaces/in/it/anywhere/at/all.txt"
    fitted = fit(path, 400, 200, SMALL)
    assert ("".join(fitted.lines), fitted.cut) == (path, False)


@pytest.mark.parametrize("text", ["\0\x1b", " ", "\n\n", "\u0301", "\ud800", "猫🍓", "<b>{}%s"])
def test_any_text_can_be_drawn(canvas, text):
    canvas.written = []
    canvas.text(text, FRect(0, 0, 300, 100), outline=INK)
    assert [piece.text for piece in canvas.written] == [text]


def test_a_layer_is_painted_once_for_each_key(canvas):
    painted = []
    for key in (1, 1, 2, 1):
        canvas.layer(key, FRect(0, 0, 50, 50), lambda _, key=key: painted.append(key))
    assert painted == [1, 2]


def test_the_store_drops_what_was_used_longest_ago():
    store = SurfaceStore(100_000)
    for key in "ab":
        store.put(key, pygame.Surface((100, 100)))
    store.get("a")
    store.put("c", pygame.Surface((100, 100)))
    assert [key for key in "abc" if store.get(key)] == ["a", "c"]


def test_a_flood_of_composed_pictures_leaves_rasterised_ones_half_of_the_store():
    store = SurfaceStore(250_000)
    for key in range(6):
        store.put(key, pygame.Surface((100, 100)), rasterised=True)
    for key in range(6, 40):
        store.put(key, pygame.Surface((100, 100)))
    assert [key for key in range(40) if store.get(key)] == [4, 5, 36, 37, 38, 39]


def test_a_pinned_picture_outlasts_any_other_until_the_next_pinning(canvas):
    painted = []

    def draw_and_flood():
        canvas.layer("rare", FRect(0, 0, 50, 50), painted.append)
        for key in range(30):
            canvas.layer(key, WHOLE, lambda _: None)

    with canvas.pinning():
        canvas.layer("rare", FRect(0, 0, 50, 50), painted.append)
    draw_and_flood()
    draw_and_flood()
    assert len(painted) == 1
    with canvas.pinning():
        pass
    draw_and_flood()
    draw_and_flood()
    assert len(painted) == 2


def test_no_art_uses_what_the_renderer_silently_ignores():
    files = list((ASSETS / "art").rglob("*.svg"))
    ignored = ("<text", "<use", "<clipPath", "<mask", "<filter", "<image")
    assert files
    assert [path for path in files if any(tag in path.read_text("utf-8") for tag in ignored)] == []


def lay(canvas, patches):
    with canvas.steady("backdrops/bar", patches):
        pass


def test_a_patched_backdrop_paints_only_what_changed_and_leaves_no_trace(canvas):
    painted = []

    def patch(colour, x):
        area = FRect(x, 100, 200, 200)
        return Patch(
            colour, area, lambda c: (painted.append(colour), c.panel(area, colour, shadow=0))
        )

    far, under = patch("#0000ff", 1200), patch("#00ff00", 100)
    lay(canvas, [far, under, patch("#ff0000", 200)])
    painted.clear()
    lay(canvas, [far, under])
    assert painted == ["#00ff00"]
    fresh = Canvas(pygame.Surface(canvas.surface.size))
    lay(fresh, [far, under])
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(fresh.surface, "RGB")


def paint_fruit(canvas):
    for index, fruit in enumerate(("banana", "orange", "mango")):
        canvas.sprite(f"fruit/{fruit}", (300 + 300 * index, 400), 200)


@pytest.mark.parametrize(
    "draw",
    [
        lambda c: c.backdrop("backdrops/bar", "fruit", paint_fruit),
        lambda c: lay(c, [Patch(1, WHOLE, paint_fruit)]),
        lambda c: (c.backdrop("backdrops/bar"), c.layer("fruit", WHOLE, paint_fruit)),
    ],
    ids=["backdrop", "patches", "layer"],
)
def test_a_picture_drawn_piecemeal_comes_out_whole(canvas, monkeypatch, draw):
    monkeypatch.setattr("game.stage.canvas._SECONDS_A_TRY", 0)
    canvas.prepare_backdrop("backdrops/bar")
    assert len(list(canvas.piecemeal(draw))) == 3
    fresh = Canvas(pygame.Surface(canvas.surface.size))
    draw(fresh)
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(fresh.surface, "RGB")


def test_a_backdrop_asked_for_while_its_thread_works_is_rasterised_once(canvas, monkeypatch):
    render, rendered, go = pictures.render, [], threading.Event()

    def slow(art, *size, **options):
        go.wait()
        rendered.append(art)
        return render(art, *size, **options)

    monkeypatch.setattr(pictures, "render", slow)
    next(canvas.piecemeal(lambda c: c.backdrop("backdrops/bar")))
    go.set()
    canvas.backdrop("backdrops/bar")
    assert rendered == ["backdrops/bar"]

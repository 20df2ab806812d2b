import math
import threading
from typing import NamedTuple
from weakref import WeakSet

import pygame
import pytest
from pygame import FRect

from game.paths import ASSETS
from game.stage.draw import pictures
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
from game.stage.draw.look import INK, SMALL
from game.stage.draw.store import PictureStore
from tests.fresh import bounds, pixels, uncached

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
    drawn = bounds(Canvas.text, "Blendy", FRect(0, 0, 300, 100), SMALL, size=(1920, 1080))
    assert drawn.height >= 26


def test_text_wraps_then_shrinks_and_is_cut_only_at_the_smallest_size(rig):
    assert fit("ripe red fruit", 200, 200, 40)[:2] == (("ripe red", "fruit"), 40)
    shrunk = fit("ripe red fruit", 200, 44, 40)
    assert (len(shrunk.lines), shrunk.cut) == (1, False)
    assert SMALL <= shrunk.size < 40
    assert fit("ripe red fruit", 140, 44, 40)[:4] == (("ripe red fruit",), SMALL, 140, False)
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


PAINTED = []


def paint_noting(canvas, name, area):
    PAINTED.append(name)
    canvas.dot(area.topleft, 9, INK)
    canvas.dot(area.bottomright, 9, INK)


def test_a_cached_picture_is_painted_once_for_each_set_of_arguments(canvas):
    PAINTED.clear()
    for name in (1, 1, 2, 1):
        canvas.cached(paint_noting, name, FRect(0, 0, 50, 50))
    assert PAINTED == [1, 2]


def test_what_a_scene_asked_for_beforehand_outlasts_any_other_picture_until_the_next_scene(rig):
    canvas = Canvas(pygame.Surface((640, 360)), PictureStore(2_000_000, 20_000))

    def rare(canvas):
        canvas.cached(paint_noting, "rare", FRect(0, 0, 50, 50))

    def flood_and_draw():
        for name in [*range(30)] * 2:
            with canvas.frame():
                canvas.cached(paint_noting, name, WHOLE, zoom=1.01)
        rare(canvas)

    PAINTED.clear()
    list(canvas.prepare(rare, keep=True))
    flood_and_draw()
    assert PAINTED.count("rare") == 1
    list(canvas.prepare(lambda _: None, keep=True))
    flood_and_draw()
    assert PAINTED.count("rare") == 2


def test_no_art_uses_what_the_renderer_silently_ignores():
    files = list((ASSETS / "art").rglob("*.svg"))
    ignored = ("<text", "<use", "<clipPath", "<mask", "<filter", "<image")
    assert files
    assert [path for path in files if any(tag in path.read_text("utf-8") for tag in ignored)] == []


def paint_fruit(canvas):
    for index, fruit in enumerate(("banana", "orange", "mango")):
        canvas.sprite(f"fruit/{fruit}", (300 + 300 * index, 400), 200)


@pytest.mark.parametrize("alpha", [1, 0.5], ids=["on the ground", "composed"])
def test_a_picture_prepared_a_slice_at_a_time_comes_out_whole(canvas, monkeypatch, alpha):
    def draw(canvas):
        canvas.backdrop("backdrops/lounge")
        canvas.cached(paint_fruit, alpha=alpha)

    monkeypatch.setattr("game.stage.draw.preparing._SECONDS_A_TRY", 0)
    canvas.backdrop("backdrops/lounge")
    assert len(list(canvas.prepare(draw))) >= 3
    oracle = uncached(canvas)
    for each in (canvas, oracle):
        with each.frame():
            draw(each)
    assert pixels(canvas) == pixels(oracle)


def test_a_backdrop_asked_for_while_its_thread_works_is_rasterised_once(canvas, monkeypatch):
    render, rendered, go = pictures.render_opaque, [], threading.Event()

    def slow(art, *size, **options):
        go.wait()
        rendered.append(art)
        return render(art, *size, **options)

    monkeypatch.setattr(pictures, "render_opaque", slow)
    next(canvas.prepare(lambda c: c.backdrop("backdrops/bar")))
    go.set()
    canvas.backdrop("backdrops/bar")
    assert rendered == ["backdrops/bar"]


def test_a_backdrop_that_is_returned_to_looks_the_same_and_is_not_rasterised(canvas, monkeypatch):
    def show(name):
        with canvas.frame():
            canvas.backdrop(f"backdrops/{name}")
        return pixels(canvas)

    first, second = show("bar"), show("lounge")
    monkeypatch.delattr(pictures, "render_opaque")
    assert (show("bar"), show("lounge")) == (first, second)


def paint_in_steps(canvas, names):
    for name in names:
        canvas.cached(paint_noting, name, FRect(0, 0, 50, 50))
        yield


def test_drawing_left_for_later_is_done_unseen_a_step_at_a_time_and_once(canvas, monkeypatch):
    def warm(canvas):
        for names in ("ab", "x", "ab"):
            canvas.later(paint_in_steps, names)

    monkeypatch.setattr("game.stage.draw.preparing._SECONDS_OF_CHORES", -1)
    PAINTED.clear()
    list(canvas.prepare(warm, keep=True))
    with canvas.frame():
        canvas.do_chores()
    assert (PAINTED, canvas.last_frame.pieces) == (["a"], [])
    for _ in range(9):
        canvas.do_chores()
    assert PAINTED == ["a", "x", "b"]


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("art", ["fruit/banana", "fruit/strawberry", "avatars/fox"])
def test_trimming_a_pictures_margins_moves_none_of_its_pixels(rig, art, flip):
    canvas, expected = Canvas(pygame.Surface((1920, 1080))), pygame.Surface((1920, 1080))
    whole = pygame.transform.flip(pictures.render(art, 200, 150), flip, False)
    expected.blit(whole, (400, 225))
    with canvas.frame():
        canvas.sprite(art, (500, 300), 200, 150, flip=flip)
    ((picture, *_),) = canvas.last_frame.pieces
    assert math.prod(picture.size) < 200 * 150
    assert pixels(canvas) == pygame.image.tobytes(expected, "RGB")


class OffCentre(NamedTuple):
    def svg(self):
        return '<svg viewBox="0 0 400 400"><circle cx="350" cy="200" r="20" fill="#fff"/></svg>'


@pytest.mark.parametrize(
    ("pose", "centre"),
    [
        ({"angle": 90}, (960, 690)),
        ({"zoom": 2}, (1260, 540)),
        ({"flip": True, "angle": 90, "squash": 0.5}, (960, 465)),
    ],
)
def test_a_trimmed_picture_turns_and_zooms_about_its_whole_frame(rig, pose, centre):
    drawn = bounds(lambda canvas: canvas.sprite(OffCentre(), (960, 540), 400, **pose))
    assert drawn.center == pytest.approx(centre, abs=5)


def test_other_pictures_are_prepared_while_the_backdrop_is_painted(canvas, monkeypatch):
    render, go = pictures.render_opaque, threading.Event()

    def draw(canvas):
        canvas.backdrop("backdrops/bar")
        canvas.cached(paint_noting, "meanwhile", FRect(0, 0, 50, 50))

    monkeypatch.setattr(pictures, "render_opaque", lambda *all: go.wait() and render(*all))
    PAINTED.clear()
    steps = canvas.prepare(draw)
    next(steps)
    go.set()
    assert PAINTED == ["meanwhile"]


def test_pictures_that_have_left_the_screen_are_not_held_past_the_stores_budget(rig):
    canvas, shown = Canvas(pygame.Surface((1920, 1080)), PictureStore(400_000, 0)), WeakSet()
    for width in range(100, 200):
        with canvas.frame():
            canvas.sprite("fruit/orange", (500, 500), width)
        shown.add(canvas.last_frame.pieces[0][0].surface)
    assert 0 < sum(4 * image.width * image.height for image in shown) <= 400_000


def test_a_turned_picture_that_is_at_hand_does_not_need_its_upright_one(rig, monkeypatch):
    store = PictureStore(10_000_000, 0)
    canvas, asked, get = Canvas(pygame.Surface((640, 360)), store), [], store.get
    canvas.sprite("fruit/orange", (100, 100), 90, angle=30)
    monkeypatch.setattr(store, "get", lambda key: asked.append(key) or get(key))
    canvas.sprite("fruit/orange", (200, 100), 90, angle=30)
    assert len(asked) == 1


def paint_rug(canvas):
    canvas.sprite("kittens/mat", (960, 900), 1000)


def test_large_furniture_stays_ready_while_other_pictures_come_and_go(rig):
    canvas = Canvas(pygame.Surface((1920, 1080)), PictureStore(3 << 20, 3 << 20))
    for width in range(300, 330):
        with canvas.frame():
            canvas.backdrop("kittens/kitchen")
            canvas.cached(paint_rug)
            canvas.sprite("icons/star", (300, 200), width)
        canvas.do_chores()
    (((rug, *_),), _), *_ = canvas.last_frame.ground
    assert rug.surface is not None

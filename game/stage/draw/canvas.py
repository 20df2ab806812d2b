"""The window's frames. A scene lists what to show, and this decides what to repaint."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.stage.draw.backdrops import Backdrops
from game.stage.draw.brush import Brush
from game.stage.draw.cutouts import Cutout, Key
from game.stage.draw.dirty_regions import DirtyRegions, Piece, shifted
from game.stage.draw.look import BLEED, Point
from game.stage.draw.pictures import Art
from game.stage.draw.preparing import PreparingBrush
from game.stage.draw.store import PictureStore

_Laid = tuple[list[Piece], tuple[int, int]]
"""A cached picture's pieces, and where its origin lies."""
_LARGE_PIXELS = 100_000


class Frame(NamedTuple):
    """All that was drawn for one frame."""

    backdrop: Surface | None
    ground: list[_Laid]
    pieces: list[Piece]


class _Framing(NamedTuple):
    begin: Callable[[], None]
    show: Callable[[], None]

    def __enter__(self) -> None:
        self.begin()

    def __exit__(self, fault: object, *_: object) -> None:
        if fault is None:
            self.show()


class Canvas(PreparingBrush):
    """Cached pictures that are drawn first, straight after the backdrop, lie on the *ground*.

    That is one opaque copy of them and the backdrop, so what moves over them is cheap to repaint.
    """

    def __init__(self, surface: Surface, store: PictureStore | None = None) -> None:
        super().__init__(surface.size, store)
        self.surface = surface
        whole = Rect(self.to_pixels(BLEED.topleft), (self._span(BLEED.w), self._span(BLEED.h)))
        self._backdrops = Backdrops(surface.get_rect(), whole)
        # SDL copies rows of an even width past the CPU's cache, just where they are wanted next.
        ground = Surface((surface.width | 1, surface.height))
        self._ground = DirtyRegions(ground, self._store)
        self._window = DirtyRegions(surface, self._store)
        self._drawing = self.last_frame = Frame(None, [], [])
        self._on_ground: tuple[Surface | None, list[_Laid]] = None, []
        self._large_on_ground: list[Cutout] = []
        self._recorded: dict[Key, list[Piece]] = {}
        self._recorded_before: dict[Key, list[Piece]] = {}

    def frame(self) -> "_Framing":
        """For `with`: what is drawn inside is on `surface` afterwards."""
        return _Framing(self._begin, self._show)

    def _show(self) -> None:
        self.last_frame = self._drawing
        dirty = self._paint_ground(self._drawing)
        self._window.show(self._ground.surface, self._drawing.pieces, dirty)

    def _paint_ground(self, frame: Frame) -> Sequence[Rect]:
        """Returns where it has changed."""
        backdrop, ground, _ = frame
        if not backdrop or (backdrop, ground) == self._on_ground:
            return ()
        self._on_ground = backdrop, ground
        lying = [piece for laid, origin in ground for piece in shifted(laid, *origin)]
        self._large_on_ground = [
            picture for picture, *_ in lying if picture.size[0] * picture.size[1] > _LARGE_PIXELS
        ]
        return self._ground.show(backdrop, lying, ())

    def do_chores(self) -> None:
        """Furniture is seldom painted, and then all at once, with no time to unpack it too."""
        for picture in self._large_on_ground:
            picture.uses += 1
        super().do_chores()

    def repaint_all(self) -> None:
        """The system has lost or replaced the window's pixels."""
        self._window.repaint_all()

    def repeat(self, frame: Frame) -> None:
        """Start this frame as an earlier one."""
        self._pieces[:] = frame.pieces
        self._drawing = Frame(frame.backdrop, list(frame.ground), self._pieces)

    def backdrop(self, art: Art) -> None:
        """Start a frame with a picture that fills the window."""
        unready = self._goes_on_without(partial(self._backdrops.arrives, art))
        self.repeat(Frame(self._ground.surface if unready else self._backdrops.get(art), [], []))

    def dim_ground(self, amount: float) -> None:
        """As `dim`. If all so far lies on the ground, it costs nothing under whatever moves."""
        key, corner = (Brush.dim, amount), self.visible.topleft
        if self._pieces or not self._lay(key, Brush.dim, (amount,), corner):
            self.dim(amount)

    def order_backdrop(self, art: Art) -> None:
        """Start painting it on a thread, so that other work can go on meanwhile."""
        self._backdrops.arrives(art, 0)

    def put_away(self) -> None:
        """Between scenes, when nothing of the last one shows: keep only what is packed."""
        self._store.put_away()
        self._recorded, self._recorded_before = {}, {}
        self._backdrops.put_away()
        self._on_ground, self._large_on_ground = (None, []), []
        self._ground.repaint_all()

    def prepare_first_frame(self, draw: Callable[["Canvas"], None]) -> Iterator[None]:
        """As `prepare`, and then its pictures are unpacked and its ground painted, a frame each."""
        yield from self.prepare(draw)
        yield
        for picture, *_ in self._pieces:
            self._store.pixels(picture)
        yield
        self._begin()
        draw(self)
        self._paint_ground(self._drawing)
        self.repaint_all()

    def _begin(self) -> None:
        super()._begin()
        self._drawing = Frame(None, [], self._pieces)
        if self._recorded:
            self._recorded_before, self._recorded = self._recorded, {}

    def _lay(
        self,
        key: Key,
        paint: Callable[..., None],
        arguments: Sequence[object],
        at: Point,
    ) -> bool:
        backdrop, ground, pieces = self._drawing
        if pieces is not self._pieces or backdrop is None or self._clip:
            return False
        laid = self._recorded_before.get(key)
        if laid is None:
            laid = self._record(key, paint, arguments)
        self._recorded[key] = laid
        ground.append((laid, self.to_pixels(at)))
        return True

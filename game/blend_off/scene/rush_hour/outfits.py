"""Each customer has a second outfit, since more stand in the diner than there are faces."""

from dataclasses import dataclass

from game.stage.cast.customers import CUSTOMERS, Temper, customer
from game.stage.draw.pictures import Art, markup

OUTFITS = 2 * len(CUSTOMERS)
_DYES = {
    "#ff8530": "#2ec6c0", "#db6f3a": "#22a09f", "#ffd95e": "#b5643c",
    "#a878e0": "#ff8fb4", "#9764c4": "#dc7098", "#e8e4f4": "#c9d4f0",
    "#3b6cc0": "#d9483e", "#425bab": "#b53a3c", "#2f3f78": "#7a2a34",
    "#4cbb4f": "#ffc93c", "#4f9953": "#e0a43a", "#3f3a68": "#c0508a", "#453466": "#a04078",
}  # fmt: skip


@dataclass(frozen=True)
class _Dyed:
    art: str

    def svg(self) -> str:
        svg = markup(self.art)
        for colour, dye in _DYES.items():
            svg = svg.replace(colour, dye)
        return svg


def dressed(outfit: int, temper: Temper) -> Art:
    art = customer(outfit, temper)
    return art if outfit < len(CUSTOMERS) else _Dyed(art)


def least_seen(present: list[int]) -> int:
    """An outfit that nobody in the room wears, on the face that fewest have."""
    faces = [outfit % len(CUSTOMERS) for outfit in present]
    return min(range(OUTFITS), key=lambda n: (present.count(n), faces.count(n % len(CUSTOMERS))))

"""Copying a kept picture to the window, but only where the two may differ."""

from collections.abc import Sequence

from pygame import Rect, Surface

_MOST_AREAS, _MOST_SHARE = 400, 0.4
"""Past either, one whole copy is quicker."""


class Damage:
    def __init__(self, window: Surface) -> None:
        self._window = window
        self._picture: Surface | None = None
        self._areas: list[Rect] = []

    def add(self, surface: Surface, area: Rect) -> None:
        """Note that this was drawn on. Any surface but the window is of no concern."""
        if surface is self._window and self._picture:
            self._areas.append(area)
            if len(self._areas) > _MOST_AREAS:
                self.everywhere()

    def everywhere(self) -> None:
        self._picture, self._areas = None, []

    def repair(self, picture: Surface, changed: Sequence[Rect]) -> None:
        """Make the window equal the picture, in which `changed` is new since the last repair."""
        window, areas = self._window, [*self._areas, *changed]
        pixels = sum(area.w * area.h for area in areas)
        if picture is self._picture and pixels < window.width * window.height * _MOST_SHARE:
            window.blits([(picture, area, area) for area in areas], doreturn=False)
        else:
            window.blit(picture)
        self._picture, self._areas = picture, []

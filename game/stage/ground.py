"""A backdrop with the things that lie still on it, as one picture that is kept."""

from collections.abc import Hashable, Mapping

from pygame import FRect, Surface


class Ground:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = Surface(size)
        self._key: Hashable = None
        self._patches: Mapping[Hashable, FRect] | None = None

    def forget(self) -> None:
        """The picture can no longer be trusted."""
        self._patches = None
        self.surface.set_clip(None)

    def changes(self, key: Hashable, patches: Mapping[Hashable, FRect]) -> list[FRect] | None:
        """Where patches have come or gone since the last call. None is everywhere."""
        before, same = self._patches, key == self._key
        self._key, self._patches = key, patches
        if before is None or not same:
            return None
        return [before.get(patch) or patches[patch] for patch in before.keys() ^ patches.keys()]

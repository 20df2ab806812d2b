"""Which buttons a person has shown that they know, so that those prompts can go."""

from collections import Counter

from game.blend_off.scene.controls.schemes import Intent
from game.core.match import ticks

HESITATION = ticks(2.5)
_USES_TO_LEARN: dict[Intent, int] = {"roll": 6, "take": 4, "blend": 2}
_RARER_USES = 2
_AFTER_A_SLIP = ticks(2)


class Familiarity:
    def __init__(self) -> None:
        self._uses = Counter[Intent]()
        self._idle = self._reminding = 0

    def used(self, intent: Intent) -> None:
        """The rules took it."""
        self._uses[intent] += 1

    def slipped(self) -> None:
        self._reminding = _AFTER_A_SLIP

    def update(self, *, pressed: bool, free: bool) -> None:
        """Waiting is not hesitating while the seat cannot play."""
        self._idle = 0 if pressed else self._idle + free
        self._reminding = max(0, self._reminding - 1)

    @property
    def hesitating(self) -> bool:
        return self._idle >= HESITATION

    def needs(self, intent: Intent) -> bool:
        """The rarer buttons count as known once the common ones are."""
        if self.hesitating:
            return True
        if intent in _USES_TO_LEARN:
            return self._uses[intent] < _USES_TO_LEARN[intent] or self._reminding > 0
        new = any(self._uses[common] < uses for common, uses in _USES_TO_LEARN.items())
        return new and self._uses[intent] < _RARER_USES

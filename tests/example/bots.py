"""One bot for every level."""

from game.core.match import ticks

_PAUSE = ticks(0.5)


class Sipper:
    def __init__(self, kind, setup, chance):
        self._chance = chance

    def act(self, vantage):
        if vantage.tick % _PAUSE:
            return None
        legal = vantage.legal()
        return legal[-1] if vantage.view().left <= 2 else self._chance.choice(legal)

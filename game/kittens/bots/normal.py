"""A bot that takes the card that leaves the best table."""

from game.core.match import Vantage
from game.kittens.rules.actions import KittensAction, LetGo, PlayTrick, Pulse, Undo
from game.kittens.rules.cards import Trick
from game.kittens.rules.view import View, preview


class NormalBot:
    def __init__(self, patience: int) -> None:
        self._patience = patience

    def act(self, vantage: Vantage[KittensAction, View]) -> KittensAction | None:
        view, legal = vantage.view(), vantage.legal()

        def merit(action: KittensAction) -> float:
            seen = preview(view, action)
            gains = [now + later / 2 for now, later in zip(seen.points, seen.at_stake, strict=True)]
            return gains[vantage.seat] * len(gains) - sum(gains)

        if view.window is None:
            return max((action for action in legal if action != Undo()), key=merit)
        if vantage.tick < view.window.opened + self._patience:
            return None
        return Pulse() if Pulse() in legal and merit(PlayTrick(Trick.BLEND)) < -1 else LetGo()

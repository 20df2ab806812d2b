"""Last Sip on screen."""

from game.core.text import tr
from game.input.buttons import Button
from game.stage.draw.look import CREAM, HEADING, INK, PINK, WIDTH, box
from game.stage.table import Control, HowTo, Presentation, Table
from tests.example.box import LAST_SIP, PINK_MILK
from tests.example.rules import Sip, Sipped, View

_SIPS = {Button.SOUTH: Sip(1), Button.EAST: Sip(2)}


class LastSipTable(Table[Sip, View]):
    def moves(self):
        return [
            (seat, sip)
            for seat in self.match.actors()
            for button, sip in _SIPS.items()
            if (device := self.players[seat].device) and device.consume(button)
        ]

    def show(self, entries):
        if any(isinstance(event, Sipped) for entry in entries for event in entry.events):
            self.stage.sound.play("slurp")

    def update(self):
        """Nothing moves."""

    def draw(self, canvas):
        view, x = self.match.view(0), WIDTH / 2
        milk = PINK if self.stage.settings.on(PINK_MILK) else CREAM
        canvas.backdrop("backdrops/lounge")
        canvas.sprite("last-sip/glass", (x, 560), 400, tint=milk)
        turn = tr("{name} to sip", name=self.players[view.turn].seat.name)
        left = tr("{count} sip left", "{count} sips left", count=view.left)
        for words, y in ((turn, 220), (left, 860)):
            canvas.text(words, box((x, y), 1200, 100), HEADING, CREAM, outline=INK)

    @property
    def finished(self):
        return self.match.result is not None


def _glass(canvas, area):
    canvas.sprite("last-sip/glass", area.center, area.h * 0.8, tint=CREAM)


def _controls(device, seat):
    return [Control(tr("One sip"), (Button.SOUTH,)), Control(tr("Two sips"), (Button.EAST,))]


_RULES = (tr("Take one sip or two."), tr("Empty a glass to keep it."), tr("Most glasses wins."))

PRESENTATIONS = {
    LAST_SIP.key: Presentation(
        table=LastSipTable,
        cover=_glass,
        steps=tuple(HowTo(_glass, rule) for rule in _RULES),
        rules=_RULES,
        controls=_controls,
        music="menu",
        takes_turns=True,
    )
}

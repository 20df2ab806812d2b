"""Last Sip, as the rest of the program knows it."""

from pathlib import Path

from game.core.box import Box
from game.core.game import Game
from game.core.switch import Switch
from game.core.text import tr
from tests.example.bots import Sipper
from tests.example.rules import LastSip, Sip

PINK_MILK = Switch("pink_milk", tr("Pink milk"), tr("Last Sip is played with strawberry milk."))

LAST_SIP = Game(
    key="last-sip",
    title=tr("Last Sip"),
    blurb=tr("Whoever empties the glass keeps it."),
    unit=tr("{count} glass", "{count} glasses"),
    actions=Sip,
    start=LastSip,
    bot=Sipper,
)

BOX = Box(
    key="last-sip",
    title=LAST_SIP.title,
    games=(LAST_SIP,),
    icon="last-sip/glass",
    switches=(PINK_MILK,),
    assets=Path(__file__).parent / "assets",
)

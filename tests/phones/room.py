"""The whole game, with stand-ins for the page on real sockets."""

from game.commands.phones import phones_at
from game.core.setup import Colour, Seat
from game.party.model.roster import Roster
from game.party.phones.approval import ApprovalScene
from game.party.phones.invitation import InvitationScene
from game.party.play.match import MatchScene
from game.party.quick_play import quick_play
from game.phones import phone as phone_module
from game.registry import find_game
from tests.party.couch_driver import choose, launch, press_cell
from tests.phones.clients import SocketClient, wait_for


class Room:
    def __init__(self, rig):
        self.rig, self.roster, self.clients = rig, rig.stage.lasting(Roster), []

    @property
    def board(self):
        return self.rig.stage.phones.board

    def until(self, condition):
        return wait_for(condition, self.rig.step)

    def call(self, link=None, token=""):
        self.clients.append(client := SocketClient(link or self.board.invitation, token))
        self.until(lambda: client.page)
        return client

    def touch(self, client, key, **more):
        self.until(lambda: key in client.keys)
        client.press(key, **more)
        client.hold()

    def join(self, name):
        client = self.call()
        self.touch(client, "go", text=name)
        self.until(lambda: client.page["heading"] == name)
        return client

    def guest(self, name):
        return next(guest for guest in self.roster.guests if guest.name == name)

    def doze(self, client, name):
        """Its link dies, and the grace runs out."""
        phone = self.guest(name).device
        client.close()
        self.until(lambda: not phone.link.open)
        phone.link.heard -= phone_module.GRACE_SECONDS
        self.rig.step(3)

    def answer(self, pad, word):
        self.until(lambda: isinstance(self.rig.scene, ApprovalScene))
        self.rig.step(61)
        self.rig.stage.notices.clear()
        self.rig.check_text()
        choose(self.rig, pad, word)

    def lobby(self, tile="Kittens"):
        (pad,) = launch(self.rig)
        choose(self.rig, pad, tile)
        if tile == "Party night":
            choose(self.rig, pad, "Quick")
        press_cell(self.rig, pad, "Use phones")
        self.rig.reach(InvitationScene)
        return pad

    def play(self, key, *names, pads=0):
        """As `play --phones` does."""
        plugged = launch(self.rig, pads)
        game = find_game(key)
        seats = [Seat("human", colour) for colour in list(Colour)[: len(names) + pads]]
        setup = game.set_up(seats, 1, first=0)
        self.rig.app.open(quick_play(self.rig.stage, game, setup, phones=True))
        phones_at("127.0.0.1:0")(self.rig.stage)
        clients = [self.join(name) for name in names]
        self.rig.reach(MatchScene)
        return [*plugged, *clients]

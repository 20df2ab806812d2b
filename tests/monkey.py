"""A seeded monkey at four pads, five phones, the keyboard, the mouse and the window.

For a long run: python -m tests.monkey FRAMES [SEED]

It launches afresh every 10,000 frames, with the next seed. So `500000 0` and `500000 50` are the
two halves of `1000000 0`, and `10000 SEED` is the stretch that met a fault.
"""

import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import pygame

from game.blend_off.scene.editor.shelf import ShelfScene
from game.input.virtual_pad import BUTTONS, PS5, SWITCH_PRO, XBOX
from game.party.model.night import Night
from game.party.model.playlists import own_playlist
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.navigation import doors, flow_for, title_scene
from game.party.phones.invitation import turn_on
from game.party.results.hall import hall
from game.party.settings.language import language_menu
from game.paths import LEVELS
from game.registry import find_game, games
from tests.monkey_phones import Handsets
from tests.rig import LOOPBACK, Rig
from tests.tour import bot_match, cut_at, to_results

KEYS = (
    *"QWEASDTYUGHJOPLZXCNM",
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "RETURN",
    "SPACE",
    "SLASH",
    "LEFTBRACKET",
    "BACKSPACE",
)
FORWARD = (
    "a",
    "a",
    "a",
    "dpdown",
    "dpup",
    "dpleft",
    "dpright",
    "y",
    "leftshoulder",
    "rightshoulder",
)
SIZES = ((320, 180), (640, 360), (500, 400), (700, 300))
MOOD_FRAMES = 400
EPISODE_FRAMES = 700
STRETCH_FRAMES = 10_000


class Monkey:
    """Its mood changes every few seconds. A wild one backs out of everything, so it would never
    finish a match, and an eager one never leaves a screen by the way it came."""

    def __init__(self, rig, seed):
        self.rig, self.chance = rig, random.Random(seed)
        self.seen = Counter()
        self.hands = 1
        random.seed(seed)  # the lobby's deals
        rig.app.open(title_scene(rig.stage))
        for usb_id in (XBOX, PS5, SWITCH_PRO, XBOX, XBOX):
            rig.plug(usb_id)
        rig.plug((0x1234, 0x5678), mapped=False)
        for spare in rig.pads[4:]:
            spare.unplug()
        rig.pads[3].stick("left", 0.18, -0.1)  # drifts

    def run(self, frames):
        with Handsets(self.rig.stage, self.chance) as self.handsets:
            self._run(frames)

    def _run(self, frames):
        rig, wildness = self.rig, 0.0
        for frame in range(frames):
            if frame % EPISODE_FRAMES == EPISODE_FRAMES - 1 and self.chance.random() < 0.75:
                self.drop_in()
            if frame % MOOD_FRAMES == 0:
                wildness = self.chance.choice((0, 0, 0, 0.002, 0.02, 0.3))
                self.hands = self.chance.choice((1, 1, 2, 4))
            if self.chance.random() < 0.3:
                self.meddle() if self.chance.random() < wildness else self.press()
            if rig.stage.phones and self.chance.random() < 0.15:
                self.handsets.touch()
            rig.step()
            self.seen[self.name(rig.scene)] += 1
            if not rig.stage.running:
                rig.stage.running = True
                self.seen["quit"] += 1

    def drop_in(self):
        """Left to itself it would seldom get far, so it is set down somewhere, with new guests."""
        chance, rig, stage = self.chance, self.rig, self.rig.stage
        rig.until(lambda: rig.app.curtain.open and stage.arriving is None)
        rig.app.open(title_scene(stage))
        programme = self.gather()
        flow, ways = flow_for(stage, programme), doors(stage)
        places = {
            lambda: self.join_match(programme): 8,
            lambda: self.finish_games(programme): 4,
            flow.begin: 2,
            flow.to_lobby: 3,
            lambda: self.edit_decks(flow): 2,
            lambda: stage.go(hall(stage, ways.nights)): 0.5,
            lambda: stage.push(language_menu(stage)): 1,
            ways.specials: 0.5,
            ways.challenges: 0.5,
            lambda: (saves := stage.home.autosave.shelf()) and ways.resume(saves): 2,
        }
        chance.choices(list(places), list(places.values()))[0]()

    def gather(self):
        """Up to eight, on pads, keys and phones. Some share, and some are children or bots."""
        chance, stage = self.chance, self.rig.stage
        roster, phones = stage.lasting(Roster), []
        roster.guests.clear()
        if chance.random() < 0.6:
            if not stage.phones:
                turn_on(stage, LOOPBACK)
            phones = self.handsets.connect(chance.randint(1, 4))
        others = [device for device in stage.devices.all if not device.has_screen]
        if chance.random() < 0.3:
            others = others[: chance.randint(1, 4)] * 8
        for device in [*phones, *others][: chance.choice((1, 2, 3, 4, 6, 8))]:
            if chance.random() < 0.2:
                roster.add_bot("normal")
            else:
                guest = roster.add_person(device)
                guest.child = chance.random() < 0.1
                guest.lessons = chance.choice((set(), None))
        keys = [game.key for game in chance.sample(games(), chance.randint(1, 4))]
        nightly = chance.random() < 0.6
        programme = Night(roster, own_playlist(keys)) if nightly else Series(roster, keys[0])
        programme.evener.on = chance.random() < 0.4
        return programme

    def join_match(self, programme):
        recording, _ = bot_match(programme.seat_table(), self.chance.randrange(1000))
        share = self.chance.choice((0, 0.5, 1))
        tick = recording.entries[round((len(recording.entries) - 1) * share)].tick
        self.rig.app.open(flow_for(self.rig.stage, programme).match(cut_at(recording, tick)))

    def finish_games(self, programme):
        for _ in range(self.chance.randint(1, len(programme.playlist))):
            programme.seat_table()
            to_results(self.rig, programme)

    def edit_decks(self, flow):
        self.rig.stage.push(ShelfScene(self.rig.stage, find_game("blend-off"), flow._try_deck))

    @staticmethod
    def name(scene):
        game = getattr(getattr(scene, "live", None), "game", None)
        return type(scene).__name__ + (f" {game.key}" if game else "")

    def press(self):
        self.chance.choice(self.rig.pads[: self.hands]).tap(self.chance.choice(FORWARD))

    def meddle(self):
        chance, rig = self.chance, self.rig
        pad, side = chance.choice(rig.pads), chance.choice(("left", "right"))
        button = chance.choice(BUTTONS) if pad.mapped else chance.randrange(12)
        spot = rig.stage.canvas.to_pixels((chance.uniform(-50, 1970), chance.uniform(-50, 1130)))
        mischief = {
            lambda: pad.tap(button): 20,
            lambda: pad.tap(chance.choice(("b", "start")) if pad.mapped else 0): 8,
            lambda: chance.choice((pad.press, pad.release, pad.release))(button): 6,
            lambda: pad.stick(
                side, *chance.choice(((0, 0), (0, 0), (1, 0), (-0.7, 0.7), (0, -1)))
            ): 6,
            lambda: pad.trigger(side, chance.choice((0, 0, 1))): 4,
            lambda: self.tap_key(chance.choice(KEYS)): 20,
            lambda: rig.post_key(chance.choice(KEYS), down=chance.random() < 0.3): 5,
            lambda: self.tap_key("ESCAPE"): 3,
            lambda: self.post(
                pygame.TEXTINPUT, text=chance.choice(("é", "W" * 20, " ", "猫", "%s"))
            ): 3,
            lambda: self.click(spot, chance.choice((1, 1, 1, 3))): 12,
            lambda: self.post(pygame.MOUSEWHEEL, x=0, y=chance.choice((-2, 1)), flipped=False): 2,
            self.replug: 2,
            self.handsets.meddle: 3,
            self.look_away: 1,
            lambda: self.post(
                pygame.DROPFILE, file=str(chance.choice(sorted(LEVELS.rglob("*"))))
            ): 1,
            lambda: rig.app.display.resize(chance.choice(SIZES)): 0.3,
            lambda: rig.app.frame(60, draw=False): 0.5,
        }
        chance.choices(list(mischief), list(mischief.values()))[0]()

    def replug(self):
        """Several come and go in one frame, and the first four mostly come back."""
        for index, pad in enumerate(self.rig.pads):
            if pad.instance_id < 0 and self.chance.random() < (0.9 if index < 4 else 0.3):
                pad.plug()
            elif self.chance.random() < 0.25:
                pad.unplug()
                if index < 4 and self.chance.random() < 0.8:
                    pad.plug()

    def tap_key(self, name):
        self.rig.post_key(name, down=True)
        self.rig.post_key(name, down=False)

    def click(self, pos, button):
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def look_away(self):
        self.post(pygame.WINDOWFOCUSLOST)
        self.post(pygame.WINDOWFOCUSGAINED)

    @staticmethod
    def post(kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))


def main(frames, first_seed=0):
    """A fault ends only its own stretch, so that one run finds them all."""
    seen, presses, faults = Counter(), 0, []
    for seed, start in enumerate(range(0, frames, STRETCH_FRAMES), first_seed):
        with tempfile.TemporaryDirectory() as home, Rig(Path(home), SIZES[0]) as rig:
            rig.draw_every = 4
            monkey = Monkey(rig, seed)
            print("seed", seed, flush=True)
            try:
                monkey.run(min(STRETCH_FRAMES, frames - start))
            except Exception:
                traceback.print_exc()
                faults.append(seed)
            seen += monkey.seen
            presses += monkey.handsets.presses
    done = seen.total() - seen["quit"]
    print(f"Frames on each screen: {dict(seen.most_common())}")
    print(f"{done:,} frames, {done / time.process_time():.0f} a second of CPU time.")
    print(f"{presses:,} presses by phone. Seeds that met a fault: {faults or 'none'}")
    return bool(faults)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.exit(main(*map(int, sys.argv[1:])))

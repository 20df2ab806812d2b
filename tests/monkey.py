"""A seeded monkey at four pads, the keyboard, the mouse and the window.

For a long run: python -m tests.monkey FRAMES [SEED]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from game.input.virtual_pad import BUTTONS, PS5, SWITCH_PRO, XBOX
from game.party.model.night import Night
from game.party.model.playlists import own_playlist
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.navigation import flow_for, title_scene
from game.paths import LEVELS
from game.registry import games
from tests.rig import Rig
from tests.tour import bot_match, cut_at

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
EPISODE_FRAMES = 1500
LONGEST_STAY = 30_000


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
        rig, wildness, stay, last = self.rig, 0.0, 0, None
        for frame in range(frames):
            if frame % EPISODE_FRAMES == EPISODE_FRAMES - 1 and self.chance.random() < 0.75:
                self.drop_in()
            if frame % MOOD_FRAMES == 0:
                wildness = self.chance.choice((0, 0, 0, 0.002, 0.02, 0.3))
                self.hands = self.chance.choice((1, 1, 2, 4))
            if self.chance.random() < 0.3:
                self.meddle() if self.chance.random() < wildness else self.press()
            rig.step()
            scene = rig.scene
            self.seen[self.name(scene)] += 1
            stay, last = stay + 1 if scene is last else 0, scene
            assert stay < LONGEST_STAY, f"stuck on {self.name(scene)}"
            if not rig.stage.running:
                rig.stage.running = True
                self.seen["quit"] += 1

    def drop_in(self):
        """Left to itself it would seldom get far, so it is set down in the middle of a match."""
        chance, stage = self.chance, self.rig.stage
        game = chance.choice(games())
        self.rig.until(lambda: self.rig.app.curtain.open)
        self.rig.app.open(title_scene(stage))
        roster = stage.lasting(Roster)
        roster.guests.clear()
        for device in stage.devices.all[: chance.choice((2, 3, 4, 6, 8))]:
            roster.add_person(device) if chance.random() < 0.7 else roster.add_bot("normal")
        playlist = [game.key, *(each.key for each in chance.sample(games(), chance.randrange(4)))]
        nightly = chance.random() < 0.5
        programme = Night(roster, own_playlist(playlist)) if nightly else Series(roster, game.key)
        recording, _ = bot_match(programme.seat_table(), chance.randrange(1000))
        tick = recording.entries[
            round((len(recording.entries) - 1) * chance.choice((0, 0.5, 1)))
        ].tick
        self.rig.app.open(flow_for(stage, programme).match(cut_at(recording, tick)))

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


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    frames, seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    seen = Counter()
    for start in range(0, frames, 50_000):  # each stretch is a fresh launch, with an empty home
        with tempfile.TemporaryDirectory() as home, Rig(Path(home), SIZES[0]) as rig:
            rig.draw_every = 4
            monkey = Monkey(rig, seed + start)
            print("seed", seed + start, flush=True)
            monkey.run(min(50_000, frames - start))
            seen += monkey.seen
    print(f"{frames:,} frames and no fault. Frames on each screen: {dict(seen.most_common())}")

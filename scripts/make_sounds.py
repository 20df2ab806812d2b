"""Make the files in assets/sounds.

    pip install -e . numpy scipy soundfile
    python -m scripts.make_sounds effects music

The voice needs more tools, and downloads a speaking model and a listening one:

    pip install piper-tts praat-parselmouth torch transformers
    python -m scripts.make_sounds voice
"""

import argparse

import msgspec

from game.stage.audio.sound_bank import FOLDER, Cut, Index, Loop
from scripts.sounds import (  # noqa: F401
    bar_effects,
    files,
    kitchen_effects,
    menu_effects,
    place_tunes,
    show_effects,
    synth,
    tunes,
)
from scripts.sounds.foley import EFFECTS

INDEX = FOLDER / "index.json"
LOOPS = {
    "menu": tunes.lounge,
    "podium": tunes.parade,
    "blend-off": tunes.calypso,
    "blend-off-tense": tunes.tense_calypso,
    "kittens": tunes.prowl,
    "kittens-tense": tunes.tense_prowl,
    "neon": place_tunes.disco,
    "neon-tense": place_tunes.tense_disco,
    "boardwalk": place_tunes.surf,
    "boardwalk-tense": place_tunes.tense_surf,
    "picnic": place_tunes.skip,
    "picnic-tense": place_tunes.tense_skip,
    "diner": place_tunes.boogie,
    "diner-tense": place_tunes.tense_boogie,
}


def make_effects() -> dict[str, list[Cut]]:
    made = {}
    for cue, effect in EFFECTS.items():
        synth.reseed(cue)
        made[cue] = files.write_takes("effects", cue, effect.takes())
    return made


def make_music() -> dict[str, Loop]:
    made = {}
    for name, compose in LOOPS.items():
        synth.reseed(name)
        score = compose()
        made[name] = files.write_tune(name, score.mixed(), score.bars[-1].stop)
    return made


def make_voice() -> dict[str, list[Cut]]:
    # Imported here, so that effects and music can be made without the speech tools.
    from scripts.sounds.announcer import Announcer

    takes = Announcer().record()
    return {line: files.write_takes("voice", line, waves) for line, waves in takes.items()}


MAKERS = {"effects": make_effects, "music": make_music, "voice": make_voice}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="+", choices=MAKERS)
    for part in parser.parse_args().parts:
        made = MAKERS[part]()
        index = Index({}, {}, {})
        if INDEX.exists():
            index = msgspec.json.decode(INDEX.read_bytes(), type=Index)
        setattr(index, part, made)
        INDEX.write_bytes(msgspec.json.encode(index) + b"\n")
        print(f"{part}: {len(made)} files")


if __name__ == "__main__":
    main()

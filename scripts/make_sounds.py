"""Make the files in assets/sounds.

    pip install -e . numpy scipy soundfile
    python -m scripts.make_sounds effects music

The voice needs more tools, and downloads a speaking model and a listening one:

    pip install piper-tts praat-parselmouth torch transformers
    python -m scripts.make_sounds voice
"""

import argparse

import msgspec

from game.stage.audio.sound_bank import CUES, FOLDER, LINES, Cut, Index, Loop
from scripts.sounds import bar_effects, files, kitchen_effects, menu_effects, synth  # noqa: F401
from scripts.sounds.foley import EFFECTS

INDEX = FOLDER / "index.json"


def make_effects() -> dict[str, list[Cut]]:
    made = {}
    for cue in CUES:
        synth.reseed(cue)
        made[cue] = files.write_takes("effects", cue, EFFECTS[cue].takes())
    return made


def make_music() -> dict[str, Loop]:
    from scripts.sounds.tunes import LOOPS

    made = {}
    for name, compose in LOOPS.items():
        synth.reseed(name)
        made[name] = files.write_tune(name, compose().mixed())
    return made


def make_voice() -> dict[str, list[Cut]]:
    # Imported here, so that effects and music can be made without the speech tools.
    from scripts.sounds.announcer import Announcer

    takes = Announcer().record()
    return {line: files.write_takes("voice", line, [takes[line]]) for line in LINES}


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

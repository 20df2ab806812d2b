"""Draw consecutive frames of each thing that moves, side by side, to judge its motion.

python scripts/motion_strips.py OUT [--only blend_off] [--calm]
"""

import argparse
import importlib
import os
import pkgutil
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import strips
from tests.rig import Rig


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(strips.__path__)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", choices=names, help="one file of scripts/strips")
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else names:
        out = arguments.out / name
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home, Rig(Path(home), (1920, 1080)) as rig:
            rig.stage.settings.reduced_motion = arguments.calm
            importlib.import_module(f"{strips.__name__}.{name}").draw(rig, out)


if __name__ == "__main__":
    main()

# PyInstaller's recipe. scripts/build_exe.py runs it, with the icon's path as its one argument.

import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from game import __version__

ICON = sys.argv[1]

UNUSED_MODULES = """
    _bz2 _decimal _hashlib _lzma _ssl _uuid bz2 cffi lzma numpy pkg_resources pycparser pydoc
    PIL readline setuptools ssl tkinter unittest
""".split()

# Every desktop has its own. Ours would be loaded in their place, and a graphics driver that needs a
# newer libstdc++ than ours would then fail to start.
LEFT_TO_THE_SYSTEM = ("libstdc++.", "libgcc_s.", "libz.so", "api-ms-win-", "ucrtbase.")
# pygame's default font, which the game never draws with.
UNUSED_FILES = ("freesansbold.ttf",)


def without(prefixes, files):
    return [file for file in files if not Path(file[0]).name.lower().startswith(prefixes)]


found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(path), str("game/_data" / path.parent.relative_to(ROOT)))
        for folder in ("assets", "levels")
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".po"
        if not path.is_relative_to(ROOT / "assets" / "packaging")
    ]
    + [(str(ROOT / "game" / "phones" / "page"), "game/phones/page")]
    + [(str(path), str(path.relative_to(ROOT))) for path in ROOT.glob("game/*/assets")],
    # The registry imports each game by name, which PyInstaller cannot follow.
    hiddenimports=[
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in (ROOT / "game").rglob("*.py")
        if path.stem != "__main__"
    ]
    + ["_cffi_backend"],
    excludes=UNUSED_MODULES,
)
files = without(LEFT_TO_THE_SYSTEM, found.binaries) + without(UNUSED_FILES, found.datas)
code = PYZ(found.pure), found.scripts

if sys.platform == "win32":
    # pygame's DLLs are collected twice. With two SDLs, game/input/sdl.py would talk to the idle one.
    files = [file for file in files if not Path(file[0]).match("pygame/*.dll")]
    # One file, so that it also runs when double-clicked inside the zip.
    EXE(*code, files, name="blend-night", icon=ICON, console=False, upx=False)
elif sys.platform == "darwin":
    program = EXE(*code, name="blend-night", exclude_binaries=True, console=False)
    BUNDLE(
        COLLECT(program, files, name="blend-night"),
        name="Blend Night.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="game.blend-night",
        info_plist={"LSApplicationCategoryType": "public.app-category.board-games"},
    )
else:
    program = EXE(*code, name="blend-night", exclude_binaries=True)
    COLLECT(program, files, name="blend-night", strip=True)

"""Build the standalone game for this system into dist/, and test it. See docs/building.md."""

import argparse
import hashlib
import importlib.metadata
import importlib.util
import io
import os
import platform
import runpy
import shutil
import statistics
import struct
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "assets" / "packaging"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MOST_BYTES = 25_000_000
AWKWARD_FOLDER = "Spiele für Zoë 遊び"
SELF_TEST_SECONDS = 600
TITLE_FRAMES = 3
"""The backdrop comes first; by the third frame the menu is up and takes input."""
TIMED_STARTS = 5

_LICENSED_PACKAGES = (
    "cffi", "filelock", "ifaddr", "lz4", "msgspec", "platformdirs", "pymunk", "qrcode",
    "websockets", "pyinstaller",
)  # fmt: skip
_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


class BuildFailed(Exception):
    pass


def release_name() -> str:
    version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"blend-night-{version}-{SYSTEM}-{machine}"


def icon_png(side: int) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    file = io.BytesIO()
    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (side, side))
    pygame.image.save(drawn, file, "png")
    return file.getvalue()


def windows_icon() -> bytes:
    """An .ico is a table of sizes and offsets, followed by PNGs."""
    table, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    for side in _ICO_SIDES:
        png, offset = icon_png(side), 6 + 16 * len(_ICO_SIDES) + len(pictures)
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        pictures += png
    return table + pictures


def macos_icon() -> bytes:
    """An .icns is a tagged chunk that holds a tagged chunk for each PNG."""

    def chunk(tag: bytes, body: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(tag, icon_png(side)) for tag, side in _ICNS_SIDES.items()))


def freeze(work: Path, folder: Path) -> Path:
    """Put the program in `folder`. Returns its path from there."""
    icon = work / ("icon.icns" if SYSTEM == "macos" else "icon.ico")
    icon.write_bytes(macos_icon() if SYSTEM == "macos" else windows_icon())
    frozen = work / "frozen"
    options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={frozen}"]
    recipe = ROOT / "scripts" / "blend-night.spec"
    command = [sys.executable, "-m", "PyInstaller", *options, str(recipe), "--", str(icon)]
    if subprocess.run(command).returncode:
        raise BuildFailed("PyInstaller failed")
    if SYSTEM == "windows":
        frozen.rename(folder)
        return Path("blend-night.exe")
    if SYSTEM == "macos":
        folder.mkdir()
        (frozen / "Blend Night.app").rename(folder / "Blend Night.app")
        return Path("Blend Night.app/Contents/MacOS/blend-night")
    (frozen / "blend-night").rename(folder)
    shutil.copy(PACKAGING / "blend-night.desktop", folder)
    shutil.copy(PACKAGING / "add-to-menu.sh", folder)
    return Path("blend-night")


def python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if Path(folder, name).is_file():
                return Path(folder, name)
    raise BuildFailed(f"the Python in {sys.base_prefix} has no LICENSE.txt to ship")


def package_licence(name: str) -> Path:
    for file in importlib.metadata.files(name) or ():
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICENSE", "COPYING")):
            return Path(file.locate())
    raise BuildFailed(f"{name} was installed without its licence")


def add_papers(folder: Path) -> None:
    """Wheels that carry their licence supply it; the rest are kept in assets/packaging."""
    shutil.copy(PACKAGING / "README.txt", folder)
    shutil.copy(ROOT / "assets" / "icon.png", folder / "blend-night.png")
    shutil.copytree(PACKAGING / "licences", folder / "licences")
    licences = {name: package_licence(name) for name in _LICENSED_PACKAGES} | {
        "Python": python_licence(),
        "Baloo-2": ROOT / "assets" / "fonts" / "OFL.txt",
        "sounds": ROOT / "assets" / "sounds" / "CREDITS.md",
    }
    for name, source in licences.items():
        shutil.copy(source, folder / "licences" / f"{name}.txt")


def pack(folder: Path) -> Path:
    """A zip would lose the links and file modes that Linux and macOS need."""
    kind = "zip" if SYSTEM == "windows" else "gztar"
    archive = Path(
        shutil.make_archive(
            str(folder), kind, folder.parent, folder.name, owner="root", group="root"
        )
    )
    if (size := archive.stat().st_size) > MOST_BYTES:
        raise BuildFailed(f"{archive.name} has {size:,} bytes, and {MOST_BYTES:,} is the limit")
    return archive


def try_out(archive: Path, program: Path) -> float:
    """Self-test the archive as a player would unpack it. Returns the seconds to the title."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        place = Path(scratch, AWKWARD_FOLDER)
        shutil.unpack_archive(archive, place)
        # Nothing of the Python that made the build may be found by it.
        borrowed = ("PYTHON", "LD_LIBRARY_PATH", "DYLD_", "WINEPATH")
        bare = {name: value for name, value in os.environ.items() if not name.startswith(borrowed)}
        bare |= {"PATH": "", "BLEND_NIGHT_HOME": str(place / "data")}

        def run(*arguments: str, **more: str) -> str:
            done = subprocess.run(
                [place / program, *arguments],
                cwd=scratch,
                env=bare | more,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=SELF_TEST_SECONDS,
            )
            said = done.stdout.decode("ascii", errors="backslashreplace").strip()
            if done.returncode:
                raise BuildFailed(f"{' '.join(arguments)} exited with {done.returncode}:\n{said}")
            return said

        def start() -> float:
            began = time.perf_counter()
            unseen = SYSTEM == "linux" and not bare.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}
            run(f"--frames={TITLE_FRAMES}", **({"SDL_VIDEODRIVER": "dummy"} if unseen else {}))
            return time.perf_counter() - began

        print(run("self-test", "--phones=127.0.0.1:0"), flush=True)
        return statistics.median(start() for _ in range(TIMED_STARTS))


def publish(archive: Path, dist: Path) -> Path:
    """The checksum is in the form that `sha256sum -c` reads."""
    dist.mkdir(parents=True, exist_ok=True)
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    (dist / f"{archive.name}.sha256").write_bytes(line.encode())
    return Path(shutil.copy(archive, dist))


def build() -> None:
    if importlib.util.find_spec("PyInstaller") is None:
        raise BuildFailed('PyInstaller is missing: pip install -c constraints.txt -e ".[build]"')
    if SYSTEM == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise BuildFailed("objdump and strip are missing: install binutils")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        folder = Path(work, release_name())
        print(f"Building {folder.name}", flush=True)
        program = freeze(Path(work), folder)
        add_papers(folder)
        archive = pack(folder)
        seconds = try_out(archive, folder.name / program)
        published = publish(archive, ROOT / "dist")
    print(f"dist/{published.name}: {published.stat().st_size / 1e6:.1f} MB")
    print(f"Title screen opened and closed in {seconds:.2f} s (median of {TIMED_STARTS})")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        build()
    except (BuildFailed, OSError, subprocess.TimeoutExpired) as fault:
        sys.exit(f"build failed: {fault}")

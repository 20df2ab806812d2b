#!/usr/bin/env bash
# The Windows release, built on Linux through Wine and then self-tested in a second, new Wine
# prefix. Needs wine, micromamba, python3 with pip, and a display. See docs/building.md.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$(realpath -m "${BLEND_NIGHT_TOOLS:-build/tools}")
python=$tools/windows
: "${DISPLAY:?Wine needs a display; with none, put xvfb-run before this command}"
# Wine would stop to offer Mono and Gecko, and wait in its debugger after a crash.
export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe="
export SDL_AUDIODRIVER=${SDL_AUDIODRIVER:-dummy}

# Python cannot start under Wine unless its three streams are pipes or a terminal.
windows() { true | wine "$@" 2>&1 | cat; }
use_prefix() {
    export WINEPREFIX=$1
    [ -d "$WINEPREFIX" ] || windows winecfg -v win10
}

if [ ! -f "$python/python.exe" ]; then
    micromamba create -qy -p "$python" --platform win-64 -c conda-forge python=3.11
fi
# This pip runs on Linux, so what PyInstaller needs only on Windows is named outright.
pins=$(grep -E '^(pefile|pywin32-ctypes)==' constraints.txt | cut -d' ' -f1)
needs=$(python3 -c "import tomllib
print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'])")
# shellcheck disable=SC2086
python3 -m pip install -q --upgrade --target "$python/Lib/site-packages" --no-compile \
    --root-user-action=ignore \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: -c constraints.txt \
    $needs pyinstaller $pins

use_prefix "$tools/wine"
WINEPATH="Z:$python;Z:$python/Library/bin" windows "$python/python.exe" scripts/build_exe.py

scratch=$(mktemp -d)
trap 'wineserver -w; rm -rf "$scratch"' EXIT
use_prefix "$scratch/wine"
name=blend-night-$(python3 -c "import game; print(game.__version__)")-windows-x86_64
python3 -m zipfile -e "dist/$name.zip" "$scratch"
windows "$scratch/$name/blend-night.exe" self-test

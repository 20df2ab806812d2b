#!/usr/bin/env bash
# The Linux release: built with conda-forge's Python, which needs only an old glibc, and then
# checked on glibc 2.28. Needs micromamba and binutils. See docs/building.md.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$(realpath -m "${BLEND_NIGHT_TOOLS:-build/tools}")
python=$tools/linux/bin/python

[ -x "$python" ] || micromamba create -qy -p "$tools/linux" -c conda-forge python=3.11 pip
"$python" -m pip install -q --root-user-action=ignore -c constraints.txt ".[build]"
"$python" -m pip uninstall -qy --root-user-action=ignore blend-night
"$python" scripts/build_exe.py

version=$("$python" -c "import game; print(game.__version__)")
scripts/check_glibc.sh "dist/blend-night-$version-linux-x86_64.tar.gz"

#!/usr/bin/env bash
# Self-test a Linux archive in a root that holds only glibc 2.28, GCC 7's C++ runtime, zlib and
# X11's client libraries: no Python and no shell. Needs micromamba, and root or user namespaces.
set -euo pipefail
archive=${1:?usage: check_glibc.sh ARCHIVE}
tools=$(realpath -m "${BLEND_NIGHT_TOOLS:-$(dirname "$0")/../build/tools}")

fetch() {
    local into=$tools/$1
    shift
    [ -d "$into/conda-meta" ] || micromamba create -qy -p "$into" -c conda-forge "$@"
}
fetch glibc sysroot_linux-64=2.28
fetch old-runtime libstdcxx-ng=7.5 libgcc-ng=7.5
fetch desktop libzlib xorg-libx11 xorg-libxext

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir "$root"/{game,lib64,tmp}
cp -a "$tools"/glibc/*/sysroot/lib64/*.so* "$root/lib64"
cp -L "$tools"/old-runtime/lib/{libstdc++.so.6,libgcc_s.so.1} "$root/lib64"
cp -a "$tools"/desktop/lib/lib{z,X11,Xext,Xau,Xdmcp,xcb}.so* "$root/lib64"
tar -xf "$archive" -C "$root/game" --strip-components=1
[ ! -f "${XAUTHORITY:-}" ] || cp "$XAUTHORITY" "$root/tmp/.Xauthority"

inside() {
    env -i HOME=/tmp ${DISPLAY:+"DISPLAY=$DISPLAY"} \
        "$(command -v unshare)" --map-root-user --root="$root" "$@"
}
inside /lib64/libc.so.6 | grep 'version 2\.28'
inside /game/blend-night self-test

#!/bin/sh
# Puts the Blend Night in this folder into your applications menu. Run it again if the folder moves.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/blend-night.desktop
icons=$data/icons/hicolor/256x256/apps

# A desktop entry escapes a command twice: once as a quoted argument, then as a string.
program=$(printf '%s' "$here/blend-night" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')

mkdir -p "$data/applications" "$icons"
cp "$here/blend-night.png" "$icons/"
grep -v '^Exec=' "$here/blend-night.desktop" >"$entry"
# Through sh, because GLib looks for the first word before it turns %% back into %.
# shellcheck disable=SC2016
printf 'Exec=sh -c %s "%s"\n' '"exec \\"\\$0\\""' "$program" >>"$entry"
echo "Blend Night is in the menu. To take it out, delete $entry"

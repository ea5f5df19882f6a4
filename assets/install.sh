#!/bin/sh
# Optional: puts Chess Tutor in the menu and on the PATH, for this user or under the folder that is named.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$HOME/.local}/bin"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cp "$here/chess-tutor" "$prefix/bin/"
cp -R "$here/share" "$prefix/"
# A desktop's PATH may lack the folder.
{
    grep -v '^Exec=' "$here/share/applications/chess-tutor.desktop"
    printf 'Exec="%s/bin/chess-tutor"\n' "$prefix"
} >"$prefix/share/applications/chess-tutor.desktop"
echo "Chess Tutor is installed in $prefix"

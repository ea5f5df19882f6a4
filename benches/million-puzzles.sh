#!/usr/bin/env bash
# Streams a million rows through `import`, with the one wanted puzzle last, and prints the time and the peak memory.
# usage: million-puzzles.sh BINARY
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
awk 'BEGIN {
    row = "%06d,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 31,a7a6 d1d8,%d,75,90,1000,backRankMate endgame mate %s oneMove,https://example.org/abcdefgh/black#62,Some_Opening\n"
    print "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
    for (n = 1; n <= 1000000; n++) printf row, n, 400 + n % 2400, n < 1000000 ? "short" : "mateIn1"
}' >"$folder/puzzles.csv"
/usr/bin/time -f '%e s, %M KB' "$1" import "$folder/puzzles.csv" --theme mateIn1 --rating 400- -o "$folder/out.ron"

#!/usr/bin/env bash
# Measures the CPU that an untouched window uses, and that it is not blank afterwards.
# Usage: xvfb-run -s '-screen 0 1280x800x24' benches/idle-window.sh target/debug/chess-tutor
set -euo pipefail
seconds=30
data=$(mktemp -d)
"$1" --data-dir "$data" 2>/dev/null &
pid=$!
trap 'kill $pid; rm -r "$data"' EXIT

ticks() { awk '{ print $14 + $15 }' "/proc/$pid/stat"; }
measure() {
    sleep 5
    local before; before=$(ticks)
    sleep $seconds
    local percent; percent=$(awk "BEGIN { print 100 * ($(ticks) - $before) / $(getconf CLK_TCK) / $seconds }")
    echo "$1: $percent% of a core over $seconds s, $(import -window root -format %k info:) colours on screen"
}

sleep 5
xdotool search --name 'Chess Tutor' windowfocus mousemove 300 300
measure "lesson"
xdotool mousemove 280 30 click 1
measure "course map"

#!/usr/bin/env python3
"""Measures the real window: start-up and memory beside GNOME Chess, idle CPU on each screen, a frame of dragging,
memory after resizing, and the cost of a review.

usage: xvfb-run -s '-screen 0 1280x800x24' benches/window.py BINARY
It needs xdotool, gnome-chess and python-chess. With --quick after BINARY, it leaves out the idle screens.
"""
import contextlib
import ctypes
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn

RUNS = 21
IDLE_SECONDS = 10
TABS = {"course": 255, "practise": 365, "play": 455, "progress": 540, "teach": 630, "rules": 1075, "settings": 1190}
TEACHING = {"class plan": "175 272", "all classes": "865 272", "worksheets": "1040 390", "report": "640 520", "tournament": "1040 520", "editor": "1040 650"}
OPENED = {"lesson": ["open", "castling"], "drill": ["open", "practise/forks"], "set-up": ["open", "pawn/race"], "game": ["open", "path-first-game"], "presenting": ["present", "rook"]}

binary = os.path.abspath(sys.argv[1])
x11 = ctypes.CDLL("libX11.so.6")
for function in (x11.XOpenDisplay, x11.XGetImage):
    function.restype = ctypes.c_void_p
x11.XGetPixel.restype = x11.XDefaultRootWindow.restype = ctypes.c_ulong
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def colours() -> int:
    """On a diagonal of the corner where both programs open. A blank window has one."""
    root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
    image = ctypes.c_void_p(x11.XGetImage(display, root, 20, 120, 400, 400, ctypes.c_ulong(0xFFFFFF), 2))
    found = {x11.XGetPixel(image, step, step * 3 // 4) for step in range(400)}
    x11.XDestroyImage(image)
    return len(found)


@contextlib.contextmanager
def running(command: list[str], home: str, **more: str) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
    """Gives the process once it has painted, and the seconds that took."""
    environment = {**os.environ, "HOME": home, "CHESS_TUTOR_DATA": tempfile.mkdtemp(dir=home), **more}
    start = time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            while colours() < 3:
                assert process.poll() is None and time.monotonic() < start + 60, f"{command} painted nothing"
                time.sleep(0.005)
            yield process, time.monotonic() - start
        finally:
            process.kill()
    while colours() > 1:
        time.sleep(0.05)


def xdotool(script: str) -> None:
    subprocess.run(["xdotool", *script.split()], check=True)


def megabytes_of(process: subprocess.Popen[bytes]) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]) / 1024


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().rsplit(")")[1].split()[11:13])) / os.sysconf("SC_CLK_TCK")


def settle(process: subprocess.Popen[bytes]) -> None:
    """Until a demonstration has played, or work is done."""
    for _ in range(300):
        before = cpu_seconds(process)
        time.sleep(1)
        if cpu_seconds(process) - before < 0.03:
            break


def long_game() -> str:
    """Of 500 moves. It captures and moves pawns only when the fifty-move rule is near, so that the board stays full."""
    board, dice = chess.Board(), random.Random(1)
    while board.ply() < 1000:
        moves = list(board.legal_moves)
        board.push(dice.choice([it for it in moves if board.is_zeroing(it) == (board.halfmove_clock > 30)] or moves))
        if board.is_game_over():
            board.pop()
    return str(chess.pgn.Game.from_board(board))


def idle(name: str, process: subprocess.Popen[bytes]) -> None:
    time.sleep(1)
    settle(process)
    before = cpu_seconds(process)
    time.sleep(IDLE_SECONDS)
    print(f"idle, {name}: {100 * (cpu_seconds(process) - before) / IDLE_SECONDS:.1f}% of a core, {colours()} colours")


with tempfile.TemporaryDirectory() as home:
    programs = {"chess-tutor": [binary], "gnome-chess": ["/usr/games/gnome-chess"]}
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    for _run in range(RUNS + 1):
        for name, command in programs.items():
            with running(command, home) as (process, seconds):
                time.sleep(2)
                results[name].append((seconds, megabytes_of(process)))
    for name, (first, *runs) in results.items():  # The first run fills the caches.
        seconds, megabytes = map(statistics.median, zip(*runs))
        print(f"{name}: painted in {seconds:.2f} s ({first[0]:.2f} s the first time), {megabytes:.0f} MB resident")

    with running([binary, "open", "opening-plan/centre-pawn"], home, CHESS_TUTOR_STOPWATCH="1") as (process, _):
        assert process.stdout
        xdotool("sleep 2 mousemove 410 630 mousedown 1 sleep 1")
        os.read(process.stdout.fileno(), 1 << 16)
        xdotool(" ".join(f"mousemove {100 + step * 7 % 560} {600 - step * 3 % 450} sleep 0.02" for step in range(400)))
        frames = sorted(map(int, os.read(process.stdout.fileno(), 1 << 16).split()))
        xdotool("mouseup 1")
        print(f"dragging, {len(frames)} frames: our systems take {frames[len(frames) // 2]} µs, and {frames[len(frames) * 99 // 100]} µs at 99%")

    with running([binary, "open", "castling"], home) as (process, _):
        settle(process)
        at_first = megabytes_of(process)
        for step in range(80):
            xdotool(f"search --name Chess.Tutor windowsize {1280 - 7 * step} {800 - 3 * step} sleep 0.15")
        xdotool("search --name Chess.Tutor windowsize 1280 800 sleep 1")
        settle(process)
        print(f"80 resizes add {megabytes_of(process) - at_first:.0f} MB")

    game = Path(home, "long.pgn")
    game.write_text(long_game())
    children = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([binary, "review", str(game)], check=True, stdout=subprocess.DEVNULL)
    by_command = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - children
    with running([binary, "open", str(game)], home) as (process, _):
        settle(process)
        print(f"a review of 500 moves: {by_command:.1f} s of CPU by command, {cpu_seconds(process):.1f} s in the window with its start")

    if "--quick" not in sys.argv:
        with running([binary, "open", "welcome"], home) as (process, _):
            xdotool("search --name Chess.Tutor windowfocus")
            for name, x in TABS.items():
                xdotool(f"mousemove {x} 30 sleep 0.2 click 1")
                idle(name, process)
            for name, clicks in {name: f"630 30,{place}" for name, place in TEACHING.items()}.items():
                xdotool(" ".join(f"mousemove {place} sleep 0.2 click 1 sleep 0.5" for place in clicks.split(",")))
                idle(name, process)
        for name, arguments in OPENED.items():
            with running([binary, *arguments], home) as (process, _):
                idle(name, process)

#!/usr/bin/env python3
"""Times the program under a cap of 1 GB: on inputs past each limit, and on inputs of the usual size and ten times that.

usage: benches/sizes.py BINARY
It needs GNU time.
"""
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

GAME = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 7. Nc3 Nxe4 8. O-O Bxc3 9. d5 Bf6 10. Re1 Ne7 11. Rxe4 d6 *\n\n"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
PUZZLE = "{},6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 31,a7a6 d1d8,900,75,90,1000,backRankMate endgame mate {} oneMove,https://example.org/abcdefgh/black#62,Some_Opening\n"
PROFILE = "profiles/learner-1-b3485b34527ccc99.jsonl"
binary = os.path.abspath(sys.argv[1])


def lesson(name: str, count: int, more: str = "") -> str:
    step = 'Step(id: "s{}", say: "Mate.", board: Pieces(white: "Kf6 Ra1", black: "Kh8"), task: Play(goal: Checkmate, within: 2)),\n'
    return f'Lesson(version: 1, id: "{name}", title: "T", steps: [{"".join(map(step.format, range(count)))}{more}])'


def history(entries: int) -> str:
    def entry(n: int) -> str:
        return json.dumps({"id": f"{n:x}", "time": 1700000000 + 600 * n, "step": f"drill:castling/{n}", "skill": "castling", "outcome": "solved", "stars": "three"})
    return '{"version":1,"profile":"Learner 1"}\n' + "".join(entry(n) + "\n" for n in range(entries))


def run(name: str, files: dict[str, str | int], arguments: str, typed: str = "") -> None:
    """A number in place of a file's text is the size of a file of zeros."""
    with tempfile.TemporaryDirectory() as folder:
        for file, text in files.items():
            path = Path(folder, file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text if isinstance(text, str) else "")
            if isinstance(text, int):
                os.truncate(path, text)
        cap = lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        command = ["/usr/bin/time", "-qf", "%e %M", binary, "--lang", "en", "--data-dir", ".", *arguments.split()]
        ran = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, preexec_fn=cap, check=False)
        *said, figures = ran.stderr.splitlines()
        seconds, kilobytes = figures.split()
        first = next(iter(said + ran.stdout.splitlines()), "")
        print(f"{name:32} {seconds:>5} s {int(kilobytes) // 1024:>4} MB  status {ran.returncode}  {first[:90]}")


run("lesson of 4 GB", {"a.ron": 4 << 30}, "check a.ron")
run("lesson nested deeply", {"a.ron": lesson("a", 1, "[" * 900_000)}, "check a.ron")
run("lesson folders nested deeply", {"f/" * 20 + "a.ron": lesson("a", 1)}, "check f")
run("step with too many moves", {"a.ron": lesson("a", 1, f'Step(id: "x", say: "x", board: Start, moves: "{SHUFFLE * 100_000}")')}, "check a.ron")
run("PGN of 4 GB", {"a.pgn": 4 << 30}, "games a.pgn")
run("PGN of too many games", {"a.pgn": "*\n" * 30_000_000}, "games a.pgn")
run("game with too many moves", {"a.pgn": SHUFFLE * 20_000}, "games a.pgn")
run("game with too many tokens", {"a.pgn": SHUFFLE * 1_000_000}, "games a.pgn")
run("game nested deeply", {"a.pgn": "1. e4 " + "(1. d4 " * 30_000 + ")" * 30_000}, "games a.pgn")
run("game with too many tags", {"a.pgn": "".join(f'[T{n} "x"]\n' for n in range(200_000)) + GAME}, "games a.pgn")
run("tag that is too long", {"a.pgn": f'[Event "{"x" * 20_000_000}"]\n' + GAME}, "games a.pgn")
run("puzzle row that is too long", {"a.csv": HEADER + "x" * 60_000_000}, "import a.csv -o o.ron")
run("progress of 4 GB", {PROFILE: 4 << 30}, "text welcome")
run("progress of damaged lines", {PROFILE: "x\n" * 5_000_000}, "text welcome")
run("report on a file of 4 GB", {"a.jsonl": 4 << 30}, "report a.jsonl")
run("question that is too long", {}, "explain --batch", "[" * 50_000_000)
print()
for scale in (1, 10):
    run(f"check, {300 * scale} exercises", {f"l/{n}.ron": lesson(f"a{n}", 30) for n in range(10 * scale)}, "check l")
    run(f"games, {1000 * scale} games", {"a.pgn": GAME * 1000 * scale}, "games a.pgn")
    run(f"import, {1000 * scale} games", {"a.pgn": GAME * 1000 * scale}, "import a.pgn -o out")
    run(f"20 answers, {20_000 * scale} entries", {PROFILE: history(20_000 * scale)}, "text welcome", "d2f4\n" * 20)
    rows = "".join(PUZZLE.format(n, "short") for n in range(100_000 * scale)) + PUZZLE.format("last", "mateIn1")
    run(f"import, {100_000 * scale} puzzle rows", {"a.csv": HEADER + rows}, "import a.csv --theme mateIn1 --rating 400- -o o.ron")

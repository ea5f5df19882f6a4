#!/usr/bin/env python3
"""Plays the opponent's levels against each other, a naive player and Stockfish, with python-chess as referee.

usage: ladder.py BINARY [GAMES] [MATCH...]    a match is such as 3:2, 1:naive or 6:stockfish
"""
import contextlib
import random
import shutil
import sys
import time
from collections.abc import Callable

import chess
import chess.engine

MATCHES = ["1:naive", "2:1", "3:2", "4:3", "5:4", "6:5", "6:stockfish"]
Player = Callable[[chess.Board], chess.Move]


def naive(rng: random.Random) -> Player:
    """Mates in one, takes what cannot be taken back, and otherwise moves at random."""
    def choose(board: chess.Board) -> chess.Move:
        def merit(move: chess.Move) -> tuple[bool, int, float]:
            victim = board.piece_type_at(move.to_square) or 0
            board.push(move)
            is_free = not any(board.generate_legal_moves(to_mask=chess.BB_SQUARES[move.to_square]))
            is_mate = board.is_checkmate()
            board.pop()
            return is_mate, victim * is_free, rng.random()
        return max(board.legal_moves, key=merit)
    return choose


def player(name: str, binary: str, seed: int, engines: contextlib.ExitStack) -> Player:
    if name == "naive":
        return naive(random.Random(seed))
    if name == "stockfish":
        engine = chess.engine.SimpleEngine.popen_uci(shutil.which("stockfish") or "/usr/games/stockfish")
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": 1350})
        limit = chess.engine.Limit(time=0.1)
    else:
        engine = chess.engine.SimpleEngine.popen_uci([binary, "uci", "--level", name, "--seed", str(seed)])
        limit = chess.engine.Limit(time=60)
    engines.enter_context(engine)

    def choose(board: chess.Board) -> chess.Move:
        move = engine.play(board, limit).move
        assert move is not None, f"{name} gave no move"
        return move
    return choose


def match(names: list[str], binary: str, games: int) -> None:
    results, slowest = {"won": 0, "drawn": 0, "lost": 0}, 0.0
    with contextlib.ExitStack() as engines:
        first, second = (player(name, binary, seed, engines) for seed, name in enumerate(names))
        for game in range(games):
            board, colour = chess.Board(), game % 2 == 0
            while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
                start, is_first = time.perf_counter(), board.turn == colour
                board.push((first if is_first else second)(board))
                slowest = max(slowest, (time.perf_counter() - start) * is_first)
            results["drawn" if not board.is_checkmate() else "lost" if board.turn == colour else "won"] += 1
    score = (results["won"] + results["drawn"] / 2) / games
    print(" against ".join(names), f"{score:.1%}", results, f"slowest move {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for names in sys.argv[3:] or MATCHES:
        match(names.split(":"), sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 100)

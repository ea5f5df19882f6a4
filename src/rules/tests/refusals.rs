use super::*;
use Reason::*;

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[track_caller]
fn refuses(fen: &str, moves: &str, attempt: &str, reason: Reason, words: &str) {
    let illegal = read_move(&game(fen, moves), attempt).unwrap_err();
    let text = say(&illegal.message());
    assert_eq!(illegal.reason(), reason, "{text}");
    assert!(text.contains(words), "{text}");
    assert!(!say(&illegal.message().title()).is_empty());
}

#[test]
fn pieces_keep_to_their_shapes() {
    refuses("", "", "e4e5", NoPiece, "no piece on e4");
    refuses("", "", "e7e5", NotYourTurn, "It is White's turn");
    refuses("", "", "g1g3", WrongShape, "L shape");
    refuses("", "", "e2e2", WrongShape, "pawn on e2");
    refuses("", "", "a1a8", PathBlocked, "white pawn on a2");
    refuses("", "e4", "a8a1", PathBlocked, "black pawn on a7");
    refuses("", "", "g1e2", OwnPiece, "own pawn is on e2");
}

#[test]
fn pawns_have_reasons_of_their_own() {
    refuses("", "e4 e5", "e4e3", PawnBackward, "only go forward");
    refuses("", "e4 e5", "e4e5", PawnBlocked, "black pawn on e5");
    refuses("", "Nf3 e5", "f2f4", PawnBlocked, "white knight on f3");
    refuses("", "e3 a6", "e3e5", PawnDoubleStep, "starting square");
    refuses("", "", "e2d3", PawnNothingToCapture, "nothing to capture on d3");
    refuses("8/4P3/8/8/8/8/8/8", "", "e8", PromotionPieceNeeded, "must become");
    refuses("8/4P3/8/8/8/8/8/8", "", "e8=K", PromotionPieceInvalid, "can't become a king");
    refuses("8/4P3/8/8/8/8/8/8", "", "e8=P", PromotionPieceInvalid, "can't stay a pawn");
    refuses("", "", "e2e4q", PromotionPieceInvalid, "far side");
}

#[test]
fn en_passant_is_explained_from_the_history() {
    refuses("", "e4 a6 e5 d5 h3 h6", "exd6", EnPassantTooLate, "its two steps earlier");
    refuses("", "e4 d6 e5 d5", "exd6", EnPassantNotAllowed, "came from d6");
    refuses("8/8/8/3pP3/8/8/8/8", "", "exd6", EnPassantNotAllowed, "has not just taken two steps");
    refuses("8/8/8/8/3pP3/8/8/8", "", "exd5", EnPassantNotAllowed, "nothing on d5");
    refuses("8/3r4/8/4P3/8/8/8/8 b", "Rd5", "exd6", PawnNothingToCapture, "Only a pawn");
    refuses("7k/3p4/8/K3P2r/8/8/8/8 b", "d5", "exd6", Pinned, "both pawns");
    refuses("4r2k/3p4/8/4P3/8/8/8/4K3 b", "d5", "exd6", Pinned, "pawn on e5 is pinned");
}

#[test]
fn the_king_stays_safe() {
    refuses("5r1k/8/8/8/8/8/8/4K3", "", "Kf1", KingIntoCheck, "rook on f8 attacks f1");
    refuses("7k/8/8/8/8/8/8/r3K3", "", "Kf1", KingIntoCheck, "would still attack");
    refuses("8/8/8/8/8/4k3/8/4K3", "", "Ke2", KingIntoCheck, "between the two kings");
    refuses("5r1k/8/8/8/8/8/5n2/4K3", "", "Kxf2", KingIntoCheck, "knight on f2 is protected");
    refuses("4k3/8/8/4n3/8/8/2K5/4R3", "", "Kd3", KingIntoCheck, "counts even though");
    refuses("4r2k/8/8/8/8/8/4N3/4K3", "", "Nc3", Pinned, "rook on e8");
    refuses("4r2k/8/8/8/8/8/P7/4K3", "", "a3", StillInCheck, "king on e1");
    refuses("4r2k/8/8/8/8/5n2/6P1/4K3", "", "gxf3", StillInCheck, "double check");
    refuses("7k/r2P1K2/8/8/8/8/8/8", "", "d8", Pinned, "rook on a7");
}

#[test]
fn castling_names_the_condition_that_fails() {
    refuses(CASTLES, "Ra2 Ra7 Ke2 Ra8 Ke1 Ra7", "O-O", CastleKingMoved, "already moved, to e2");
    refuses(CASTLES, "Ke2 Ra7", "O-O", CastleKingMoved, "already moved, to e2");
    refuses(
        CASTLES,
        "Ra2 Rh7 Ra1 Rh8 Ra2",
        "O-O",
        CastleRookMoved,
        "h8 rook has already moved, to h",
    );
    refuses(CASTLES, "Rh2 Ra7", "O-O", CastleRookMoved, "h1 rook");
    refuses(
        "r3k3/8/8/8/8/8/1B6/4K3 w q",
        "Bd4 Rb8 Ba7 Ra8 Bb8 Kd7",
        "O-O",
        CastleNoRook,
        "rook on h1",
    );
    refuses("4k2r/8/8/8/8/8/1B5P/4K3 w k", "Bxh8", "O-O", CastleNoRook, "was captured");
    refuses("4k3/8/8/8/8/8/8/4K2R w -", "", "O-O", CastleRightLost, "moved earlier");
    refuses("4k3/8/8/8/8/8/8/3K3R", "", "O-O", CastleKingMoved, "king is on d1");
    refuses("4k3/8/8/8/8/8/8/RN2K3 w Q", "", "O-O-O", CastleBlocked, "knight on b1");
    refuses("4r1k1/8/8/8/8/8/8/4K2R w K", "", "O-O", CastleOutOfCheck, "rook on e8");
    refuses("7k/8/b7/8/8/8/7P/4K2R w K", "", "O-O", CastleThroughCheck, "cross f1");
    refuses("7k/b7/8/8/8/8/7P/4K2R w K", "", "O-O", CastleIntoCheck, "land on g1");
    refuses(CASTLES, "", "e1b1", WrongShape, "to c1");
}

#[test]
fn castling_is_allowed_in_the_look_alikes() {
    let castles = |fen, moves, text| read_move(&game(fen, moves), text).is_ok();
    assert!(castles("4k2r/8/8/8/8/8/8/4K2R w K", "", "O-O"), "the rook is attacked");
    assert!(castles("1r2k3/8/8/8/8/8/8/R3K3 w Q", "", "O-O-O"), "b1 is attacked");
    assert!(castles("r6k/8/8/8/8/8/7P/3BK2R b K", "Re8 Be2 Ra8", "O-O"), "an earlier check");
}

#[test]
fn illegal_san_blames_the_piece_most_likely_meant() {
    refuses("", "", "Nf4", WrongShape, "knight on g1");
    refuses("", "", "Bc4", PathBlocked, "pawn on e2");
    refuses("8/8/8/8/8/8/8/R7", "", "Nf3", NoPiece, "no knight");
    refuses("", "", "Ncf3", NoPiece, "c-file");
    refuses("", "", "N2f3", NoPiece, "rank 2");
    refuses("", "", "Nf1e3", NoPiece, "no knight on f1");
    refuses("", "d4 d5 Nf3 Nf6", "Nd2", Ambiguous, "b1 and f3");
}

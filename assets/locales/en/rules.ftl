### Pieces, moves, refusals and results.

## Moves

move-plain = The { color } { role } moves from { $from } to { $to }.
move-capture = { CAPITAL($piece) } captures { $victim }.
move-en-passant = { CAPITAL($piece) } captures { $victim } en passant (“in passing”), and lands on { $to }.
move-castle = { side } castles { wing }: the king goes to { $to }, and the rook hops over him to { $rook }.
move-promotion = It is promoted to a { role }.

## Refusals. Each explains the words it uses, since a learner may meet it before its lesson.

no-piece = There is no piece on { $square }. Start from a square where one of your pieces stands.
    .title = That square is empty
no-such-piece = You have no { role } on the board.
    .title = There is no such piece
no-piece-on-file = You have no { role } on the { $file }-file.
    .title = { no-such-piece.title }
no-piece-on-rank = You have no { role } on rank { $rank }.
    .title = { no-such-piece.title }
no-piece-on-square = You have no { role } on { $square }.
    .title = { no-such-piece.title }
not-your-turn = It is { side }'s turn, so { $piece } has to wait. Choose a { color } piece.
    .title = That piece belongs to { other-side }
wrong-shape = { $role ->
        [rook] The rook on { $square } moves only in straight lines: up, down, left or right.
        [bishop] The bishop on { $square } moves only along diagonals, the slanting lines of one colour.
        [queen] The queen on { $square } moves along one straight line or one diagonal. She can't turn a corner.
        [knight] The knight on { $square } jumps in an L shape: two squares one way, then one to the side.
        [pawn] The pawn on { $square } steps one square straight forward, or two from its starting square. It captures one square diagonally forward.
       *[king] The king on { $square } moves just one square, in any direction.
    }
    .title = A { role } doesn't move that way
path-blocked = { CAPITAL($blocker) } is in the way. A { role } can't jump over other pieces.
    .title = The way is blocked
own-piece = Your own { role } is on { $square }. Two pieces can't share a square, and you never capture your own.
    .title = That square is taken
pawn-backward = The pawn on { $square } can only go forward, towards the other player's side of the board.
    .title = Pawns never go back
pawn-blocked = { CAPITAL($blocker) } is in the way. A pawn can't jump, and it can't capture straight ahead.
    .title = The pawn is blocked
pawn-double-step = A pawn may take two steps only from its starting square. The pawn on { $square } has left it, so it takes one step at a time.
    .title = Only one step now
pawn-nothing-to-capture = A pawn moves diagonally only when it captures, and there is nothing to capture on { $square }.
    .title = Nothing to capture there
en-passant-only-pawns = There is nothing to capture on { $square }. Only a pawn can be captured as it passes (“en passant”), so { $piece } is safe from that.
    .title = { pawn-nothing-to-capture.title }
en-passant-too-late = { CAPITAL($pawn) } took its two steps earlier. Capturing it as it passes (“en passant”) is allowed only on the very next move.
    .title = Too late for en passant
en-passant-wrong-rank = There is nothing on { $square }, and { $pawn } is beside you. A pawn beside you can be captured (“en passant”) only when it has just got there with two steps from its starting square.
    .title = { pawn-nothing-to-capture.title }
en-passant-single-step = { CAPITAL($pawn) } came from { $from }, just one step. Capturing a pawn as it passes (“en passant”) works only straight after it takes two steps at once.
    .title = No en passant after one step
en-passant-no-double-step = { CAPITAL($pawn) } is beside you, but it has not just taken two steps at once. Only then could you capture it as it passes (“en passant”).
    .title = { pawn-nothing-to-capture.title }
en-passant-uncovers = En passant would take both pawns off their squares, and then { $attacker } would attack your king on { $king }.
    .title = { pinned.title }
promotion-needed = A pawn that reaches { $square } must become a queen, rook, bishop or knight. Choose one.
    .title = Choose a new piece
promotion-invalid = The pawn that reaches { $square } can't { $role ->
        [pawn] stay a pawn
       *[other] become a { role }
    }. Choose a queen, rook, bishop or knight.
    .title = Choose another piece
nothing-to-promote = Only a pawn that reaches the far side becomes a new piece, and this move to { $square } is not that.
    .title = No new piece this time
king-into-check = { CAPITAL($attacker) } attacks { $square }. A king may never step onto a square that is attacked.
    .title = That square isn't safe for your king
king-still-attacked = If your king went to { $square }, { $attacker } would still attack him. He needs a square that nothing attacks.
    .title = { still-in-check.title }
king-into-pinned-attacker = { CAPITAL($attacker) } attacks { $square }. That counts even though it has to stay in front of its own king.
    .title = { king-into-check.title }
king-next-to-king = On { $square } your king would be next to { $attacker }. There must always be a square between the two kings.
    .title = Kings can't stand side by side
king-takes-protected = { CAPITAL($victim) } is protected: { $attacker } would attack your king there. A king may never step into danger.
    .title = That piece is protected
pinned = Your { role } on { $square } is pinned: it shields your king on { $king }. After that move, { $attacker } would attack him.
    .title = That would uncover your king
still-in-check = { CAPITAL($attacker) } would still attack your king on { $king }. You must get him out of check first.
    .title = Your king would still be in check
still-in-double-check = Two pieces attack your king on { $king }. After that move, { $attacker } would still attack him. Only a king move escapes a double check.
    .title = { still-in-check.title }
castle-too-far = The king on { $king } moves just one square. Even in the special move called castling he goes only two, to { $to }.
    .title = That is too far for a king
castle-king-moved = Your king has already moved, to { $to }. Castling, his special move of two squares, is only for a king who has never moved, so from { $king } he steps one square.
    .title = Your king has already moved
castle-king-away = Your king is on { $king }, away from his starting square. Only a king who has never moved can castle.
    .title = { castle-king-moved.title }
castle-rook-moved = Your { $corner } rook has already moved, to { $to }. You can castle only with a rook that has never moved, even if it goes back.
    .title = That rook has already moved
castle-rook-captured = Your rook on { $corner } was captured, so you can't castle on that side.
    .title = That rook is gone
castle-no-rook = A king moves one square at a time. He goes two only in a special move called castling, and that needs your rook on { $corner }.
    .title = Two squares is too far here
castle-right-lost = Your king on { $king } or your rook on { $corner } moved earlier in this game, so you can't castle on that side any more.
    .title = You can't castle on that side
castle-blocked = { CAPITAL($blocker) } is in the way. For castling, the king's special move of two squares, every square between him and the rook must be empty.
    .title = You can't castle past a piece
castle-out-of-check = { CAPITAL($attacker) } is attacking your king on { $square }. Castling is never a way out of check.
    .title = You can't castle out of check
castle-through-check = Your king would cross { $square }, and { $attacker } attacks that square.
    .title = You can't castle through check
castle-into-check = Your king would land on { $square }, and { $attacker } attacks that square.
    .title = You can't castle into check
ambiguous = Your { role }s on { $squares } can each go to { $to }. Say where it starts, like { $example }.
    .title = Which { role }?
unreadable = “{ $text }” doesn't look like a move. Type where the piece starts and where it lands, like e2e4, or a move such as Nf3 or O-O. The piece letters are K, Q, R, B and N.
    .title = That isn't a move I can read

## How the game stands

attack-verb = { $count ->
    [one] attacks
   *[other] attack
}
status-playing = It is { side }'s turn, and the game goes on.
    .title = The game goes on
status-check = { CAPITAL($checkers) } { attack-verb } the { color } king. { side } must get out of check.
    .title = Check
status-checkmate = { CAPITAL($checkers) } { attack-verb } the { color } king, and there is no way out. { other-side } wins by checkmate.
    .title = Checkmate
status-stalemate = { side } is not in check, but has no legal move. That is stalemate: a draw, so nobody wins.
    .title = Stalemate
status-dead = Neither side has enough pieces left to give checkmate, so the game is a draw.
    .title = No mate is possible
status-locked = The pawns are locked, and nothing can ever get through to give checkmate. So the game is a draw.
    .title = { status-dead.title }
status-forced-draw = Every legal move here ends in stalemate, or leaves too few pieces for checkmate. So the game is a draw.
    .title = { status-dead.title }
status-fivefold = The same position has come up five times, so the game is a draw.
    .title = Fivefold repetition
status-seventy-five = Each side has made 75 moves with no capture and no pawn move, so the game is a draw.
    .title = Seventy-five moves
claim-threefold = This position has come up three times, so { side } may claim a draw.
claim-fifty = Each side has made 50 moves with no capture and no pawn move, so { side } may claim a draw.

## Positions that cannot be read or cannot occur

fen-ranks = A FEN starts with 8 ranks separated by “/”, but this has { $count }. An example: 4k3/8/8/8/8/8/8/4K2R w K - 0 1
fen-rank-width = Rank { $rank } of the FEN has { $count } squares. It needs 8, counting each piece as one and each digit as that many.
fen-letter = “{ $text }” is not a piece. Use K, Q, R, B, N and P for White, small letters for Black, and 1 to 8 for empty squares.
fen-turn = The side to move is “{ $text }”. Write w or b.
fen-castling = The castling rights are “{ $text }”. Write some of KQkq, or - for none.
fen-en-passant = The en passant square is “{ $text }”. Write a square such as e3, or - for none.
fen-counter = The move counter “{ $text }” is not a usable number. A FEN ends with two, such as 0 1, or leaves them out.
fen-extra = The FEN goes on with “{ $text }” after its six fields. Remove that.
dropped-castling = The right to castle with a rook on { $square } was dropped: the king or the rook is not on its starting square.
dropped-en-passant = The en passant square { $square } was dropped: no pawn can just have passed it.
impossible-kings = { side } has more than one king. Remove the extra ones.
impossible-pawns = { side } has more than 8 pawns. Remove the extra ones.
impossible-pieces = { side } has more than 16 pieces. Remove the extra ones.
impossible-pawn-on-edge = { CAPITAL($pawn) } can't be there: pawns never stand on rank 1 or rank 8. Move it or remove it.
impossible-kings-touch = The kings on { $white } and { $black } stand side by side, which is never allowed. Move them apart.
impossible-waiting-check = It is { side }'s turn, but { $checker } already attacks the other king. Give { other-side } the turn, or remove the check.
impossible-check = No single move could give check from { $squares } at once. Remove one of those checks.

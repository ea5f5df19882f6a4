### What is said while a step is played.

## Success

praise = { $variant ->
    [0] Well done!
    [1] That's it!
    [2] Good work!
   *[3] You did it!
}
praise-works = That works!
over-par = You took { $moves } moves, and it can be done in { $par }. Restart if you'd like to try for full marks.
solved-after-showing = Next time, see if you can do it on your own.
here-is-how = Here is how it goes.
now-you-try = Now you try
better-safer = It is safer to move your { role } to { $square }.
better-knight = A knight on the edge reaches few squares, though. It does more on { $square }.
better-queen = A queen would be stronger, though.

## Counters

moves-and-par = Moves: { $moves } · best is { $par }
moves-of-limit = Moves: { $moves } of { $limit }
found = Found: { $found } of { $total }

## Guidance

pick-a-piece = First pick a { color } piece, then the square it should go to.
how-to-castle = Now the rook is picked. For the special move called castling, pick the king and move him two squares, to { $to }. The rook follows by itself.
choose-an-answer = The pieces stay still for this question. Choose one of the answers.

## Hints

hint = Hint
hint-undo = That is a long way round. Undo a move or restart, and I can help from there.
hint-piece = Try moving the { role } that is on { $square }.
hint-move = Move the { role } from { $from } to { $to }.
hint-promotion = Then choose a { role }.
hint-file = Look along the bright line of squares.
hint-square = Choose the square with the ring, { $square }.
hint-look = Look closely at the squares with rings.
hint-not = It isn't “{ $answer }”.
hint-answer = Choose “{ $answer }”.
idea-stars = Pick a star and think backwards: from which squares could you reach it?
idea-capture = To capture a piece, move onto its square. Which of your moves gets you there, or lines you up?
idea-check = Find the other king. From which square would one of your pieces attack him?
idea-escape = Find what attacks your king. Can he step away, can you block, or can you capture it?
idea-checkmate = Look at each check you can give. Which one leaves the king no way out?
idea-stalemate = Take away every move the other side has, without giving check.
idea-castle = The king goes two squares towards a rook. The way must be empty, and he must be safe at each step.
idea-en-passant = Watch for a pawn that takes two steps and lands beside yours. Capture it on the square it skipped.
idea-promote = Which pawn can reach the far side of the board?
idea-move = Pick up each of your pieces in your mind. Where could it go?
idea-click = Read the question once more, then look over the whole board.
idea-place = Pick a piece from the tray, then the square where it belongs.
idea-choice = Look at the board, and try out each answer in your head.
idea-legal = Ask two things. Does the piece move that way? Is your king safe?
idea-status = Ask two things. Is the king attacked? Is there any legal move?

## A legal move that misses the goal

not-quite = Not quite
try-again = Have another go.
miss-stalemate = { side } is not in check and has no legal move. That is stalemate, a draw.
miss-mate-instead = That is checkmate, which wins a real game! This step asks for something else.
miss-gives-check = That gives check, so { side } would have to answer. Look for a way without check.
miss-castling-lost = Now that your { role } has moved, that castling is gone for the rest of the game.
miss-too-slow = After that, you can't finish { $moves ->
    [one] on the next move
   *[other] within { $moves } more moves
}.
miss-still-no-castling = After that, you still can't castle.
miss-mate-captured = { CAPITAL($piece) } can capture { $victim }. Then there is no mate { $moves ->
    [one] on the next move
   *[other] within { $moves } more moves
}.
miss-mate-escaped = That check is answered: { $piece } goes to { $to }. Then there is no mate { $moves ->
    [one] on the next move
   *[other] within { $moves } more moves
}.
miss-mate-too-slow = That gives { $piece } time to go to { $to }. Then there is no mate { $moves ->
    [one] on the next move
   *[other] within { $moves } more moves
}.
miss-caught = { CAPITAL($taker) } goes to { $to }, and then catches your { role } on { $square }.
miss-blocked = { CAPITAL($piece) } goes to { $square }, right in your pawn's way.
miss-pawn-too-far = Your pawn on { $square } is still { $moves } steps from the far side, and you have only { $left } left.
miss-too-far = With your { role } on { $square } it takes { $moves } more moves, and you have only { $left } left.
miss-line-piece = That is { $san }, a { role } move. The move that comes now is made by { $wanted }.
miss-line-square = That is { $san }. You have the right piece, but your { role } doesn't belong on { $square }.
miss-line-twin = That is { $san }, by your { role } from { $square }. The move that comes now starts on another square.
miss-answer = { side } has an answer.
miss-pawn-dead-end = That is a dead end. A pawn can't go back, and from { $square } you could never finish.
miss-dead-end = That is a dead end: from there, you could never finish.
miss-not-mate = Not mate: { $how }.
miss-not-mate-no-check = Not mate: the king isn't in check after that move.
miss-not-stalemate = Not stalemate: { $piece } can still go to { $to }.
miss-not-stalemate-check = Not stalemate: that move gives check.
miss-unsafe = Your { role } isn't safe there: { $taker } captures it.
miss-protected = { CAPITAL($victim) } is protected: { $taker } captures your { role } back.
miss-lesser-capture = That captures { $taken }, and you could have had { $wanted }.
miss-one-is-left = That leaves { $piece } on the board, and you have no move left.
miss-no-shelter = On the { wing }, no pawn stands next to your king to shelter him.
miss-wins-less = That takes only a { role }. You could have taken { $victim }.
miss-could-take = You could have taken { $victim }. Now it may get away.
miss-no-threat = That threatens nothing, so { side } has time to get safe.
miss-attacks-nothing = From { $square }, your { role } attacks no piece bigger than a pawn.
miss-attacks-one = From { $square }, your { role } attacks { $target }, and a fork needs a second piece.
miss-fork-protected = { CAPITAL($target) } is protected, so attacking it wins nothing.
miss-no-long-lines = A { role } can't attack along a line. That takes a bishop, a rook or a queen.
miss-skewer-instead = That is a skewer. In a pin, the more valuable piece stands behind.
miss-pin-instead = That is a pin. In a skewer, the more valuable piece stands in front.
miss-nothing-behind = From { $square }, your { role } attacks { $target }, but there is nothing to win behind it.
miss-single-check = That is check, but from only one piece.
miss-no-check = Not check: after that move, nothing attacks the { color } king.
miss-other-escape = That does get out of check, by { $used ->
    [block] blocking
    [capture] capturing the attacker
   *[king] stepping away
}. This time, { $wanted ->
    [block] put a piece in the way
    [capture] capture the attacker
   *[king] move the king
}.
miss-other-piece = That moves { $moved }. This step is for your { role }.
miss-other-start = That moves the piece from { $from }. This step is for the one on { $wanted }.
miss-other-square = That move goes to { $to }, and this step is for another square.
miss-other-capture = That captures { $taken }, and the piece to capture is { $wanted }.
miss-no-capture = There is nothing to capture on { $square }.
miss-could-capture = You could have taken { $victim }.
miss-other-wing = { CAPITAL(wing) } is the other way, towards the { $wing ->
        [queenside] further
       *[kingside] nearer
    } corner.
miss-not-castling = That is an ordinary { role } move. To castle, move the king two squares towards a rook.
miss-en-passant-gone = That move is allowed, but it isn't en passant. In a game, that chance would now be gone.
miss-only-pawns = A { role } may go there, but it captures nothing. Only a pawn captures en passant.
miss-not-en-passant = That move is allowed, but it isn't an en passant capture.
miss-other-promotion = Your pawn became { $chosen }. This time, choose { $wanted }.
miss-no-promotion = That moves { $moved }, and only a pawn can be promoted.
miss-pawn-not-there = A pawn is promoted only on the far side, and { $square } is short of it.
miss-weaker-promotion = That is no stalemate, but you could have had a stronger piece without one.
miss-loses = After that, { $taker } captures your { role } on { $square }.
miss-loses-later = Then you can't help falling behind.
miss-wins-too-little = Then you don't come out far enough ahead.
miss-other = That move is allowed, but it isn't what this step asks for.
escape-by-king = the king can escape to { $to }
escape-by-capture = { $piece } can capture { $victim }
escape-by-block = { $piece } can block on { $to }

## Tactics

motif-fork = Your { role } attacks { $targets } at once. That is a fork.
motif-pin = { CAPITAL($front) } is pinned: { $behind } stands behind it.
motif-skewer = That is a skewer: when { $front } steps aside, you can capture { $behind }.

## Finding squares and placing pieces

click-where-it-goes = That is the piece itself. Choose the squares it can move to.
click-already-found = You have found that one already.
click-not-attacker = { CAPITAL($piece) } doesn't attack { $square }.
click-not-pinned = { CAPITAL($piece) } isn't pinned: it isn't the only thing between its king and an attacker.
click-is-dark = That square is a dark one.
click-is-light = That square is a light one.
click-is-piece = That is { $piece }, which isn't what this step asks for.
click-is-taken = { CAPITAL($piece) } stands there. Look for an empty square.
click-other-side = That is { $piece }. Look for a { color } piece.
click-king = A king is never captured. Look at the other pieces.
click-protected = { CAPITAL($guard) } protects that { role }.
click-not-attacked = Nothing attacks { $piece }.
click-is-empty = There is no piece on that square.
click-is-square = Not that square: that one is { $square }.
place-taken = { CAPITAL($piece) } is already there.
place-wrong = The { $piece } doesn't go on { $square }.
place-home = { $role ->
    [pawn] { side }'s pawns fill rank { $color ->
        [black] 7
       *[white] 2
    }.
    [rook] Rooks start in the corners, on { side }'s own side.
    [knight] Knights start next to the rooks, on { side }'s own side.
    [bishop] Bishops start on either side of the king and queen.
    [queen] The { color } queen starts in the middle, on a { $color ->
        [black] dark
       *[white] light
    } square.
   *[king] The { color } king starts in the middle, on a { $color ->
        [black] light
       *[white] dark
    } square.
}

## Questions

answer-yes = Yes
answer-no = No
answer-none = None of these
answer-no-check = Not in check
answer-one-wing = { CAPITAL(wing) } only
answer-both-wings = Either side
answer-no-wing = Neither side
wing-allowed = { CAPITAL(wing) } is allowed.
wing-refused = { CAPITAL(wing) } is not allowed. { $why }
both-wings-allowed = Both sides are allowed: the king and rooks have not moved, nothing is between them, and the king is safe all the way.
not-that-one = It isn't that one.
choose-again = Choose again.
move-is-legal = That move is allowed.
way-out = It isn't mate, because { $how }.
not-in-check = Nothing attacks the { color } king, so he is not in check.
still-has-a-move = { side } is not in check and has a move: the { role } can go from { $from } to { $to }.

## Openings, draws and notation

miss-no-centre-pawn = A { role } move puts no pawn in the centre. The centre pawns stand in front of the king and queen.
miss-wing-pawn = The pawn on { $square } isn't one of the two that start in front of the king and queen.
miss-no-development = A { role } move leaves your knights and bishops where they are.
miss-already-out = That { role } was out already. Another piece is still waiting at home.
miss-rooks-apart = After that, your rooks are still not connected.
miss-between-rooks = { CAPITAL($piece) } still stands between your rooks.
miss-file-not-open = That file isn't open: { $pawn } stands on it.
miss-no-rook-move = A { role } move brings no rook to an open file, which is one with no pawns on it.
miss-count-goes-on = That is neither a capture nor a pawn move, so the count goes on.
miss-not-dead = After that, somebody could still give checkmate.
miss-no-claim = That move neither brings a position up for the third time, nor completes fifty moves.
claim-too-few-times = This position has come up { $times ->
        [one] only once
       *[other] only twice
    }. It counts as the same only with the same side to move, and the same rights to castle and to capture en passant.
claim-too-few-moves = It takes 50 moves by each side with no capture and no pawn move. So far there { $moves ->
        [0] have been none, because the count has just started again
        [one] has been 1
       *[other] have been { $moves }
    }.
answer-only-check = Only check
answer-draw-by = { $status }: a draw
mate-still-possible = Somebody could still give checkmate, so the game goes on.
no-draw-yet = Nothing has ended the game by itself yet, so it goes on.
answer-time-loses = { other-side } wins
answer-time-draws = It is a draw
time-loses = { other-side } has enough left to give checkmate, and so wins.
time-draws = { other-side } could never give checkmate, however badly { side } played.

## King and pawn

miss-no-opposition = The kings don't face each other yet. They must be on one line, with one square between them.
pawn-taken = Your king doesn't protect your { role }, so the { color } king captures it, and it's a draw.
pawn-opposed = The { color } king steps to { $to } and faces yours. Your king can't get past him, so it's a draw.
pawn-blockaded = The { color } king steps to { $to }, in front of your pawn. You can't drive him away, so it's a draw.
pawn-reached = The { color } king steps to { $to }. From there he is in time to stop your pawn, so it's a draw.
pawn-escapes = The pawn runs to { $to }. Your king is outside its square, and can't catch it.
pawn-gives-way = The { color } king steps to { $to } and faces yours. You must give way, and the pawn gets through.
pawn-way-cleared = The { color } king steps to { $to }. He will guard the squares in front of the pawn, and it gets through.
pawn-goes-through = The pawn goes to { $to }. With its king's help, it now gets through.

## Writing a move

write-field = Write the move
button-check-answer = Answer
write-in-full = That can be understood. In full, it is { $san }.
write-castling = That move was castling. It has signs of its own: O-O on the kingside, and O-O-O on the queenside.
write-pawn = A pawn moved, and a pawn has no capital letter.
write-piece = The { role } moved, so start with its capital letter: { $letter }.
write-square = Look at where the { role } landed. Write its file as a small letter, and then its rank.
write-pawn-capture = A pawn's capture starts with the file that it came from, and then x.
write-promotion = Say which piece the pawn became: write = and then that piece's letter.
write-which = Another { role } of yours could go there too. After the piece's letter, add the file or rank that this one came from.
write-no-capture = Nothing was captured, so there is no x.
write-check-sign = The last sign is not right: + is for check, and # only for checkmate.
write-shorter = Leave out the square that it came from. Only where it went is needed.
terminal-type-written = Type the move in notation.
sheet-write = Write the move here:

### Drills. A prompt reads the same whatever its answer is.

## Topics, each with its name as the title

shelf-winning-pieces = Winning pieces
shelf-board-vision = Board vision
topic-castling = Castle, and know when you can't.
    .title = Castling
topic-en-passant = Capture a pawn as it passes, when the rules allow it.
    .title = En passant
topic-promotion = Get a new piece, and choose the right one.
    .title = Promotion
topic-check = Give check, get out of it, and keep your king safe.
    .title = Check
topic-mate-or-stalemate = Is it check, mate, stalemate, or none of them?
    .title = Mate or stalemate?
topic-mate-in-one = Find the move that ends the game.
    .title = Mate in one
topic-mate-in-two = Force mate, whatever the reply.
    .title = Mate in two
topic-free-pieces = Take the piece that nothing protects.
    .title = Free pieces
topic-save-your-piece = Spot the threat, and lose nothing.
    .title = Save your piece
topic-forks = Attack two pieces at once.
    .title = Forks
topic-pins-and-skewers = Attack two pieces on one line.
    .title = Pins and skewers
topic-discovered-attacks = Move one piece, and attack with another.
    .title = Discovered attacks
topic-remove-the-defender = Take the protector away, and win what it protected.
    .title = Remove the defender
topic-trapped-pieces = Attack a piece that has nowhere to go.
    .title = Trapped pieces
topic-mating-patterns = Mate a king whose own pieces shut him in.
    .title = Mating patterns
topic-pieces = How each piece moves, and where it starts.
    .title = The pieces
topic-find-the-square = You get a name, and click its square.
    .title = Find the square
topic-name-the-square = You get a square, and choose its name.
    .title = Name the square
topic-knight-routes = Reach the star in the fewest jumps.
    .title = Knight routes
topic-read-and-write = Play a written move, and write a played one.
    .title = Read and write moves
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

## Castling

drill-castle = Castle { wing }.
drill-which-wing-is-which = Kingside is towards the nearer corner, and queenside towards the further one.
drill-castle-where-allowed = Castle, on the side where it is allowed.
drill-other-wing-refused = { CAPITAL(wing) } was not allowed. { $why }.
drill-may-castle = May { side } castle { wing } now?
drill-which-wing = On which side may { side } castle now?
drill-why-not = { side } may not castle { wing }. Why not?
drill-unmoved = The king and rooks had not moved before the moves you are shown.
because-king-moved = The king has moved
because-rook-moved = That rook has moved
because-blocked = A piece is in the way
because-in-check = The king is in check
because-through-check = He would cross an attacked square
because-into-check = He would land on an attacked square
allowed-rook-attacked = { CAPITAL($attacker) } was attacking the rook, but only the king has to be safe.
allowed-rook-crosses = { CAPITAL($attacker) } attacks { $square }, but only the rook crosses that square.
allowed-checked-earlier = The check is over and the king never moved, so it doesn't count.
allowed-other-rook = It was the other rook that moved, so this side is not affected.
allowed-plainly = Neither had moved, the way was clear, and nothing attacks { $squares }.

## En passant

drill-en-passant = Capture en passant.
drill-may-capture-en-passant = May { side } capture en passant now?
drill-idea-en-passant = Did that pawn take two steps on the very last move? Would your king be safe afterwards?
allowed-en-passant = That pawn had just gone from { $from } to { $to } in one move, and your king stays safe.

## Promotion

drill-promote = Promote a pawn.
drill-may-promote = May the pawn promote on { $square }?
allowed-step = Nothing stood on { $square }, so the pawn could step there.
allowed-capture = A pawn may promote by capturing, too.
drill-promote-mate = Promote to a piece that gives checkmate.
drill-idea-promote-mate = Picture each of the four pieces on the last square. Which of them attack the king?
drill-promote-fork = Promote to a piece that attacks the king and the queen at once.
drill-idea-promote-fork = What shape leads from the last square to the king? And to the queen?
drill-promote-best = Promote to the strongest piece that doesn't give stalemate.
drill-idea-promote-best = Picture a queen there. Would the other side still have a move?
drill-rook-is-best = A queen would have given stalemate. The rook leaves the king a move.
drill-queen-is-best = The king still has a move, so the queen is the one to take.

## Check and mate

drill-check = Give check.
drill-check-safely = Give check, where your piece can't be captured.
drill-escape = Get out of check.
drill-block = Get out of check by blocking.
drill-capture-checker = Get out of check by capturing the attacker.
drill-may-move = May the { role } move to { $to }?
drill-status = It is { side }'s turn. Is it check, checkmate or stalemate?
drill-mate-in-one = Give checkmate in one move.
drill-mate-in-two = Give checkmate in two moves.
drill-idea-quiet-mate = No check works yet. Which quiet move would leave no defence against the next one?

## Winning pieces

drill-free-piece = Capture a piece for free.
drill-free-means = That means that nothing can capture you back.
drill-was-unprotected = Nothing could capture back for { $victim }.
drill-save = One of your pieces is in danger. Save it.
drill-lose-nothing = Don't lose anything else instead. An equal trade is fine.
drill-saved = { CAPITAL($attacker) } was about to win your { role } on { $square }. Now you lose nothing.
drill-fork = A fork is one piece attacking two at once.
    .title = Find the fork that wins a piece.
drill-pin = Attack a piece that can't run, because a more valuable one is behind it.
    .title = Find the pin that wins a piece.
drill-skewer = Attack a piece that has to run, and so win the one behind it.
    .title = Find the skewer that wins a piece.
drill-discovered = Move one piece out of another's way.
    .title = Win material with a discovered attack.
drill-defender = Capture the piece that protects another.
    .title = Remove the defender, and win material.
drill-deflection = Make a piece leave the one that it protects.
    .title = Draw the defender away, and win material.
drill-trapped = Attack a piece that has no safe square.
    .title = Trap a piece, and win material.

## Board vision

drill-reach-star = Take the { role } to the star in { $moves } moves.
drill-set-up = Put the missing pieces on their starting squares.
drill-may-move-now = May the { color } { role } move to { $to } now?
drill-find-square = Click { $square }.
drill-name-square = What is the square with the ring called?
drill-seen-from = The board starts with { side }'s side nearest to you.
drill-square-is = { $square } is where the { $file }-file meets rank { $rank }.
drill-other-rank = That is the right file, but another rank.
drill-other-file = That square is on another file.
drill-read-move = Play { $san }.
drill-write-move = How is that move written?
drill-letters = K is the king, Q the queen, R a rook, B a bishop and N a knight. A pawn has no letter.
drill-that-would-be = That one means:
spelling-piece = { $letter } is the { role }, and it goes to { $to }.
spelling-pawn = With no piece letter it is a pawn, and it goes to { $to }.
spelling-pawn-capture = It is the pawn from the { $file }-file, and it goes to { $to }.
spelling-castle = { $wing ->
    [queenside] O-O-O is castling queenside.
   *[kingside] O-O is castling kingside.
}
spelling-origin = Two could go there, so the extra letter or number says that it is the one on { $from }.
spelling-capture = The x is a capture.
spelling-promotion = The = says that it becomes a { role }.
spelling-check = The + is check.
spelling-mate = The # is checkmate.

## Trades, openings and draws

shelf-whole-games = Starting and ending a game
topic-trades = Is that capture worth it?
    .title = Trades
topic-openings = Bring your pieces out safely.
    .title = Openings
topic-enough-to-mate = Is it a draw already?
    .title = Enough to mate?
drill-trade = Your { role } can capture on { $square }. What kind of trade would that be?
drill-points = a { role } ({ $points })
drill-trade-sum = You take { $taken }, and give { $given }.
answer-good-trade = A good trade
answer-even-trade = An even trade
answer-bad-trade = A bad trade
drill-develop = Bring out a knight or bishop, without losing anything.
drill-enough-to-mate = Could anybody still give checkmate?
drill-pawn-can-mate = The pawn could become a queen.
drill-knights-can-mate = Two knights can't force checkmate, but they can give it after a mistake.
drill-same-bishops = Both bishops stand on squares of one colour.
drill-can-mate = These pieces are enough to give checkmate.
topic-pawn-endings = Walk the last pawn home, or stop it.
    .title = King and pawn
drill-keep-the-win = After any other move, the lone king can stop your pawn.
    .title = Find the only move that wins.
drill-hold-the-draw = After any other move, the pawn gets through.
    .title = Find the only move that stops the pawn.

## With no theme named

shelf-mixed = As in a game
topic-mixed = Anything that you have met, and nobody says what.
    .title = Mixed puzzles
topic-special-moves = Castling, en passant and promotion, shuffled.
    .title = All three
drill-is-it-allowed = Is the move that the arrow shows allowed?
drill-nothing-to-win = There is nothing to win here. Play a move that gives nothing away.
drill-nothing-won = There was nothing to win here, and you gave nothing away.
drill-best-move = Give checkmate if you can. If not, win something. If there is nothing to win, play a safe move.
    .title = Find the best move.

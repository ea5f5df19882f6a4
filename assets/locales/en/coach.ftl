### The coach. It speaks to whoever made the move.


## Mistakes

kind-missed-mate = There was a checkmate
kind-allows-mate = Your king is in danger
kind-stalemate = That is stalemate
kind-loses-material = A costly move
kind-missed-material = There was something to win
kind-habit = A tip
kind-praise = Good move
coach-missed-mate = You could have given checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves
    }.
coach-still-mates = That still leads to checkmate, and there was one right away.
coach-stalemate = You were far ahead, but now { side } is not in check and has no move. That is a draw. Leave the king a square until you can give checkmate.
coach-missed = You could have won { $prize }.
coach-wrong-capture = It was better to capture with your { role } from { $square }. This way you give back { $prize }.
points = { $points ->
    [one] point
   *[other] points
}

## Habits and praise

habit-early-queen = Your queen is out early, where smaller pieces can chase her. Your pieces on { $squares } would like to come out first.
habit-same-piece = That { role } has moved { $count } times, and your pieces on { $squares } are still at home. Give each one a turn.
habit-pieces-at-home = Your pieces on { $squares } are still at home. They can only help once they come out.
habit-king-in-middle = Your king is still in the middle, and you could have castled. He is usually safer near a corner.
tip-queen-box = Checks alone only chase him round. Put your queen a knight's jump from him to shut him in a box, then bring your king.
tip-rook-box = Checks alone only chase him round. Shut him in a box with your rook, and bring your king to help make it smaller.
tip-ladder = One piece alone only chases him round. Let two take turns: one stays as a wall, and the other gives check.
tip-passed-pawn = No pawn can stop your pawn on { $square }. Walk it up the board, and it will become a queen.
tip-trade = You are { $points } points ahead, and you could have traded pieces. Each even trade leaves the other side less to fight with.
praise-mate = You found the checkmate.
praise-stopped-mate = Checkmate was threatened, and you stopped it.
praise-tactic = You found { $motif }.
praise-capture = You saw that the { role } could be won, and you took it.
praise-saved = Your { role } was in danger, and you saved it.
praise-traded = You are ahead, so an even trade brings the win closer.
praise-castled = Castling tucks your king away, and brings a rook into the game.

## Threats

threat-none = I see no way for { side } to win anything in the next two moves.
threat-mate = { side } threatens checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves
    }.
threat-material = { side } threatens to win { $prize }.

## A mistake, played again

puzzle-mate = Give checkmate.
puzzle-long-mate = Find the first move of a checkmate in { $moves }.
puzzle-stop-mate = Keep your king safe from checkmate, and give nothing away.
puzzle-stop-mate-hint = Look at every check that the other side could give next.
puzzle-win = Win as much as you can.
puzzle-no-stalemate = Play on without stalemate, and give nothing away.
puzzle-keep = Find a move that gives no piece away.
puzzle-limit-loss = Something will be lost. Lose as little as you can.
puzzle-keep-hint = Before you move, ask what the other side could capture next.
puzzle-in-the-game = In the game, your { role } went to { $to }.
puzzle-no-mate = After that, there is no quick checkmate.
puzzle-too-little = Another move wins more.
puzzle-done = That is better than the move in the game.

## The reason for a hint, before its move

reason-take-back = One of your pieces has just been captured. Can you capture back?
reason-stop-mate = { side } threatens checkmate. Deal with that first.
reason-save = Your { role } on { $square } is in danger. Deal with that first.
reason-castle = This is a good time to tuck your king away.
reason-trade = You are ahead, so trade pieces evenly.
reason-capture = One of your captures is worth making. Count what you get and what you give.
reason-develop = Bring out a knight or a bishop that is still at home.
reason-centre = Take some room in the centre with a pawn.
reason-open-file = A rook does most on a file with no pawns.
reason-passed-pawn = You have a pawn that no pawn can stop. Push it towards the far side.
reason-pawn = A pawn move would give you more room.
reason-king = With so few pieces left, your king can come out and help.
reason-improve = There is a better square for your { role }.

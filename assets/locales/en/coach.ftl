### The coach. It speaks to whoever made the move.

some-pieces = { $count ->
    [one] a { role }
   *[other] { $count } { role }s
}
imagined-move = moving { $piece } to { $to }
imagined-capture = taking { $victim } with { $piece }

## Mistakes

kind-missed-mate = There was a checkmate
kind-allows-mate = Your king is in danger
kind-stalemate = That is stalemate
kind-loses-material = A costly move
kind-missed-material = There was something to win
kind-habit = A tip
kind-praise = Good move
coach-missed-mate = You could have given checkmate by { $how }.
coach-missed-mate-in-two = You could have forced checkmate in two moves, starting by { $how }.
coach-allows-mate = Now { side } can give checkmate by { $how }.
coach-allows-mate-in-two = Now { side } can force checkmate in two moves, starting by { $how }.
coach-stalemate = You were far ahead, but now { side } is not in check and has no move. That is a draw. Leave the king a square until you can give checkmate.
coach-hangs = Your { role } on { $square } can be taken for nothing.
coach-bad-trade = That is a bad trade: your { role } can be taken on { $square }.
coach-answer = { side } can answer by { $how }.
coach-missed-free = Your { role } could have taken { $victim } for nothing.
coach-missed = You could have started by { $how }.
coach-fork = On { $square }, the { role } attacks { $targets } at once: a fork.
coach-win = You would win { $won }.
coach-win-for = You would win { $won }, and give only { $lost }.
coach-win-by-promotion = With a pawn promoted on the way, you would gain { $points } { points }.
coach-lose = You would lose { $lost }.
coach-lose-for = You would lose { $lost }, and get only { $won }.
coach-lose-by-promotion = With a pawn promoted on the way, you would lose { $points } { points }.
points = { $points ->
    [one] point
   *[other] points
}

## Habits and praise

habit-early-queen = Your queen is out early, where smaller pieces can chase her. Your pieces on { $squares } would like to come out first.
habit-same-piece = That { role } has moved { $count } times, and your pieces on { $squares } are still at home. Give each one a turn.
habit-pieces-at-home = Your pieces on { $squares } are still at home. They can only help once they come out.
habit-king-in-middle = Your king is still in the middle, and you could have castled. He is usually safer near a corner.
praise-mate = You found the checkmate.
praise-stopped-mate = Checkmate was threatened, and you stopped it.
praise-capture = You saw that the { role } could be won, and you took it.
praise-saved = Your { role } was in danger, and you saved it.
praise-castled = Castling tucks your king away, and brings a rook into the game.

## Threats

threat-none = I see no way for { side } to win anything in the next two moves.
threat-mate = { side } threatens checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves, starting
    } by { $how }.
threat-material = { side } threatens to win something by { $how }.

## A mistake, played again

puzzle-mate = Give checkmate.
puzzle-mate-in-two = Find the first move of a checkmate in two.
puzzle-stop-mate = Keep your king safe from checkmate, and give nothing away.
puzzle-stop-mate-hint = Look at every check that the other side could give next.
puzzle-win = Win as much as you can.
puzzle-no-stalemate = Play on without stalemate, and give nothing away.
puzzle-keep = Find a move that gives no piece away.
puzzle-limit-loss = Something will be lost. Lose as little as you can.
puzzle-keep-hint = Before you move, ask what the other side could capture next.
puzzle-in-the-game = In the game, your { role } went to { $to }.
puzzle-no-mate = After that, there is no checkmate in two.
puzzle-too-little = Another move wins more.
puzzle-done = That is better than the move in the game.

### Games: their terms, the table and the endings.

strength = { $level ->
        [1] Just learning too. It leaves pieces for you to take, and often misses yours.
        [2] Grabs what it sees, and often forgets to look for your threats.
        [3] Takes most free pieces, but still slips up every few moves.
        [4] Usually looks before it moves. You will need a plan.
        [5] Seldom gives anything away, and sees simple tricks.
       *[6] Looks several moves ahead. Beat it, and you are ready for a chess club.
    }
    .title = Level { $level }
player-computer = Computer · { $level }
player-you = You
game-against = Against { $level }
game-for-two = A game for two
time-control = Each side has { $minutes } minutes for the whole game{ $increment ->
        [0] {""}
       *[other] , and gains { $increment } seconds with every move
    }.
    .title = { $minutes } min{ $increment ->
        [0] {""}
       *[other] {" "}+ { $increment } s
    }
coaching-full = The coach stops you after a mistake, and gives tips and praise.
    .title = Full
coaching-quiet = The coach speaks only when you lose a piece, or about a checkmate.
    .title = Quiet
coaching-off = The coach says nothing until the game is over.
    .title = Off

## Endings

verdict-won = You win!
verdict-lost = The computer wins
verdict-side = { side } wins
verdict-draw = A draw
ending-resigned = { side } resigns, which means giving up the game. { other-side } wins.
    .title = Resignation
ending-resigned-draw = { side } resigns. But { other-side } does not have the pieces to give checkmate, so it is a draw.
    .title = { ending-resigned.title }
ending-time = { side } has run out of time, so { other-side } wins.
    .title = Out of time
ending-time-draw = { side } has run out of time. But { other-side } does not have the pieces to give checkmate, so it is a draw.
    .title = { ending-time.title }
ending-agreed = Both players agree to stop, so nobody wins.
    .title = Agreement
ending-threefold = The same position has come up three times, with the same side to move. A draw was claimed, so nobody wins.
    .title = Threefold repetition
ending-fifty = Each side has made 50 moves with no capture and no pawn move. A draw was claimed, so nobody wins.
    .title = Fifty moves
ending-promoted = A { color } pawn has reached the far side.
    .title = A pawn got through
ending-captured-all = { side } has captured everything.
    .title = All captured
ending-goal = That move wins the game for { side }.
    .title = Goal reached
ending-no-move = { side } has no move to make, so nobody wins.
    .title = No move
ending-ahead = The moves are used up, and { side } is { $points } { points } ahead.
    .title = On points
ending-level = The moves are used up, and both sides have the same points.
    .title = { ending-ahead.title }

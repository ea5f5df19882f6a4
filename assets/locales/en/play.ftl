### Games: their terms, the table and the endings.

player-you = You
game-for-two = A game for two
time-control = Each side has { $minutes } minutes for the whole game{ $increment ->
        [0] {""}
       *[other] , and gains { $increment } seconds with every move
    }.
    .title = { $minutes } min{ $increment ->
        [0] {""}
       *[other] {" "}+ { $increment } s
    }
coaching-guided = As Full, and before each move the coach asks you to look for a threat.
    .title = Guided
coaching-full = The coach stops you after a mistake, and gives tips and praise.
    .title = Full
coaching-quiet = The coach speaks only when you lose a piece, or about a checkmate.
    .title = Quiet
coaching-off = The coach says nothing until the game is over.
    .title = Off

## Endings

verdict-won = You win!
verdict-side = { side } wins
verdict-draw = A draw
ending-resigned = { side } resigns, which means giving up the game. { other-side } wins.
    .title = Resignation
ending-resigned-draw = { side } resigns. But { other-side } could never give checkmate, so it is a draw.
    .title = { ending-resigned.title }
ending-time = { side } has run out of time, so { other-side } wins.
    .title = Out of time
ending-time-draw = { side } has run out of time. But { other-side } could never give checkmate, so it is a draw.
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
ending-blocked = { side } has no move left.
    .title = All blocked
ending-goal = That move wins the game for { side }.
    .title = Goal reached
ending-no-move = { side } has no move to make, so nobody wins.
    .title = No move
ending-ahead = The moves are used up, and { side } is { $points } { points } ahead.
    .title = On points
ending-level = The moves are used up, and both sides have the same points.
    .title = { ending-ahead.title }

## At the board

turn-yours = Your move
turn-paused = Wait a moment
claim-with-move = You may claim a draw by moving the { role } to { $to }.
touch-move = You touched { $piece }, and it has a legal move. So you must move it.
    .title = Touch-move
touch-capture = You touched { $piece }, and you can capture it. So you must.
    .title = { touch-move.title }
quiz-threat = Is { side } threatening anything?
quiz-answer-first = Answer first, and then make your move.
quiz-right = Well seen
quiz-overlooked = There is a threat
quiz-all-clear = All clear this time
button-a-threat = Yes, a threat
button-no-threat = No threat
threat-title = The threat
coach-setting = Coach: { $setting }
coach-press-again = Ask again to change that.
draw-declined = The computer would like to play on.
ask-draw = { other-side }, would you like to stop here, with nobody winning?
    .title = { side } offers a draw
ask-really-draw = A draw ends the game with nobody winning.{ $points ->
        [0] {""}
        [one] {" "}You are a point ahead.
       *[other] {" "}You are { $points } points ahead, so you could play on and win.
    }
    .title = Really a draw?
ask-claim-threefold = With that move, the same position has come up three times. You may claim a draw, or play on.
    .title = Claim a draw?
ask-claim-fifty = That makes 50 moves each with no capture and no pawn move. You may claim a draw, or play on.
    .title = { ask-claim-threefold.title }
draw-too-soon = A draw can be agreed only after both sides have made a move.
button-really-draw = Yes, a draw
win-is-kept = The finished game is kept among your games. You are playing on in a copy.
hint-ask-again = Ask again to see which piece.
game-deleted = Deleted
button-bring-back = Bring back
ask-resign = To resign is to give up, and then { other-side } wins. Many games are saved by playing on.
    .title = Really resign?
button-take-back = Take it back
button-accept-draw = Accept
button-resign = Resign
button-play-on = Play on
game-unfinished = Not finished

## Going over a game

moment-again = Try it again
count-move = Move { $number }
    .title = Move { $number }
game-unreadable = Game { $number } can't be read. { $fault }
bad-games = That can't be read as a game
bad-position = That position can't be played
needs-both-kings = A game needs a white king and a black king.
already-over = The game is over already.
study-no-mistakes = The coach found no big mistake in { side }'s { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
study-no-moves = { side } made no move, so there is nothing to go over yet.
study-went-well = What went well
study-sound-moves = Moves with no big mistake: { $sound } of { $moves }.
study-best-move = Your best was { $played }. { $praise }
study-to-work-on = One thing to work on: { $skill }
study-taken-back = You took this move back.
button-work-on-it = Work on it
button-verdict = Verdict
game-doubtful = Game { $number }: { $fault }
some-games-unreadable = { $bad } of the { $count } games can't be read. Each page says why, below its games.
study-working = The coach is thinking…
study-moments = { $count ->
    [one] The moment that mattered most for { side }
   *[other] The moments that mattered most for { side }
}
button-the-lesson = Lesson: { $title }
button-play-from-here = Play from here
button-other-side = { side }'s moves
button-back = Back
button-copy = Copy PGN

## The window

tab-play = Play
play-whole-game = A whole game
play-carry-on = Carry on playing
play-mini-games = Mini-games
play-bring = Go over a game (PGN) with the coach, or play from any position (FEN).
    .title = Bring a game or a position
play-your-games = Your games
brought-title = Choose a game to go over
reading-games = Reading the games…
page-of = { $page } of { $pages }
button-last = Last
button-cancel = Cancel
button-open-file = Open a file
button-paste = Paste
button-save = Save PGN
button-save-all = Save them all as PGN
button-mini-game = Play: { $title }
button-start-game = Start the game
setup-from-start = Choose how to play, or just start.
setup-from-position = From this position, with { side } to move.
setup-opponent = Opponent
setup-computer = Computer
setup-person = A friend here
setup-side = You play
setup-coach = Coach
setup-clock = Clock
setup-none = None
setup-off = Off
setup-on = On
setup-touch-move = As in a tournament: if you touch a piece, you must move or capture it.
    .title = Touch-move
points-ahead = +{ $points }
moves-none-yet = The moves will be listed here.
looking-back = You are looking at an earlier position.
button-move-back = One move back
button-move-on = One move on
button-back-to-game = Back to the game
button-threat = Threat?
button-offer-draw = Draw?
button-claim-draw = Claim draw
button-coach = Coach

button-study = Review game
button-play-again = Play again

## The opponents

character = { $who ->
        [chick] Leaves pieces about
        [rabbit] Rushes her pawns
        [frog] Grabs everything
        [fox] Sets little traps
        [bear] Slow and solid
       *[owl] Rarely slips
    }
    .title = { $who ->
        [chick] Chick
        [rabbit] Rabbit
        [frog] Frog
        [fox] Fox
        [bear] Bear
       *[owl] Owl
    }
character-greets = { $who ->
        [chick] Peep! I'm new at this too.
        [rabbit] Ready? I do like to hurry.
        [frog] I hope you brought snacks.
        [fox] Look twice at my moves. Or don't!
        [bear] Take your time. I always do.
       *[owl] Let us both think well.
    }
character-captures = { $who ->
        [chick] Oh! Did I do that?
        [rabbit] Hop! Got one.
        [frog] Gulp! Tasty.
        [fox] Just as I planned.
        [bear] I'll look after this one.
       *[owl] I had my eye on that one.
    }
character-loses-a-piece = { $who ->
        [chick] Oh, that's where I left it!
        [rabbit] Oops. Too fast again.
        [frog] Hey, you're hungry too!
        [fox] Sharp eyes!
        [bear] Hmm. There it goes.
       *[owl] Noted.
    }
character-wins = { $who ->
        [chick] I won? Let's play again!
        [rabbit] What a race! Another?
        [frog] That was fun, and I'm still hungry.
        [fox] My trick worked this time. Next time you'll see it.
        [bear] A good game. Thank you.
       *[owl] You made me think. Thank you for the game.
    }
character-loses = { $who ->
        [chick] Peep peep! Well played!
        [rabbit] You caught me! Well played.
        [frog] I bit off too much. Well played!
        [fox] Outfoxed! Well played.
        [bear] You got past me. Well played.
       *[owl] That was real chess. Well played.
    }
character-draws = Nobody wins, and nobody loses. Thank you for the game!
odds-queen = Good game! Shall I play the next one without my queen?
    .title = Yes, no queen for you
odds-queen-and-rooks = Good game! Shall I play the next one without my queen and my rooks?
    .title = Yes, no queen and no rooks
game-against = Against { $name }
verdict-lost = { $name } wins
turn-computer = { $name } is thinking…
play-who = Who will you play?
play-two = Two players
setup-level = Who
no-clock = no clock
button-play-character = Play { $name }
button-change-terms = { side } · coach: { $coach } · { $clock }
button-all-mini-games = All mini-games
game-moves-left = { $moves ->
    [one] 1 move left
   *[other] { $moves } moves left
}

## Short games that steer into a skill

chances = A short game. Will you notice what comes up?
    .title = Eyes open
chances-castle = Castle as soon as you may.
chance-mate = The { role } could give checkmate on { $to }.
chance-no-castling = The square { $to } was attacked, and a king may not castle across such a square.
chance-en-passant = The double step let your pawn on { $from } capture en passant, on { $to }.
chance-free-piece = There was a piece to be won on { $to }, by your { role }.
chance-threat = The { role } on { $from } was about to win your piece on { $to }.
chance-fork = Your { role } had a fork on { $to }, attacking two things at once.
ending-noticed = Something came up, and you saw it with no warning.
    .title = You noticed!
ending-overlooked = Before each move, ask what the last move has changed.
    .title = That one slipped by
ending-no-chance = You gave your opponent no way to test you this time.
    .title = Nothing came up
chances-rules = This game has begun already. Play on for up to { $moves } moves, with no hints. One of them will bring a chance or a danger: can you spot it?
whole-game-rules = A whole game of chess! Checkmate the other king to win. You can ask for a hint, or undo a move.
play-stars = Win a whole game to earn a star.

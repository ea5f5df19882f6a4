### The window, the terminal and the commands.

my-lessons = My lessons
step-of = { $place } · Step { $step } of { $steps }
solved-of = { $solved } of { $exercises } solved

## The window

app-name = Chess Tutor
step-of-short = { $step }/{ $steps } · { $place }
step-number = Step { $step }
you-play = You play { side }
to-move = { side } to move
role-name = { CAPITAL(role) }
button-lessons = Lessons
button-all-lessons = All lessons
button-continue = Continue
button-hint = Hint
button-show-me = Show me
button-undo = Undo
button-restart = Restart
button-previous = Previous
button-flip = Flip
button-skip = Skip
button-next = Next
button-replay = Watch again
button-ok = OK
button-next-lesson = Next: { $title }
button-more-stars = Try for more stars
button-skipped = Try a step you skipped
home-next = Your next lesson
home-carry-on = Carry on where you stopped
home-finished-lead = Every lesson is done
home-finished = You know the rules!
home-finished-more = Open any lesson to go through it again.
home-progress = Your progress
home-stars = { $stars } of { $most } stars
home-solved = { $solved } of { $exercises } exercises solved
home-chapter = { $number } · { $title }
home-done = { $done } of { $lessons } done
summary-complete = Lesson complete
summary-incomplete = End of the lesson

## Saved progress

progress-set-aside = { $rescued ->
        [0] Nothing in it could be read, so you start afresh.
       *[other] Everything that could still be read has been kept.
    } The damaged file is now { $copy }, untouched.
    .title = Your progress file was damaged
progress-newer = { $file } was saved by a newer Chess Tutor, and is left as it is. You can go on learning, but nothing will be saved until you update this program.
    .title = Your progress is from a newer version
progress-cannot-save = Saving in { $place } failed ({ $cause }). You can go on learning, and saving will be tried again after each step.
    .title = Your progress isn't being saved
progress-no-folder = This computer doesn't say where to keep it. You can go on learning; to save, start with --data-dir and a folder.
    .title = { progress-cannot-save.title }

## When there is no window

no-display = The window can't open, because no display was found.
no-graphics = The window can't open, because no graphics driver (Vulkan or OpenGL) was found. On Debian or Ubuntu, the package mesa-vulkan-drivers has one.
no-window = The window can't open: { $cause }
no-window-built = This copy was built without the window.
terminal-instead = The same lessons work here in the terminal.

## The terminal

titled = { $title } · { $body }
terminal-welcome =
    Chess Tutor. Capital letters are White's pieces, small ones are Black's, and * is a star.
    Where a lesson says click or drag, type squares instead. A square's name is the letter below it
    and the number beside it, like d2. Type help at any time.
terminal-help =
    Pieces: K king, Q queen, R rook, B bishop, N knight, P pawn. Capitals are White.
    Squares: . light, : dark, * a star, o a square to move to, x a square that is closed,
    ( ) marked, [ ] found. Name one by the letter below it and the number beside it, like e4.
    Commands:
      hint      a nudge; ask again for more
      show      see the answer
      undo      take back a move
      restart   start this step again
      again     hear the last moves again
      skip      go to the next step
      back      go to the step before
      board     draw the board
      flip      turn the board round
      lessons   list the lessons; “open rook” opens one
      quit      stop for now
terminal-goodbye = Goodbye, and come back soon.
terminal-unknown = I don't know that one. Press Enter to go on, or type help.
terminal-enter = Press Enter to go on.
terminal-choose-lesson = Press Enter to carry on, or type a lesson's name from the left column.
terminal-type-move = You play { side }. Type the square a piece is on, then the square it goes to, with nothing between.
terminal-type-promotion = Type queen, rook, bishop or knight.
terminal-type-squares = Type a square, like e4, or several with spaces between.
terminal-type-place = Type the square for the { $piece }, like e4.
terminal-type-choice = Type the letter of your answer.
terminal-arrow = (An arrow points from { $from } to { $to }.)
terminal-stars = Stars: { $stars } of 3.
terminal-summary = End of “{ $title }”: { solved-of }. { terminal-stars }

## explain

explain-bad-move = Move { $number } of the list, “{ $text }”, can't be played.
explain-legal = { $san } is legal. { $text }
explain-illegal = { $title }. { $text }
explain-moves = Legal moves: { $moves }

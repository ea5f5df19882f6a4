### The window, the terminal and the commands.

my-lessons = My lessons
count-steps = Step { $step } of { $steps }
    .title = { $step }/{ $steps }
count-drills = Drill { $step } of { $steps }
    .title = { count-steps.title }
count-endless = { $score } right out of { $count }
    .title = { $score }/{ $count }
count-streak = { $score } in a row · Best: { $best }
    .title = { $score } in a row
count-timed = { $seconds } s left · { $score } right
    .title = { $seconds } s · { $score }
solved-of = { $solved } of { $exercises } solved

## The window

app-name = Chess Tutor

step-number = Step { $step }
you-play = You play { side }
to-move = { side } to move
role-name = { CAPITAL(role) }
tab-learn = Learn
tab-practise = Practise
tab-progress = Progress
button-all-lessons = All lessons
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
home-solved = { $solved } of { $exercises } { $exercises ->
        [one] exercise
       *[other] exercises
    } solved
home-chapter = { $number } · { $title }
home-done = { $done } of { $lessons } done
summary-complete = Lesson complete
summary-incomplete = End of the lesson

## Other ways through the course

lessons-extra = Also
quick-route = From nothing to a game, in about 30 minutes.
    .title = The quick route
shortcuts = In a hurry, or know some chess already?
button-quick-route = Quick route: 30 min
quoted = “{ $text }”
test-score = { $right } of { $count } right first time
advice-start = A good place for you to start is “{ $title }”. Every other lesson is open too.
advice-all-right = Everything was right. There is nothing to repeat.
advice-repeat = It would help to look at { $titles } again.
button-start-at = Start with: { $title }

button-test-again = Take the test again
button-repeat = Repeat: { $title }
button-look-up = Rules
glossary-search = Look for a word
glossary-nothing = No word matches that.

## The user's own lessons

paragraphs =
    { $first }
    { $second }
own-lessons-about = Lessons are text files that anybody can write.
button-add-lesson = Add a lesson
button-new-lesson = Write a lesson
button-blank-lesson = Download a lesson to fill in
lesson-broken = { $file } needs mending
lesson-fault = { CAPITAL($text) }. What to do: { $remedy }
lesson-fault-at =
    Line { $line }: { $excerpt }
    { lesson-fault }
lesson-more-faults = There are { $count } more. “chess-tutor check” lists them all.
lesson-last-good = Until then, the last version without faults is used.
lesson-id-taken = { $file } has the id “{ $id }” too. Give each lesson its own.
not-saved = Saving in { $path } failed ({ $cause }).
lesson-created = Open { $path } in a text editor. Each time you save, you will see the change here.
    .title = Your new lesson

## Practice

mode-round = Ten drills, and then see how it went.
    .title = A round of ten
mode-endless = Go on for as long as you like.
    .title = Endless
mode-streak = How many can you get in a row, with no hints?
    .title = Streak
mode-timed = How many can you get in one minute?
    .title = Against the clock
level = How hard?
level-adaptive = Automatic
level-adaptive-note = It follows how you do. Your next round starts at { $difficulty }.
level-fixed-note = Rounds and endless practice stay at { $difficulty }.
personal-best = Your best: { $best }
reminder = Remember: { $rule }
result-round = { $score } of { $count } right first time.
    .title = { $fifths ->
        [5] Every one right!
        [4] Well done!
        [3] Getting there
       *[other] Good practice
    }
result-score = { $mode ->
    [streak] { $score } in a row.
   *[timed] { $score } right in one minute.
}
result-new-best = { result-score }
    .title = A new best!
result-contest = { result-score } Your best is { $best }.
    .title = { $mode ->
        [streak] End of the streak
       *[timed] Time's up
    }
results-to-remember = To remember
button-finish = Finish
button-again = Again
button-all-topics = All topics
button-your-progress = Your progress
button-practise-lesson = Practise this
button-lesson = Lesson

## Review and skills

review-title = Today's review
review-count = { $count ->
    [one] 1 thing to practise
   *[other] { $count } things to practise
}
review-skills = { $skills }
review-nothing = There is nothing to review just now.
button-review = Start review
button-more-review = More review
skills-about = Choose a skill to practise it. What you get wrong comes back in your review, in new positions, until it sticks.
grip-shaky = Needs practice
grip-mending = Getting better
grip-untried = Not tried yet
grip-steady = Going well
grip-strong = Strong
record = { $rights } of { $count } right
record-and-review = { record } · review { $days ->
    [0] today
    [one] tomorrow
   *[other] in { $days } days
}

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
progress-unsaved = { $count ->
        [one] The last thing you did is
       *[other] The last { $count } things you did are
    } not saved, and will be lost if you leave. Make room on the disk, or check that the folder can be written to. Saving is tried once more when you leave.
    .title = Not everything is saved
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
    In a hurry? Type “open quick-route”. Know some chess? Type “open placement”.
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
      describe  tell the board in sentences, or draw it again
      flip      turn the board round
      today     ten minutes: a warm-up, the next stop and a game
      path      list the stops of the path
      lessons   list the lessons; “open rook” opens one
      practise  list the drills; “practise castling” starts ten
      finish    end a round of drills
      review    practise what you got wrong
      play      list the games
      progress  list your skills
      rules     sum up the rules; “glossary” explains the words
      quit      stop for now
# Other words for the commands and their options, one on each line. The English ones always work.
terminal-words =
    leave = quit
terminal-goodbye = Goodbye, and come back soon.
terminal-unknown = I don't know that one. Press Enter to go on, or type help.
terminal-enter = Press Enter to go on.
terminal-choose-lesson = Press Enter to carry on, or type a lesson's name from the left column.
terminal-choose-topic = Type a topic from the left column for a round of ten. After it you may add endless or streak (or timed, for board vision), and easy, medium or hard.
terminal-unknown-topic = I don't know that one. Type practise to see the topics.
terminal-review = Type review to practise: { $skills }.
terminal-type-move = You play { side }. Type the square a piece is on, then the square it goes to, with nothing between.
terminal-type-promotion = Type queen, rook, bishop or knight.
terminal-type-squares = Type a square, like e4, or several with spaces between.
terminal-type-place = Type the square for the { $piece }, like e4.
terminal-type-choice = Type the letter of your answer.
terminal-choose-game = Type play, and then a level from 1 to 6, white or black, or two for two people. For a mini-game, add its name from the left column.
terminal-choose-kept = Type a game's number to open it{ $more ->
        [0] .
       *[other] , or “more games” for the next page.
    }
terminal-in-game = Type a move, like e2e4, or hint, threat, undo, draw, resign, or coach full, quiet or off.
terminal-yes-or-no = Type yes ({ $yes }) or no ({ $no }).
terminal-game-over = Type review to go over the game, or play for another.
terminal-moment = { "  " }{ $number }) { $played } · { $text }
terminal-whose = Several pupils use this computer. This is saved for { $name }. For somebody else, start again with --profile and their name.
terminal-choose-moment = Type a number to try that move again.
terminal-mini-game = For the game “{ $title }”, type: play { $id }
terminal-stars = Stars: { $stars } of 3.
terminal-summary = End of “{ $title }”: { solved-of }. { terminal-stars }

## explain

explain-bad-move = Move { $number } of the list, “{ $text }”, can't be played.
explain-legal = { $san } is legal. { $text }
explain-illegal = { $title }. { $text }
explain-moves = Legal moves: { $moves }

## drill

drill-just-played = Just played: { $moves }
drill-answer = Answer: { $answer }
language-partial = { $name } is { $percent }% translated. The rest is in English.
    .title = { $name } ({ $percent }%)
language-fetching = Fetching { $name }. If it does not come, connect to the internet and reload the page.
listed-exercises = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
listed-steps = { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
listed-kind = { $kind ->
        [drill] drill
        [mini_game] mini-game
        [game] game
        [exam] exam
       *[lesson] lesson
    }
listed-game = game { $number }
left-out = left out
file-written = Wrote { $path }
lesson-written = Wrote { $path }. Edit it in any text editor, and try it with: chess-tutor open "{ $path }"
sheet-only = note: it has only { listed-exercises }

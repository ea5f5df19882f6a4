### The classroom: worksheets, presenting, the editor, pupils and the report.

## Worksheets

sheet-no-exercises = That lesson has no exercises to print.
sheet-failed = The PDF could not be made.
sheet-about = Chess Tutor · Sheet { $seed } · Page { $page } of { $pages }.
sheet-how-click = Where it says “click”, draw a circle.
sheet-how-dashed = A dashed arrow is the move just played.
sheet-how-pictures = Draw the move as an arrow, or circle the right picture. A grown-up may read the words aloud.
sheet-no-pictures = This takes reading, so it has no version in pictures.
sheet-in-words = In words
sheet-in-pictures = In pictures
sheet-making = Choosing the exercises…
sheet-rule = The rule
sheet-example = Example: { $prompt }
sheet-choice = “{ $label }”.
button-another-sheet = Another like it
button-print-sheet = Save it with its key
sheet-name = Name:
sheet-key = Answers
sheet-prompt = { $number }. { $prompt }
sheet-just-played = { $count ->
        [one] Last move:
       *[other] Just played:
    } { $moves }
sheet-one-arrow = Draw your move as an arrow.
sheet-arrows = Draw your moves as arrows, and number them.
sheet-circle-one = Circle one square.
sheet-circle-all = Circle your answer. It may be more than one square.
sheet-any-circled = Any one of the circled squares is right.
sheet-letters = Write a letter for each piece: K king, Q queen, R rook, B bishop, N knight, P pawn.
sheet-also = Also right: { $moves }
sheet-any-way = Any way that takes { $moves ->
        [one] one move
       *[other] no more than { $moves } moves
    } is right.
sheet-also-first = It may also begin with: { $moves }
sheet-other-ways = There are other right ways too.

## Pupils

pupil-name-taken = There is a pupil called { $name } already.
pupil-bad-name = “{ $text }” can't be a name. A name has up to 60 letters.
pupil-list-size = Give between 1 and { $most } names, one on each line.
pupil-file-damaged = Some of it is damaged, so nothing was merged. Ask the pupil to export it again.
pupil-file-in-part = Some of it is damaged. The rest is counted.
pupil-file-headless = The start of the file is missing or damaged, so the name may not be quite right. What can be read of it is kept.
pupil-file-encoding = It was saved again in another encoding. Save it as UTF-8, or ask the pupil to export it again.
pupil-file-troubles = Some pupils' progress needs a look
pupil-unsaved = Not all the progress of { $name } could be saved yet, so nothing was changed. Try again once saving works.
pupil-file-newer = It is from a newer Chess Tutor. Update this one.
pupil-file-unknown = It is not a progress file. A pupil makes one with “Export my progress”.
pupil-number = Pupil { $number }

## The report

report-title = Class report
report-nobody = There is no pupil's progress here yet.
report-misconceptions = What the class gets wrong
report-headline = { $count } of { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }: { $skill }
report-who = { $names }.
report-others = { $count } more
report-tried = They tried { $moves }.
report-move = { $squares } ({ $count })
report-pupil = Pupil
report-solved = Exercises solved
report-needs-help = Needs help with
report-colours = Green went well, and red did not. For a lesson, the colour is how much was right first time, of what was tried.
report-latest = Latest
report-lessons = Lessons
report-games = Games
report-exams = Exams
report-exam = Exam
report-other-drills = Drills on the path
report-whole-games = Whole games
report-mini-games = Mini-games
report-games-in-pairs = Games in pairs
report-nothing-yet = Nothing has been done yet.
report-mark = { $score } of { $of } { $measure } · { $date }
report-wrong-moves = Wrong moves: { $moves }.
report-total = { $what }: total
report-column = { $title } ({ $measure })
report-out-of = { $title }: out of
measure-solved = solved
measure-right = right first time
measure-won = won
measure-stars = stars
button-paste-hand-ins = Paste hand-ins

## Homework

homework = Homework
homework-site = Homework is done on Chess Tutor's web site. Type the address at which your pupils find it.
    .title = The web site's address
homework-needs-site = Type the web site's address first, under Teach, Homework links.
homework-too-long = That lesson is too long for a link. Set a shorter one, or send its file.
homework-damaged = That homework link is cut short or damaged. Ask your teacher for it again.
homework-who = Who is doing it? Choose your name.
homework-name = Type your name as your teacher knows it.
homework-done = Well done, { $name }!
homework-score = You solved { $solved } of { $count }, and got { $right } right first time.
homework-hand-in = To hand it in, send your teacher this link, or show them this QR code.
homework-left = { $count ->
        [one] One exercise is
       *[other] { $count } exercises are
    } not solved yet. You can finish now or another day, and hand it in then.
hand-in-none = There is no hand-in link in that. Copy the links that your pupils sent, with or without the words around them.
hand-in-too-many = Paste up to { $most } links at a time.
hand-in-taken = { $count ->
        [0] No new hand-in
        [one] 1 hand-in is now in the report on this device
       *[other] { $count } hand-ins are now in the report on this device
    }
hand-in-repeats = { $count } { $count ->
        [one] was
       *[other] were
    } here already.
hand-in-newcomers = New on the list: { $names }.
hand-in-damaged = { $count ->
        [one] One link is
       *[other] { $count } links are
    } cut short or damaged, or from a newer Chess Tutor. Please ask again.
button-begin-homework = Start
button-copy-hand-in = Copy the link
button-hand-in-anyway = Hand it in as it is
button-somebody-else = Somebody else's turn
button-practise-again = Practise it again

## Presenting

no-such-material = There is no lesson or topic “{ $name }”. “chess-tutor lessons” and “chess-tutor drill --help” list them.
show-answer = The answer
show-position = A position
overlay-pick-a-piece = Press on a piece to see where it can go.
overlay-check-first = { side } is in check, and has to answer that first.
overlay-reach = { CAPITAL($piece) } { $count ->
        [0] can't move.
        [one] can go to one square.
       *[other] can go to { $count } squares.
    }
overlay-attacks = { side } attacks or protects the marked squares.
overlay-no-king = There is no { color } king on the board.
overlay-own-pieces = The { color } king has his own pieces on { $squares }.
overlay-attacked = { CAPITAL($piece) } closes { $squares }.
overlay-open = { $count ->
        [0] The { color } king has no square.
       *[other] The { color } king may go to { $squares }.
    }

## The editor

objective-mate = Give checkmate in { $moves ->
        [one] one move.
       *[other] { $moves } moves.
    }
    .title = Mate in { $moves }
objective-check = Give check.
    .title = Check
objective-escape = Get out of check.
    .title = Out of check
objective-stalemate = Give stalemate.
    .title = Stalemate
objective-castle = Castle.
    .title = Castle
objective-en-passant = Capture en passant.
    .title = En passant
objective-promote = Promote a pawn.
    .title = Promote
objective-win = Win at least two points.
    .title = Win material
objective-keep = Find a move that loses nothing.
    .title = Lose nothing
objective-capture-all = Capture every piece of the other side.
    .title = Capture all
editor-castling = Who may still castle?
editor-wing = { side } { wing }
editor-en-passant = En passant on { $square }
editor-goal = What should the learner do?
editor-proved = Proved. { $count ->
        [one] There is one right first move.
       *[other] There are { $count } right first moves, and all are accepted.
    }
editor-prompt = The words that the learner sees, if you want your own:
editor-lesson = The lesson to add it to, new or old:
editor-usual-lesson = My exercises
editor-saved = It is step { $number } of “{ $title }”, under Learn.
    .title = Saved
button-preview = Preview
editor-no-move = { side } has no move here. Go back, and change the position or whose turn it is.
editor-no-king = A mate in several moves needs both kings. Go back, and add the missing one.
editor-cannot = { side } can't do that here. Choose another goal, or go back and check the pieces and whose turn it is.
editor-sooner = There is a quicker mate. Choose “Mate in { $moves }”, or change the position.
editor-too-hard = There are too many moves here to check every answer. Take some pieces off, or choose a shorter goal.
own-exercise = { $number }. Exercise
own-to-watch = { $number }. To watch
own-step = Step { $number }
own-place = Lesson { $number } of { $count }. Press a step to change it.
own-deleted = You can bring it back from the list at the end of this page.
    .title = The lesson is deleted
own-bring-back = Deleted: press one to bring it back
own-corrected = Step { $number } is corrected.
    .title = Saved
button-try-lesson = Try it
button-reword = Save the words
button-correct = Open in the editor
button-delete-step = Delete the step
button-earlier = Earlier
button-later = Later
button-hand = Move
button-eraser = Erase
button-clear-board = Clear
button-start-position = Start position
button-copy-fen = Copy FEN
button-paste-fen = Paste FEN
button-make-exercise = Make an exercise
button-save-exercise = Save the exercise

## The pages of Teach

tab-teach = Teach
teach-about = Everything here works with no account and no internet.
    .title = For teachers
teach-present = Show a lesson, some drills or a game on a projector. Nobody's progress changes.
    .title = Present
teach-editor = Set up any position. Present it, play it, or make an exercise of it.
    .title = Position editor
teach-worksheets = Choose a lesson or a topic, see the sheet, and print it with its key.
    .title = Worksheets
teach-pupils = Add your class, and move a pupil's progress between computers.
    .title = Pupils
teach-report = See who needs help, and what the class gets wrong.
    .title = { report-title }
teach-import = Turn games, studies, positions and puzzles that you have into lessons.
    .title = Import
teach-own-lessons = Try, rename, reorder, correct and delete your own lessons.
    .title = { my-lessons }
profile-teacher = The teacher
shelf-young-path = For young children
shelf-drills = Drills
slides-own-game = For a game (PGN) or a position (FEN) of your own:
paper-a4 = A4
paper-letter = Letter
paper-pages = { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}
show-pasted = Pasted game
show-end = End
show-no-notes = There are no notes for this step.
show-keys =
    Space, right, Page Down: on
    Left, Page Up: back
    Move a piece: try a suggestion
    1 to 6: try an answer
    O: one more like it · E: eyes on me
    Esc: back to the lesson
    Right-drag, or D: draw
    M: where a piece can go
    A: the squares a side attacks
    K: the king's squares
    T: turn the board · R: replay
    N: notes · B: blank · S: timer
    F: full screen · Q: leave
button-leave = Leave
button-keys = Keys
button-notes = Notes
button-draw = Draw
button-reach = Moves
button-attacks = Attacks
button-king-squares = King
button-reveal = Reveal
button-back-to-slide = Back to the lesson (Esc)
import-kinds = Open a PGN file or Lichess study, a list of FEN or EPD positions, or the Lichess puzzle CSV.
import-running = Importing…
import-done = Imported
import-where = Find “{ $title }” under My lessons.
import-more-remarks = There are { $count } more remarks. “chess-tutor import” lists the first 50.
import-which = Which puzzles?
import-how-many = How many?
import-any-theme = Any theme
import-any-rating = Any rating
import-rating = { $low ->
    [0] Up to { $high }
    [1600] From { $low }
   *[other] { $low }–{ $high }
}
import-theme = { $theme ->
    [mateIn1] Mate in 1
    [mateIn2] Mate in 2
    [backRankMate] Back rank
    [hangingPiece] Free piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discoveredAttack] Discovery
    [promotion] Promotion
    [enPassant] En passant
    [castling] Castling
   *[other] { $theme }
}
button-import = Add to My lessons
pupils-who = Choose your name.
    .title = Who is learning?
pupils-manage = Choose a pupil to rename or delete. Deleting can be undone here.
    .title = Manage pupils
pupils-new = Not on the list?
pupils-paste-how = Teachers: copy your class list from a spreadsheet and paste it here, or open it as a CSV file.
pupils-list-kind = Save the list as CSV first, or copy its cells and paste them here.
list-preview = Check the names. Press one to leave it out.
    .title = Your class list
list-columns = Which columns make the name?
list-namesake = Same name.
list-known = On the list already. Press if this is another pupil.
list-left-out = Left out.
list-no-name = Left out: a name has 1 to 60 letters.
button-open-class = Open a class list
button-swap-columns = The other way round
button-add-pupils = { $count ->
        [0] Nobody to add
        [one] Add 1 pupil
       *[other] Add { $count } pupils
    }
pupils-name = Name
pupils-added = { $count } added{ $known ->
        [0] .
       *[other] , and { $known } already on the list.
    }
    .title = Pupils added
pupils-deleted = Deleted. Choose one to bring them back.
pupils-files = Export saves all your progress as one file. Importing a file adds to what is here, and doing it twice changes nothing.
    .title = Another computer
pupil-merged = { $count ->
        [0] Everything in that file was here already for { $name }.
       *[other] The progress of { $name } is now up to date with that file.
    }
    .title = Imported
button-add = Add
button-add-namesake = Add another { $name }
button-paste-class = Paste a class list
button-export = Export my progress
button-merge = Import progress
button-rename = Rename
button-delete = Delete
button-done = Done
pin-ask = The teacher's PIN
pin-choose = Choose a PIN
pin-wrong = That is not the PIN.
pin-set = The report and this page now ask for it.
    .title = The PIN is set
pin-about = A PIN keeps pupils out of the report and of this page. It is a courtesy lock only: anybody who can open this computer's files can get round it.
    .title = PIN
pin-forgotten = Forgotten it? The teacher's manual says how to remove it.
button-unlock = Unlock
button-set-pin = Set the PIN
button-remove-pin = Remove the PIN
report-no-misconceptions = Nothing just now: every mistake so far has been put right.
button-hide-names = Hide names
button-add-folder = Add a folder
button-leave-out = Leave out { $name }
button-this-folder = Use this folder ({ $count } progress files)
button-save-csv = Save as CSV
button-save-html = Save to print
button-worksheet = Worksheet

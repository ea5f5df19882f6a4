### Games that people bring: PGN files, and the commands that read them.

versus = { $white } – { $black }
file-unreadable = It can't be read ({ $cause }). Check the name, and that you may open it.
file-packed = It is a packed archive or a word processor's document. Unpack it, or save it as plain text.
file-too-large = It is larger than { $megabytes } MB. Split it into smaller files.
file-not-text = It is not plain text. Save it as plain text, or choose another file.
pgn-no-games = There is no game in it. A game in PGN looks like this: 1. e4 e5 2. Nf3
pgn-at-line = Line { $line }: { $cause }
pgn-illegal = { side }'s move { $number }, “{ $text }”, can't be played. { $why }
pgn-not-a-move = “{ $text }” is not a move. Correct it, or put remarks between { "{" } and { "}" }.
pgn-foreign-letter = “{ $text }” has the piece letter { $letter }, which doesn't go with the game's other letters. Use K, Q, R, B and N throughout.
pgn-translated = The piece letters are not English. { $letters } were read as king, queen, rook, bishop and knight.
pgn-null-in-check = A side that is in check can't skip its move. Put a real move there.
pgn-variant = This game is { $name }, which has other rules. Only standard chess can be read.
pgn-in-variation = A variation was left out from here on. { $cause }
pgn-open-comment = A comment starts here and never ends. Add a “{ "}" }”.
pgn-brace-in-comment = This comment has a “{ "{" }” inside it. If a “{ "}" }” is missing, some moves were taken as part of the comment.
pgn-stray-brace = A “{ "}" }” ends a comment that never started. Remove it, or add a “{ "{" }”.
pgn-open-variation = A variation starts here and never ends. Add a “)”.
pgn-stray-bracket = A “)” ends a variation that never started. Remove it, or add a “(”.
pgn-open-tag = The tag { $text } does not end on its line. End it with "].
pgn-too-long = The game is longer than { $most } moves. Split it.
pgn-too-deep = Variations are inside each other more than { $most } deep. Remove some.
pgn-too-many = The file has more than { $most } games, and the rest were not read. Split it.
pgn-too-much = The game has more than { $tokens } moves and brackets, or more than { $tags } tags. Split it.
pgn-length = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
review-all-well = The coach found nothing to remark on.

## Files and the clipboard, in the window

chooser-title = Choose a file
chooser-folder-title = Choose a folder
chooser-empty = There is no file here that Chess Tutor reads.
chooser-more = { $count } more are not shown.
button-folder-up = Up a folder
file-failed = { $name } can't be opened
errand-failed = That didn't work
file-saved = Look for { $names } in { $folder }.
    .title = Saved
no-games-to-save = There is no whole game of chess to save yet. Mini-games have no PGN.
paste-empty = There is nothing to paste. First copy it in another program.
copied = You can paste it into another program.
    .title = Copied

## Importing. Some of these are written into the lessons that are made.

import-tally = { $count } imported{ $faults ->
        [0] .
       *[other] , and { $faults } left out.
    }
import-nothing = Nothing could be imported. PGN, lists of FEN or EPD, and the Lichess puzzle file can be.
import-no-match = No puzzle fits. Try another rating, or a theme as the file names it, such as fork or mateIn1.
import-filter-unused = A theme, rating or count chooses among puzzles, and this is no puzzle CSV.
import-too-large = That is too much for one lesson file. Name a folder instead, and it will be split.
import-part = { $title } ({ $number })
import-signs = Signs such as ! and ? are not shown.
import-colours = Arrows and circles are kept, but not their colours.
import-commands = Clock times, engine scores and the like are not kept.
import-operation = The EPD operation “{ $name }” is not kept.
import-mate-unproved = Its mate could not be proved, so it is not set as one.
import-stopped = It stopped at { $count } puzzles, at line { $line }. Ask for a higher count to get more.
import-passed-over = { $count } puzzles did not have that theme or rating.
import-no-column = There is no { $name } to choose by.
import-bad-rating = “{ $text }” is not a rating.
import-puzzle-moves = A puzzle needs the other side's move, and then a line that ends with the learner's.
import-puzzle-credit = From the Lichess puzzle database (CC0).
import-instead = Instead of { $san }
import-another-line = Another line
import-mate = { side } gives checkmate in { $moves ->
        [one] one move.
       *[other] { $moves } moves.
    }
import-best-move = Find a strong move for { side }.
import-best-moves = Find the best { $moves ->
        [one] move
       *[other] { $moves } moves
    } for { side }.
import-win = Win material for { side }.
import-stars = Land on every star.
import-pinned = Click { $count ->
        [one] the pinned piece.
       *[other] the { $count } pinned pieces.
    }
import-in-notes = Fields that could give an answer away are in the teacher's notes, and pupils do not see them.
import-nothing-to-solve = A game with no “??” and no checkmate has nothing to solve, and is a demonstration.
import-step-too-large = Its comments are too long for a lesson.
import-known = All of that is in My lessons already, so nothing was added.
import-contents = Exercises: { $exercises }. Steps to watch: { $others }.
import-form = { $form ->
        [exercises] Exercises
        [demonstrations] Demonstrations
        [both] Both
       *[auto] Choose for me
    }
lesson-unchanged = That would spoil the lesson, so nothing was changed.
lesson-full = That lesson is as large as a lesson can be. Start another.
lesson-changed-since = Its file has been changed since, so that cannot be undone.
lesson-in-the-way = “{ $title }” has taken its place. Delete that one first.

## Why a file could not be read or written. $text is the system's own, in English.

file-cause = { $kind ->
    [NotFound] it was not found
    [PermissionDenied] permission was denied
    [ReadOnlyFilesystem] the disk can only be read
    [StorageFull] the disk is full
    [QuotaExceeded] there is no room left
    [ConnectionRefused] it does not let this page store anything
    [ResourceBusy] another copy of Chess Tutor is holding the file
    [FileTooLarge] the file is too large
    [IsADirectory] it is a folder
    [NotADirectory] a file stands where a folder should be
    [AlreadyExists] something with that name is there already
   *[other] { $text }
}
drop-hint = You can also drop a file on this window.
button-open-saved = Open { $name }
file-not-opened = No program would open { $path }. The file is still there.

## Backups

teach-backup = Save every pupil, lesson and setting as one file, or bring them back.
    .title = Backup
button-save-backup = Save a backup
button-restore = Restore a backup
backup-how = A backup can be restored in any browser, or on any computer. That adds to what is there, and takes nothing away.
backup-lessons = They are all in the backup. To change one in a text editor, download it here.
backup-restored = Pupils: { $pupils }. Lessons: { $lessons }.
    .title = The backup is restored
backup-partly = Things that could not be restored: { $count }. Keep the file, and try again.
    .title = Only a part is restored
backup-damaged = This backup is damaged or cut short at line { $line }. Nothing was changed. Use another copy of it.
storage-unsafe = This browser may erase what is saved here. Safari does so after seven days without a visit. Save a backup now and then, or add this page to the home screen and restore a backup there.
    .title = This browser may erase your progress. A backup keeps it safe.
pin-removed = Anybody can now open the report and manage pupils. You can set a new PIN under Pupils.
    .title = The PIN is removed

### The term's classes, pages for home, and the club tournament.

labelled = { $label }: { $text }
print-running = Making the PDF…

## Classes

term = Each is 45 minutes, with a script, slides, a game for real boards and a pack to print. Take them in order, or start anywhere.
    .title = All 24 classes
term-next = Your next class
term-over = You have given the last class. The diplomas are under “For home”, and any class can be given again.
    .title = The term is done
term-ticks = Ticks go into the class report, and onto the pages for home.
    .title = Tick off
term-who-did-it = Who did the work on paper or on a board?
term-ticked = { $count } of { $pupils }
term-tick-earns = This class ends a part, so a tick also earns its diploma: { $diploma }.
term-no-pupils = There are no pupils yet. Add your class list under Pupils.
class-heading = Class { $number }: { $title }
class-aim = Pupils learn to { $can }.
class-number = Class { $number }
class-given = Class { $number }: given
class-bring = { $text }
    .title = Have ready
class-copies = For each pupil, one of the worksheets: they differ in difficulty. For each pair, half of the rule card's page. The rest is for you.
    .title = Copy
class-devices = Set “{ $stop }” in a live class, or have pupils open it under Learn. Those without a device do a worksheet.
    .title = Devices
class-work =
    On a device: “{ $stop }”.
    On paper: today's worksheet.
    .title = Now on your own
class-remember = Remember
class-mistakes = Mistakes to watch for
class-slide-notes = The slides, with their answers
class-rule-card = Rule card
class-private = The pack begins with this script and every slide's answer. Save just those pages to read on paper, on a phone or on your own screen while the class sees the slides.
    .title = Notes for your eyes only
class-on-a-phone = Scan this to read the plan on your phone.
phase-warm-up = Warm-up
phase-slides = Slides
phase-boards = On real boards
phase-practice = On your own
phase-wrap-up = Wrap-up
phase-timing = Minutes { $from } to { $to }
script-say = “{ $text }”
    .title = Say
script-do = { $text }
    .title = Do
script-ask =
    “{ $question }”
    Answer: { $answer }
    .title = Ask
script-see = { $text }
    .title = If you see
timer-up = Time!
button-class-plan = Read the plan
button-print-pack = Print the pack
button-print-notes = Save the notes
button-start-slides = Start the slides
button-show-phase = Show this slide
button-tick-off = Tick off
button-class-given = We have had this class
button-tick-all = Everybody
button-tick-none = Nobody
button-set-on-devices = Set it on the devices
button-timer-start = Start
button-timer-pause = Pause
button-timer-reset = Again
button-timer-more = +1 minute
show-notes-seen = The class can see these too.
report-on-paper = On paper
measure-done = done

## For home

teach-home = Print a page for each child's family, and the class's diplomas.
    .title = For home
home-pages = It says in plain words what the child can do, by their work here and by your ticks, and has a game to play together. It names no other child.
    .title = A page for each child
home-diplomas = Press one for a PDF with a page for each pupil who has passed its exam, or is ticked off for the last class of its part.
    .title = Diplomas
home-no-diplomas = Nobody has earned that diploma yet. A pupil earns it by passing its exam, or by your tick for the last class of its part.
home-by-hand = These names have letters that can't be printed, so their pages leave a line to write on: { $names }. The pages are in the order of the class list.
button-home-pages = { $count ->
        [one] Print the page
       *[other] Print { $count } pages
    }
home-page-title = Chess news: { $name }
home-page-progress = How it is going
home-page-both = { $name } can { $can }, and is learning to { $next }.
home-page-can = { $name } can { $can }.
home-page-learning = { $name } is learning to { $next }.
home-page-diploma = The latest award: { $diploma }. Well done!
home-page-earlier = Your child can also…
home-page-play = You need not know chess: let your child be the teacher.
    .title = Play together
home-page-puzzle = A puzzle to share

## The club tournament

teach-tournament = Pair your players, enter results and show the standings.
    .title = Club tournament
tournament-all-play-all = Everybody plays everybody, in { $rounds ->
        [one] one round.
       *[other] { $rounds } rounds.
    }
tournament-swiss = Swiss: players with like scores meet, and nobody is out. { $rounds } rounds usually find a winner.
tournament-here = Who is here? ({ $count })
tournament-comings = Press a name when somebody comes or goes.
tournament-guest = Somebody who is not on the list
tournament-round = Round { $number }
tournament-board =
    { $board }. White: { $white }
    Black: { $black }
tournament-still-playing = Still to come: { $boards }.
tournament-pair = { $board }. { $white } – { $black }
tournament-score = ({ $score })
tournament-bye = { $name } has a bye: one point.
tournament-sitting-out = No game this round: { $names }.
tournament-standings = Standings
tournament-placing = { $place }. { $names } ({ $points })
tournament-points = { $points } { $halves ->
        [1] point
        [2] point
       *[other] points
    }
tournament-correct = Correct a result
tournament-results-missing = Enter every result first.
tournament-too-few = It takes at least two players. Choose them below, or type their names.
tournament-full = A tournament has room for { $most } players.
tournament-all-met = Nobody may meet twice or have one colour too often, so no more rounds can be paired. The standings are final.
tournament-no-devices = No game that is left has both its players on devices of their own.
tournament-damaged = The tournament's file is damaged. Restore a backup, or start a new tournament: the file is kept as last-tournament.json.
tournament-newer = The tournament is from a newer Chess Tutor. Update this one.
score-white-won = White
    .title = 1–0
score-drawn = Draw
    .title = ½–½
score-black-won = Black
    .title = 0–1
column-board = Board
column-white = White
column-black = Black
column-result = Result
button-pair-round = Pair round { $number }
button-take-back-round = Undo the round
button-play-on-devices = Play on devices
button-no-result = Clear
tournament-who-won = Press the colour that won. The first name has White.
button-pairings = Pairings
button-results = Results
button-new-tournament = Start a new tournament
button-bring-back-tournament = Bring back the last one

### The path, Today, exams and diplomas.

path-part = Part { $number }{ $done ->
        [0] {""}
       *[other] {" "}· { $done } of { $stops } done
    }
path-side-trip = Side trip: { $title }
button-the-path = The path
button-next-stop = Next: { $title }
button-carry-on = Carry on: { $title }
button-go-on = Go on
settings-guide = The guide
terminal-choose-stop = Press Enter to carry on, or type today, lessons, or a stop's name from the left column.

## Today

today = About 10 minutes
    .title = Today
today-warm-up = Warm up
today-puzzles = { $count } mixed puzzles
today-play = Play
errand-done = (done)
button-start-today = Start
today-done = That is all for today. Play on if you like, or come back whenever you want.
    .title = All done
today-better = What got better
today-nothing-yet = Whatever you get better at today will show here.
today-new = New today: { $skills }.
today-right = { $count ->
    [one] You got 1 answer right first time.
   *[other] You got { $count } answers right first time.
}
today-played = You played a game with { $name }.
days-this-week = { $count ->
    [0] This week
    [one] 1 day this week
   *[other] { $count } days this week
}
days-in-all = { $count ->
    [one] 1 day of chess in all
   *[other] { $count } days of chess in all
}
# Monday is 0.
weekday = { $day ->
    [0] M
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
   *[6] S
}

## Exams and diplomas

exam-rules = This is the exam: { $count } questions, with no hints. Get { $pass } right first time to pass.
exam-no-hints = An exam has no hints. You may skip a question.
exam-passed = You have passed!
exam-failed = It takes { $pass } to pass. Look at these stops again, and then try new questions whenever you like.
    .title = Not yet
button-take-exam = Take the exam
button-exam-again = Take the exam again
button-save-to-print = Save to print
diplomas = Diplomas
diploma-not-yet = Still to come
diploma-ahead = Pass its exam to show that you can { $can }.
diploma-name = The name on the diploma
diploma-by-hand = Some of those letters can't be printed, so the diploma leaves a line to write the name on.
diploma-can = can { $can }.
date = { $day } { month } { $year }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## Progress

you-can = You can { $can }.
you-can-title = You can…
feat-line = … { $feat }
opponents-beaten = Opponents you have beaten
stars-collected = { $stars ->
    [0] Your stars will gather here
    [one] 1 star collected
   *[other] { $stars } stars collected
}
trend = Right first time
trend-week = { $ago ->
        [0] The last 7 days
        [1] The week before
       *[other] { $ago } weeks before
    }: { $right } of { $count }
grip-begun = Just begun
button-untried = { $count ->
    [one] 1 skill still to try
   *[other] { $count } skills still to try
}
skills-none-yet = Finish a stop of the path, and what you can do will show here.
today-won = You won a game against { $name }.
opponents-whole-games = In a whole game
count-questions = Question { $step } of { $steps }
    .title = { count-drills.title }

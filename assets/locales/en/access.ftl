### Settings, the keyboard, the board in words, and the browser.

## Settings

settings = Settings
settings-about = These are kept for { $name }.
profile-usual = Learner 1
settings-language = Language
settings-translation = This translation was made by an AI model. Corrections are welcome.
settings-text = Text size
text-usual = Usual
text-large = Large
text-largest = Largest
settings-theme = Colours
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
settings-sound = Sounds
settings-read-aloud = Read aloud
settings-no-voice = This device has no voice for this language, so nothing can be read aloud yet. One can usually be added in its own settings for speech. On Linux, install espeak-ng.
settings-dots = Dots where a piece can go
settings-motion = Less movement
settings-keys =
    Tab goes to the board and from button to button, and Enter presses one.
    On the board, the arrows move the cursor. Enter picks a piece up, and puts it down.
    Or type a move, like e2e4 or Nf3, and press Enter.
    A number chooses that answer. Page Up and Page Down scroll.
    Type ?N, ?e or ?e4 to ask where the knights are, what is on a line, or what attacks a square.
    .title = Keys
button-read-again = Read it again

## The board in words

cursor-help = Arrows and Enter, or type a move
square-light = light square
square-dark = dark square
square-held = { $name }, picked up
sign-check = in check
sign-star = star
sign-marked = marked
sign-dot = dot
sign-cross = crossed out
sign-tick = found
board-empty = There are no pieces on the board.
board-side = { side }: { $pieces }
board-group = { CAPITAL(role) }{ $count ->
        [one] {""}
       *[other] s
    } on { $squares }.
board-squares = { CAPITAL($sign) }: { $squares }.
board-last-move = Last move: { $piece } from { $from } to { $to }.
board-arrow = (An arrow points from { $from } to { $to }.)

## The browser

this-browser = this browser
upload-too-large = A browser can take files of up to { $megabytes } MB. Use a part of it, or Chess Tutor for the desktop.
paste-here = Paste it here:
file-downloaded = Look for { $names } in your downloads.
    .title = Saved
button-save-lessons = Download my lessons
teach-links = Copy a link to a lesson or ten drills. Pupils send their results back as links.
    .title = Homework links
button-copy-link = Copy a link to it
button-copy-game-link = Copy a link to a game from here
link-copied = { $link }
    .title = Link copied
link-failed = That link doesn't work
link-unknown = There is no lesson, drill or position called “{ $name }”. Ask for the link again, or choose a lesson here.

## The web page, before the program runs. Each is one line of plain text.

page-loading = Loading. After this first time, it works without the internet.
page-no-webgl = This browser can't show Chess Tutor, which needs WebGL 2. Try an up-to-date Chrome, Edge, Firefox or Safari, with graphics acceleration turned on.
page-no-download = Chess Tutor could not be downloaded. Check the connection, and load the page again.
page-stopped = Chess Tutor has stopped. Your progress is saved. Load the page again to go on.
board-name = Chess board
board-line = A move, or ?N, ?e or ?e4 to ask
query-none = There are none.
query-attackers = These pieces attack { $square }.
query-no-attackers = No piece attacks { $square }.
query-help = Type ?N to find the knights, ?e or ?4 to hear a line, ?e4 to hear what attacks that square, or ? alone for the whole board.

# On a touch screen, the second takes the place of the first in every sentence.
word-click = click
word-tap = tap

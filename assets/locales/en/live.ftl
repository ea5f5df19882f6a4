### The live class.

## The teacher's pages

teach-live = Pupils join on their own devices, and you see their answers at once.
    .title = Live class
live-is-on = It is on. Go back to your class.
    .title = { teach-live.title }
live-needs-desktop = For a live class, with pupils answering on their own devices, use Chess Tutor for the desktop.
live-cannot-start = The class could not be started ({ $cause }). Close whatever else uses that port, or choose another.
live-already-on = Another copy of Chess Tutor is running the class. Go to that one, or close it first.
live-open-this = Scan the QR code, or open
live-code = Class code
live-joined = { $count ->
        [0] Nobody has joined yet
        [one] 1 pupil has joined
       *[other] { $count } pupils have joined
    }
live-how-to-join = { $address } · code { $code }
live-nobody-yet = Each pupil appears here as soon as they have picked their name.
live-door-closed = Nobody new can join. Those who are in stay in, also after a reload.
    .title = The door is closed
live-no-network = Join the same Wi-Fi as your pupils, or turn on this computer's hotspot. It needs no internet.
    .title = This computer is on no network
live-silence = If pupils are trying, a firewall or the Wi-Fi is in the way, or this is the wrong address. Press “{ live-help.title }”.
    .title = No device has got through yet
live-help = The likely causes, and what to do. Pupils must be on the same Wi-Fi as this computer.
    .title = Nobody can connect?
live-reached = The firewall is not the cause. A device that fails is likely on another Wi-Fi or on mobile data, or has “https” in the address in place of “http”.
    .title = Some devices do get through
live-which-address = Only one of them is on your pupils' network. It usually begins with the same numbers as a tablet's own address, which its Wi-Fi settings show. Choose another, and try again.
    .title = This computer has several addresses
live-firewall = { $system ->
        [windows] In Windows Security, open “Allow an app through firewall”, and tick chess-tutor for both private and public networks.
        [macos] In System Settings, open Network, Firewall and Options, and allow incoming connections for chess-tutor.
       *[other] Allow incoming connections on the port that ends the address, for example with “sudo ufw allow 8064/tcp”.
    } On a school's computer, you may have to ask whoever looks after it.
    .title = A firewall on this computer
live-isolation = School and guest Wi-Fi often stops one device from reaching another. Ask for “client isolation” to be turned off in your room. Or put this computer and the tablets on a hotspot or a small router of your own, which needs no internet.
    .title = Wi-Fi that keeps devices apart
live-together = Choose what to present. Every device shows the slide, and pupils answer its questions there.
    .title = Together
live-tasks = Choose who it is for, and then what they should do. Each works at their own pace.
    .title = On your own
live-pairs = Choose a game. Those who are here are paired at random, and anybody without a partner plays the computer.
    .title = In pairs
live-for-whom = Who is it for?
live-everybody = Everybody
live-some = Only some
live-choose-first = Choose at least one name first, or “{ live-everybody }”.
live-own-path = Each pupil goes on from where they are.
    .title = Their own path
live-whole-game = A whole game
live-waiting = Waiting
live-away = Not connected
live-stuck = Stuck
live-stuck-on = Stuck: { $rule }
live-done = Finished
live-pair = { $white } against { $black }
live-removed = It needs the class code to come back. Close the door to keep it out.
    .title = The device is out
live-really-end = End the class? Everybody's progress is saved. The next class will have a new code.
live-pupil-seated = { $name } is in the live class. Free their name there first, or end the class.
button-start-class = Start the class
button-teach-class = Go to the class
button-the-class = The class
button-eyes = Eyes on me
button-close-door = Close the door
button-open-door = Open the door
button-show-code = Show the code
button-end-class = End the class
button-free-name = Free the name
button-remove-device = Remove the device
button-one-more = One more like it

## A class's answers

poll-count = { $answered } of { $present } { $answered ->
        [one] has
       *[other] have
    } answered
poll-share = { $count } of { $of }.
poll-right-answers = Right answers
poll-other-answers = Other answers
poll-see-each = Press here to see all { $count }.
poll-all-right = Every answer was right!
poll-some-right = { $right ->
        [0] That was a hard one. Let's look at it together.
       *[other] { $right } of { $count } found it.
    }
poll-good-start = That is a good way to begin.
poll-not-all = There is more to find.
poll-squares = { $count } squares
poll-something-else = Something else
poll-move = { CAPITAL(role) } from { $from } to { $to }
poll-castling = Castling { wing }
poll-promotion = { CAPITAL(role) } on { $to }

## A pupil's device

seat-connecting = Looking for your teacher's computer…
seat-elsewhere = The class is open in another tab. Press here to use this one.
seat-ended = The class is over. Well done!
seat-code = Type the six numbers from your teacher's screen.
    .title = Join the class
seat-wrong-code = Look at your teacher's screen, and try again.
    .title = That is not the code
seat-too-many-guesses = Wait a minute, and then try again.
    .title = Too many tries
seat-door-closed = Ask your teacher to let you in.
    .title = The door is closed
seat-removed = This device has left the class. All your work is kept.
    .title = Ask your teacher
seat-name-taken = If your name is in use on another device, ask your teacher to free it.
    .title = That name is in use
seat-bad-name = { pupil-bad-name }
    .title = Type your name
seat-class-full = Please tell your teacher.
    .title = There is no more room
seat-not-saved = Your teacher's computer can't save just now. Please tell your teacher.
    .title = Not saved yet
seat-hello = Hello, { $names }!
seat-find-name = Find your name
seat-type-name = What is your name?
seat-who-else = Who is with you?
seat-which-are-you = Which one are you? Press it to go in.
seat-picture = A picture for { $name }
seat-wait = Your teacher will start soon.
    .title = You're in!
seat-eyes = Look at your teacher.
seat-one-move = Make one move, and hand it in.
seat-mark-squares = Mark your answer on the board, and hand it in.
seat-answer-is-in = Your answer is in. Now look at the big screen.
seat-was-right = { $answer }: right!
seat-was-wrong = { $answer }: not this time
button-join = Join
button-share = Two of us share this device
button-not-me = That's not me
button-learn-meanwhile = Learn while you wait
button-my-task = My task
button-hand-in = Hand it in
pair-draw-offered = You have offered a draw. Wait for the answer, or move to take the offer back.
pair-draw-declined = Your opponent wants to play on.
pair-rematch-asked = The next game starts when you have both pressed “{ button-play-again }”.
pair-rematch-offered = Your opponent would like to play again.

## The class without a window

serve-join = Pupils open { $address } and type the class code { $code }
serve-other-address = This computer is also at { $address }
serve-commands =
    Type a command, and press Enter:
      who                      Who is where
      present WHAT             Together: a lesson or a drill topic, on every device
      next, back, another      Reveal or go on; go back; one more like it
      leave                    Stop presenting
      set WHAT [for NAME, …]   On your own: a lesson, a stop, a drill topic, or “path”
      pairs [MINI-GAME]        In pairs
      eyes, door               Eyes on me; close the door. Type it again to undo it.
      free NAME, remove NAME   Free a name; remove a device
      pin PIN                  Give the teacher's PIN, if there is one
      end                      End the class
serve-no-pupil = Nobody called “{ $name }” has joined. “who” lists those who have.

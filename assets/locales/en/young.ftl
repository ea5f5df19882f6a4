### For a child who cannot read, and for their grown-up. What a child hears is one short sentence.

welcome = Welcome to Chess Tutor!
who-child = A young child
who-reader = I can read
who-teacher = A teacher
young-prompt = { $cue ->
    [stars] Collect the stars!
    [maze] Find the king a safe way to the star!
    [capture] Capture the marked pieces!
    [en_passant] Capture the pawn as it passes!
    [check] Attack the king: give check!
    [escape] Your king is in check, so save him!
    [checkmate] Catch the king: give checkmate!
    [stalemate] Leave the king no move, without giving check!
    [promote] Take your pawn to the crown!
    [castle] Take your king into his castle!
    [place] Put this piece in its home!
    [is_it_legal] May it go there?
    [status] What has happened to the king?
    [which_piece] Which piece moves like this?
   *[which_board] Which little board is the same?
}
young-missed = { $cue ->
    [stars] From there you cannot reach every star.
    [capture] That way, a marked piece gets away.
    [en_passant] The passing pawn is still there.
    [check] That does not attack the king yet.
    [checkmate] The king is not caught yet.
    [stalemate] That is not stalemate yet.
    [promote] That way, your pawn does not get its crown.
    [castle] Jump your king two squares, right into the castle.
    [place] That is not its home.
    [is_it_legal] Look, it may go there!
    [which_piece] That piece has other dots.
    [which_board] Some pieces stand in other places there.
   *[other] Look at the king once more.
}
young-refused = { $reason ->
    [no_piece] Pick up one of your own pieces first.
    [not_your_turn] That piece is not yours.
    [wrong_shape] That piece can only go to the dots.
    [path_blocked] Bump, it cannot jump over!
    [own_piece] Bump, your own piece is standing there!
    [pawn_backward] A pawn only ever goes forward.
    [pawn_blocked] Bump, a pawn cannot capture straight ahead!
    [pawn_double_step] A pawn takes two steps only on its first move.
    [pawn_nothing_to_capture] A pawn goes slantwise only to capture.
    [en_passant_too_late] It is too late to capture that pawn in passing.
    [en_passant_not_allowed] That pawn has not just run past yours.
    [king_into_check] Your king would be in danger there!
    [pinned] That piece must stay to shield your king.
    [still_in_check] Your king would still be in check!
    [castle_king_moved] Your king has moved, so he cannot castle.
    [castle_rook_moved] That rook has moved, so it cannot castle.
    [castle_no_rook] Your king needs a rook in that corner.
    [castle_blocked] Bump, a piece is in the way!
    [castle_out_of_check] A king in check cannot castle.
    [castle_through_check] Your king would be attacked on the way!
    [castle_into_check] Your king would be attacked in his castle!
   *[other] That move is not allowed here.
}
young-stalemate = No check and no move is stalemate, so nobody wins.
young-drew = Good game, this one is a draw!
young-lost = Good game, { $name } wins this time!
young-take-back = Look at this, and try another move!
young-finished = You did it!
young-diploma = Hooray, this medal is yours!
young-not-yet = Good try, the medal will wait for you!
young-who = Find your picture!
young-this-board = Board { $number }
young-no-voice = For the grown-up: this device has no voice for this language. Your child can do everything by the pictures. A voice can usually be added in the settings for speech of the device; on Linux, install espeak-ng.
hidden-piece = Those are the moves of the { role }.
hint-slot = Put it on the marked square, { $square }.
offer-a-hint = Would a hint help? It is there whenever you want it.
ending-hopeless = The game could hardly be won any more, so it was stopped.
    .title = Stopped early
ending-endless = The game was getting nowhere, so it was called a draw.
    .title = A long game
board-ghost = (A faint { $piece } shows on { $square }.)
board-hand = (A hand points at { $square }.)
sign-name = { $sign ->
    [star] star
    [target] to be captured
    [bolt] lightning, for check
    [cage] cage, for checkmate
    [sleep] moon, for stalemate
    [lifebuoy] lifebuoy, for a king out of check
    [crown] crown, for promotion
    [castle] castle, for castling
    [slot] place for a piece
    [question] question mark
    [footprints] has moved before
   *[hourglass] too late
}
grown-ups-about = This page is about { $name }. It locks again when you go back to the path.
grown-ups = For grown-ups
grown-ups-can = Your child can now…
grown-ups-nothing-yet = Nothing yet: the first stop takes about three minutes.
grown-ups-tonight = Play this together tonight, on a real board
gate-ask = To go on, press { $digits }.
digit-word = { $digit ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
   *[9] nine
}
settings-audience = A young child gets pictures and a voice in place of text. What has been learnt counts either way.
    .title = Who is learning
settings-avatar = Your picture
avatar = { $name ->
    [apple] Apple
    [balloon] Balloon
    [boat] Boat
    [butterfly] Butterfly
    [cake] Cake
    [car] Car
    [cat] Cat
    [cherry] Cherry
    [drum] Drum
    [duck] Duck
    [fish] Fish
    [flower] Flower
    [heart] Heart
    [house] House
    [ice_cream] Ice cream
    [kite] Kite
    [ladybird] Ladybird
    [leaf] Leaf
    [moon] Moon
    [mushroom] Mushroom
    [pig] Pig
    [rainbow] Rainbow
    [rocket] Rocket
    [snail] Snail
    [snowman] Snowman
    [sun] Sun
    [train] Train
    [turtle] Turtle
    [umbrella] Umbrella
   *[whale] Whale
}
board-wish = (The goal on { $square }: { $sign }.)

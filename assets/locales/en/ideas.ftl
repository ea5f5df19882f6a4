### Why a line of play wins. The pieces of whoever is spoken to are "your" pieces.

your-piece = your { role }
their-piece = the { role }
named-piece-on = { $name } on { $square }
some-pieces = { $count ->
    [one] a { role }
    [2] two { role }s
   *[other] { $count } { role }s
}
new-piece = a new { role }
spoils-for = { $won } for { $lost }

## An idea is what it wins, and one sentence made of a start and a clause

idea-wins = You can win { $prize }.
idea-mates = You can give checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves
    }.
idea-none = Nothing can be won or mated here.
idea-at-once = { CAPITAL($clause) }.
idea-after = After { $start }, { $clause }.
start-capture = { $piece } captures on { $square }
start-check = { $piece } checks on { $square }
start-move = { $piece } goes to { $square }
finish-capture = { $piece } would take { $victim }
finish-doomed = there is no good way to save { $victim }
finish-mate = { $piece } would check on { $square }, with no way out
clause-hanging = { $target } has no protector, so { $attacker } would take it for free
clause-fork = { $attacker } would go to { $square } and attack { $targets } at once: a fork
clause-pin-run = { $front } could not run, because { $behind } stands behind it: a pin
clause-pin-capture = { $front } could not capture there, because { $behind } stands behind it: a pin
clause-skewer = { $by } would go to { $square }, chase { $front } away and take { $behind } behind: a skewer
clause-discovered = { $mover } would go to { $square } and let { $by } attack { $target }: a discovered attack
clause-double-check = { $mover } would go to { $square } and give check together with { $attacker }: a double check
clause-trapped = { $target } would have no safe square: it is trapped
clause-defender = { $attacker } would first take { $guard }, which protects { $ward }
clause-deflection = { $guard } would be drawn away from guarding { $square }
clause-back-rank = { $attacker } would check on { $square }, and { $king } is shut in by his own pieces: a back-rank mate
clause-smothered = { $attacker } would check on { $square }, and { $king } has his own pieces all round him: a smothered mate
clause-promotion = { $pawn } would reach { $square } and promote

## What to look for

nudge-hanging = One of the other side's pieces has no protector. Can you take it?
nudge-fork = Look for a fork: one piece attacking two at once.
nudge-pin = Look for a pin: a piece that can't move, because of what stands behind it.
nudge-skewer = Look for a skewer: chase one piece away, and take the one behind it.
nudge-discovered = One of your pieces stands in the way of another. What would moving it uncover?
nudge-double-check = Can you give check with two pieces at once?
nudge-trapped = One of the other side's pieces has no safe square. Can you attack it?
nudge-defender = You attack a piece that has a protector. Can you capture that protector?
nudge-deflection = One enemy piece has an important job. Can you draw it away?
nudge-back-rank = The other king is shut in behind his own pieces. Look at his back rank.
nudge-smothered = The other king has his own pieces all round him. Which piece could still reach him?
nudge-promotion = One of your pawns can get through to the far side.
nudge-mate = You can give checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves
    }. Look at your checks first.
nudge-capture = You can win { $prize }. Look at your captures, and count.
nudge-threat = You can win { $prize }. Look for a move that attacks something.

## A move that loses something

blunder-mate = Now { side } can give checkmate{ $moves ->
        [one] {""}
       *[other] {" "}in { $moves } moves
    }.
blunder-promotion = That lets a pawn through.
blunder-loses = That loses { $piece }.
blunder-loses-for = That loses { $piece }, for only { $won }.
blunder-tally = You would lose { $lost }, and get only { $won }.
blunder-bad-trade = That is a bad trade: { $taker } can take your { role }.
blunder-unsafe-square = Your { role } isn't safe on { $square }: { $taker } can take it.
blunder-uncovers = That uncovers an attack on { $piece }, by { $taker }.
blunder-unguards = { CAPITAL($guard) } was protecting your { role } on { $square }. Now { $taker } can take it.
blunder-still-in-danger = Your { role } on { $square } is still in danger: { $taker } can take it.
blunder-leaves = That leaves your { role } on { $square } in danger: { $taker } can take it.

## The motifs by name

name-hanging = a free piece
name-fork = a fork
name-pin = a pin
name-skewer = a skewer
name-discovered = a discovered attack
name-double-check = a double check
name-trapped = a way to trap a piece
name-defender = a way to remove the defender
name-deflection = a way to draw the defender off
name-back-rank = a back-rank mate
name-smothered = a smothered mate
name-promotion = a way to promote

## The next step in mating a lone king

method-mate = It is time: there is a check that leaves him no square.
method-save = The king attacks your { role }. Keep it safe, and keep him in the box.
method-check = You are short of moves, so push him back with a check.
method-walk = He is shut in on the edge. Leave your queen where she is, and bring your king closer.
method-follow = He is shut in on the edge. Follow him with your king, until the kings face each other.
method-king-helps = The box can't safely get smaller yet. Move your king, so that he can help.
method-leave-room = Careful: he has almost no move. Give him two squares, so that it isn't stalemate.
method-wait = Make a waiting move with your { role }: keep him shut in, and let him move.
method-shrink-queen = Make the box smaller: put your queen a knight's jump from him.
method-shrink = Make the box smaller with your { role }, on a square where he can't take it.
method-climb = Leave the wall where it is, and check with your other piece.
method-clear-the-line = One of your own pieces is in the way of the ladder. Move it aside.
method-wall = Make a wall first: take the rank or file next to the king.
method-far-away = The king is too close. Take your { role } far away, and keep the wall.
method-own-lines = Get ready for the next check: your two pieces must not be in each other's way.

### Building blocks. `role`, `color` and `side` read the arguments of the message that uses them.

language-name = English
# King, queen, rook, bishop and knight.
piece-letters = KQRBN

role = { $role ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
   *[king] king
}
color = { $color ->
    [black] black
   *[white] white
}
side = { $color ->
    [black] Black
   *[white] White
}
other-side = { $color ->
    [black] White
   *[white] Black
}
wing = { $wing ->
    [queenside] queenside
   *[kingside] kingside
}
piece = { color } { role }
piece-on = the { color } { role } on { $square }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
side-name = { side }

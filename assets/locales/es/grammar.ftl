### Model-made. Corrections are welcome: docs/translating.md says how.
### The building blocks that make words agree. Each reads the arguments of the message that uses it.

language-name = Español
piece-letters = RDTAC

role = { $role ->
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
   *[king] rey
}
roles = { $role ->
    [pawn] peones
    [knight] caballos
    [bishop] alfiles
    [rook] torres
    [queen] damas
   *[king] reyes
}
# The ending of an adjective that agrees with $role.
o = { $role ->
    [rook] a
    [queen] a
   *[other] o
}
el-role = { $role ->
    [rook] la torre
    [queen] la dama
   *[other] el { role }
}
un-role = { $role ->
    [rook] una torre
    [queen] una dama
   *[other] un { role }
}
color-stem = { $color ->
    [black] negr
   *[white] blanc
}
color = { color-stem }o
side = { color-stem }as
other-side = { $color ->
    [black] blancas
   *[white] negras
}
wing = { $wing ->
    [queenside] largo
   *[kingside] corto
}
piece = { role } { color-stem }{ o }
piece-on = { el-role } { color-stem }{ o } de { $square }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
side-name = { CAPITAL(side) }

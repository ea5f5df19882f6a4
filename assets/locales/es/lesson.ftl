### What is said while a step is played.

# "within N more moves", for the misses that run out of moves.
in-moves-left = { $moves ->
    [one] en la próxima jugada
   *[other] en las próximas { $moves } jugadas
}

## Success

praise = { $variant ->
    [0] ¡Muy bien!
    [1] ¡Eso es!
    [2] ¡Buen trabajo!
   *[3] ¡Lo lograste!
}
praise-works = ¡Eso sirve!
over-par = Usaste { $moves } jugadas, y se puede hacer en { $par }. Reinicia si quieres buscar la mejor puntuación.
solved-after-showing = La próxima vez, intenta hacerlo sin ayuda.
here-is-how = Se hace así.
now-you-try = Ahora te toca a ti
better-safer = Es más seguro mover tu { role } a { $square }.
better-knight = Eso sí, un caballo en el borde llega a pocas casillas. En { $square } rinde más.
better-queen = Eso sí, una dama sería más fuerte.

## Counters

moves-and-par = Jugadas: { $moves } · lo mejor: { $par }
moves-of-limit = Jugadas: { $moves } de { $limit }
found = Encontradas: { $found } de { $total }

## Guidance

pick-a-piece = Primero elige una pieza { color-stem }a, y luego la casilla a la que debe ir.
how-to-castle = Ahora tienes elegida la torre. Para la jugada especial llamada enroque, elige el rey y muévelo dos casillas, hasta { $to }. La torre lo sigue sola.
choose-an-answer = En esta pregunta las piezas no se mueven. Elige una de las respuestas.

## Hints

hint = Pista
hint-undo = Ese camino es muy largo. Deshaz una jugada o reinicia, y desde ahí te ayudo.
hint-piece = Prueba con tu { role } de { $square }.
hint-move = Mueve { el-role } de { $from } a { $to }.
hint-promotion = Luego elige { un-role }.
hint-file = Busca en la línea de casillas iluminadas.
hint-square = Elige la casilla del círculo, { $square }.
hint-look = Fíjate bien en las casillas con círculo.
hint-not = No es «{ $answer }».
hint-answer = Elige «{ $answer }».
idea-stars = Elige una estrella y piensa al revés: ¿desde qué casillas podrías llegar a ella?
idea-capture = Para capturar una pieza, ve a su casilla. ¿Qué jugada te lleva hasta ella, o te deja apuntándole?
idea-check = Busca el otro rey. ¿Desde qué casilla lo atacaría una de tus piezas?
idea-escape = Busca qué pieza ataca a tu rey. ¿Puedes apartar el rey, tapar el jaque o capturarla?
idea-checkmate = Mira cada jaque que puedes dar. ¿Cuál deja al rey sin salida?
idea-stalemate = Deja al otro bando sin ninguna jugada, pero sin dar jaque.
idea-castle = El rey se mueve dos casillas hacia una torre. El camino debe estar libre, y el rey, a salvo en cada paso.
idea-en-passant = Fíjate si un peón da dos pasos y queda al lado del tuyo. Captúralo en la casilla que se saltó.
idea-promote = ¿Qué peón puede llegar al otro extremo del tablero?
idea-move = Imagina que levantas cada una de tus piezas. ¿Adónde podría ir?
idea-click = Lee la pregunta otra vez y luego mira todo el tablero.
idea-place = Elige una pieza de la bandeja, y luego la casilla donde va.
idea-choice = Mira el tablero y prueba cada respuesta en tu cabeza.
idea-legal = Pregúntate dos cosas. ¿La pieza se mueve así? ¿Tu rey queda a salvo?
idea-status = Pregúntate dos cosas. ¿El rey está atacado? ¿Hay alguna jugada legal?

## A legal move that misses the goal

not-quite = No del todo
try-again = Inténtalo otra vez.
miss-stalemate = Las { side } no están en jaque y no tienen ninguna jugada legal. Eso es rey ahogado: tablas.
miss-mate-instead = ¡Eso es jaque mate, y ganaría una partida de verdad! Pero este paso pide otra cosa.
miss-gives-check = Eso da jaque, así que las { side } tendrían que responder. Busca un camino sin jaque.
miss-castling-lost = Como tu { role } ya se movió, ese enroque se pierde para el resto de la partida.
miss-too-slow = Después de eso, no puedes terminar { in-moves-left }.
miss-still-no-castling = Después de eso, sigues sin poder enrocar.
miss-mate-captured = { CAPITAL($piece) } puede capturar { $victim }. Entonces no hay mate { in-moves-left }.
miss-mate-escaped = Ese jaque tiene respuesta: { $piece } va a { $to }. Entonces no hay mate { in-moves-left }.
miss-mate-too-slow = Así { $piece } tiene tiempo de ir a { $to }. Entonces no hay mate { in-moves-left }.
miss-caught = { CAPITAL($taker) } va a { $to }, y luego atrapa tu { role } en { $square }.
miss-blocked = { CAPITAL($piece) } va a { $square }, justo en el camino de tu peón.
miss-pawn-too-far = A tu peón de { $square } aún le faltan { $moves } pasos para llegar, y solo puedes dar { $left }.
miss-too-far = Con tu { role } en { $square } hacen falta { $moves } jugadas más, y solo puedes hacer { $left }.
miss-line-piece = Eso es { $san }, una jugada de { role }. La jugada que toca ahora la hace { $wanted }.
miss-line-square = Eso es { $san }. La pieza es la correcta, pero tu { role } no va a { $square }.
miss-line-twin = Eso es { $san }, con tu { role } de { $square }. La jugada que toca ahora sale de otra casilla.
miss-answer = Las { side } tienen una respuesta.
miss-pawn-dead-end = Ese camino no tiene salida. Un peón no puede retroceder, y desde { $square } nunca podrías terminar.
miss-dead-end = Ese camino no tiene salida: desde ahí nunca podrías terminar.
miss-not-mate = No es mate: { $how }.
miss-not-mate-no-check = No es mate: tras esa jugada, el rey no está en jaque.
miss-not-stalemate = No es rey ahogado: { $piece } aún puede ir a { $to }.
miss-not-stalemate-check = No es rey ahogado: esa jugada da jaque.
miss-unsafe = Ahí tu { role } no está a salvo: { $taker } l{ o } captura.
miss-protected = { CAPITAL($victim) } tiene protección: { $taker } recaptura tu { role }.
miss-lesser-capture = Así capturas { $taken }, y podías capturar { $wanted }.
miss-one-is-left = Así { $piece } sigue en el tablero, y no te quedan jugadas.
miss-no-shelter = Con el enroque { wing }, ningún peón queda junto a tu rey para cubrirlo.
miss-wins-less = Así solo capturas { un-role }. Podías capturar { $victim }.
miss-could-take = Podías capturar { $victim }. Ahora se puede escapar.
miss-no-threat = Eso no amenaza nada, así que las { side } tienen tiempo de ponerse a salvo.
miss-attacks-nothing = Desde { $square }, tu { role } no ataca ninguna pieza mayor que un peón.
miss-attacks-one = Desde { $square }, tu { role } ataca { $target }, y una horquilla necesita una segunda pieza.
miss-fork-protected = { CAPITAL($target) } tiene protección, así que con ese ataque no ganas nada.
miss-no-long-lines = { CAPITAL(un-role) } no ataca a lo largo de una línea. Para eso hace falta un alfil, una torre o una dama.
miss-skewer-instead = Eso es una enfilada. En una clavada, la pieza de más valor está detrás.
miss-pin-instead = Eso es una clavada. En una enfilada, la pieza de más valor está delante.
miss-nothing-behind = Desde { $square }, tu { role } ataca { $target }, pero detrás no hay nada que ganar.
miss-single-check = Es jaque, pero con una sola pieza.
miss-no-check = No es jaque: tras esa jugada, nada ataca al rey { color }.
miss-other-escape = Así sí sales del jaque, { $used ->
    [block] tapándolo
    [capture] capturando la pieza atacante
   *[king] apartando el rey
}. Esta vez, { $wanted ->
    [block] tápalo con una pieza
    [capture] captura la pieza atacante
   *[king] mueve el rey
}.
miss-other-piece = Eso mueve { $moved }. Este paso es para tu { role }.
miss-other-start = Eso mueve la pieza de { $from }. Este paso es para la de { $wanted }.
miss-other-square = Esa jugada va a { $to }, y este paso pide otra casilla.
miss-other-capture = Eso captura { $taken }, y la pieza que hay que capturar es { $wanted }.
miss-no-capture = En { $square } no hay nada que capturar.
miss-could-capture = Podías capturar { $victim }.
miss-other-wing = El enroque { wing } es hacia el otro lado, hacia la esquina más { $wing ->
        [queenside] lejana
       *[kingside] cercana
    }.
miss-not-castling = Esa es una jugada normal de { role }. Para enrocar, mueve el rey dos casillas hacia una torre.
miss-en-passant-gone = Esa jugada está permitida, pero no es una captura al paso. En una partida, ya habrías perdido esa oportunidad.
miss-only-pawns = { CAPITAL(un-role) } puede ir ahí, pero no captura nada. Solo los peones capturan al paso.
miss-not-en-passant = Esa jugada está permitida, pero no es una captura al paso.
miss-other-promotion = Tu peón se convirtió en { $chosen }. Esta vez, elige { $wanted }.
miss-no-promotion = Así mueves { $moved }, y solo un peón puede coronar.
miss-pawn-not-there = Un peón solo corona al llegar al otro lado, y { $square } queda antes.
miss-weaker-promotion = Así no ahogas al rey, pero podías elegir una pieza más fuerte sin ahogarlo.
miss-loses = Después de eso, { $taker } captura tu { role } en { $square }.
miss-loses-later = Y ya no puedes evitar quedar en desventaja.
miss-wins-too-little = Y así no sacas suficiente ventaja.
miss-other = Esa jugada está permitida, pero no es lo que pide este paso.
escape-by-king = el rey puede escapar a { $to }
escape-by-capture = { $piece } puede capturar { $victim }
escape-by-block = { $piece } puede tapar el jaque en { $to }

## Tactics

motif-fork = Tu { role } ataca varias piezas a la vez: { $targets }. Eso es una horquilla.
motif-pin = { CAPITAL($front) } está { FIRST($front) ->
    [la] clavada
   *[el] clavado
}: detrás está { $behind }.
motif-skewer = Eso es una enfilada: cuando { $front } se aparte, podrás capturar { $behind }.

## Finding squares and placing pieces

click-where-it-goes = Esa es la propia pieza. Elige las casillas a las que puede ir.
click-already-found = Esa ya la encontraste.
click-not-attacker = { CAPITAL($piece) } no ataca { $square }.
click-not-pinned = { CAPITAL($piece) } no está { FIRST($piece) ->
    [la] clavada
   *[el] clavado
}: no es lo único que hay entre su rey y una pieza atacante.
click-is-dark = Esa casilla es oscura.
click-is-light = Esa casilla es clara.
click-is-piece = Ahí está { $piece }, y no es lo que pide este paso.
click-is-taken = Ahí está { $piece }. Busca una casilla vacía.
click-other-side = Ahí está { $piece }. Busca una pieza { color-stem }a.
click-king = Al rey nunca se lo captura. Mira las otras piezas.
click-protected = { CAPITAL($guard) } protege { el-role }.
click-not-attacked = Nada ataca { $piece }.
click-is-empty = En esa casilla no hay ninguna pieza.
click-is-square = Esa casilla no: esa es { $square }.
place-taken = Ahí ya está { $piece }.
# Here $piece has no article: "torre blanca".
place-wrong = { FIRST($piece) ->
    [torre] La
    [dama] La
   *[other] El
} { $piece } no va en { $square }.
place-home = { $role ->
    [pawn] Los peones { color }s llenan la fila { $color ->
        [black] 7
       *[white] 2
    }.
    [rook] Las torres empiezan en las esquinas, en el lado de las { side }.
    [knight] Los caballos empiezan junto a las torres, en el lado de las { side }.
    [bishop] Los alfiles empiezan a ambos lados del rey y la dama.
    [queen] La dama { color-stem }a empieza en el medio, en una casilla { $color ->
        [black] oscura
       *[white] clara
    }.
   *[king] El rey { color } empieza en el medio, en una casilla { $color ->
        [black] clara
       *[white] oscura
    }.
}

## Questions

answer-yes = Sí
answer-no = No
answer-none = Nada de eso
answer-no-check = No hay jaque
answer-one-wing = Solo enroque { wing }
answer-both-wings = Por los dos lados
answer-no-wing = Por ningún lado
wing-allowed = El enroque { wing } está permitido.
wing-refused = El enroque { wing } no está permitido. { $why }
both-wings-allowed = Se puede por los dos lados: el rey y las torres no se han movido, no hay nada entre ellos y el rey está a salvo en todo el camino.
not-that-one = Esa no es.
choose-again = Elige otra vez.
move-is-legal = Esa jugada está permitida.
way-out = No es mate, porque { $how }.
not-in-check = Nada ataca al rey { color }, así que no está en jaque.
still-has-a-move = Las { side } no están en jaque y pueden mover: { el-role } puede ir de { $from } a { $to }.

## Openings, draws and notation

miss-no-centre-pawn = Una jugada de { role } no pone ningún peón en el centro. Los peones centrales están delante del rey y la dama.
miss-wing-pawn = El peón de { $square } no es uno de los dos que empiezan delante del rey y la dama.
miss-no-development = Una jugada de { role } deja tus caballos y alfiles donde están.
miss-already-out = Tu { role } ya había salido. Otra pieza sigue esperando en casa.
miss-rooks-apart = Después de eso, tus torres siguen sin estar conectadas.
miss-between-rooks = { CAPITAL($piece) } sigue entre tus torres.
miss-file-not-open = Esa columna no está abierta: en ella está { $pawn }.
miss-no-rook-move = Una jugada de { role } no lleva ninguna torre a una columna abierta, que es la que no tiene peones.
miss-count-goes-on = Eso no es una captura ni una jugada de peón, así que la cuenta sigue.
miss-not-dead = Después de eso, alguien aún podría dar jaque mate.
miss-no-claim = Esa jugada no hace que una posición aparezca por tercera vez, ni completa las cincuenta jugadas.
claim-too-few-times = Esta posición solo ha aparecido { $times ->
        [one] una vez
       *[other] dos veces
    }. Solo cuenta como la misma si le toca al mismo bando y hay los mismos derechos de enroque y de captura al paso.
claim-too-few-moves = Hacen falta 50 jugadas de cada bando sin capturar ni mover un peón. Por ahora { $moves ->
        [0] no va ninguna, porque la cuenta acaba de empezar de nuevo
        [one] va 1
       *[other] van { $moves }
    }.
answer-only-check = Solo jaque
answer-draw-by = { $status }: tablas
mate-still-possible = Alguien aún podría dar jaque mate, así que la partida sigue.
no-draw-yet = Aún no ha pasado nada que termine la partida por sí solo, así que sigue.
answer-time-loses = Ganan las { other-side }
answer-time-draws = Son tablas
time-loses = A las { other-side } les queda lo suficiente para dar jaque mate, así que ganan.
time-draws = Las { other-side } nunca podrían dar jaque mate, por muy mal que jugaran las { side }.

## King and pawn

miss-no-opposition = Los reyes aún no están frente a frente. Deben estar en una misma línea, con una casilla en medio.
pawn-taken = Tu rey no protege tu { role }, así que el rey { color } l{ o } captura, y son tablas.
pawn-opposed = El rey { color } va a { $to } y se pone frente al tuyo. Tu rey no puede pasar, así que son tablas.
pawn-blockaded = El rey { color } va a { $to }, delante de tu peón. No puedes echarlo, así que son tablas.
pawn-reached = El rey { color } va a { $to }. Desde ahí llega a tiempo de parar tu peón, así que son tablas.
pawn-escapes = El peón corre a { $to }. Tu rey está fuera de su cuadrado y no puede alcanzarlo.
pawn-gives-way = El rey { color } va a { $to } y se pone frente al tuyo. Tienes que ceder el paso, y el peón corona.
pawn-way-cleared = El rey { color } va a { $to }. Vigilará las casillas de delante del peón, y el peón corona.
pawn-goes-through = El peón va a { $to }. Con la ayuda de su rey, ahora corona.

## Writing a move

write-field = Escribe la jugada
button-check-answer = Responder
write-in-full = Así se entiende. Completa, es { $san }.
write-castling = Esa jugada fue un enroque. Tiene sus propios signos: O-O el corto y O-O-O el largo.
write-pawn = Se movió un peón, y el peón no lleva letra mayúscula.
write-piece = Se movió { el-role }, así que empieza con su letra mayúscula: { $letter }.
write-square = Mira adónde llegó { el-role }. Escribe la columna en minúscula, y luego la fila.
write-pawn-capture = La captura de un peón empieza con la columna de la que salió, y luego x.
write-promotion = Di en qué pieza se convirtió el peón: escribe = y luego la letra de esa pieza.
write-which = Dos de tus { roles } podían ir ahí. Tras la letra de la pieza, añade la columna o la fila de salida.
write-no-capture = No se capturó nada, así que no lleva x.
write-check-sign = El último signo no es correcto: + es jaque, y # solo es jaque mate.
write-shorter = No pongas la casilla de salida. Basta con la de llegada.
terminal-type-written = Escribe la jugada en notación.
sheet-write = Escribe aquí la jugada:

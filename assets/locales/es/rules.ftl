### Pieces, moves, refusals and results. The building blocks are in grammar.ftl.

# "a" before $attacker, contracted with "el".
a-attacker = { FIRST($attacker) ->
    [el] al { REST($attacker) }
   *[other] a { $attacker }
}

## Moves

move-plain = { CAPITAL(el-role) } { color-stem }{ o } va de { $from } a { $to }.
move-capture = { CAPITAL($piece) } captura { $victim }.
move-en-passant = { CAPITAL($piece) } captura al paso { $victim } y queda en { $to }.
move-castle = Las { side } hacen el enroque { wing }: el rey va a { $to } y la torre salta sobre él hasta { $rook }.
move-promotion = Corona y se convierte en { role }.

## Refusals. Each explains the words it uses, since a learner may meet it before its lesson.

no-piece = No hay ninguna pieza en { $square }. Empieza por una casilla donde haya una pieza tuya.
    .title = Esa casilla está vacía
no-such-piece = No tienes { roles } en el tablero.
    .title = No tienes esa pieza
no-piece-on-file = No tienes { roles } en la columna { $file }.
    .title = { no-such-piece.title }
no-piece-on-rank = No tienes { roles } en la fila { $rank }.
    .title = { no-such-piece.title }
no-piece-on-square = No tienes { un-role } en { $square }.
    .title = { no-such-piece.title }
not-your-turn = Les toca a las { side }, así que { $piece } tiene que esperar. Elige una pieza { color-stem }a.
    .title = Esa pieza es de las { other-side }
wrong-shape = { $role ->
        [rook] La torre de { $square } solo se mueve en línea recta: arriba, abajo, a la izquierda o a la derecha.
        [bishop] El alfil de { $square } solo se mueve por las diagonales, las líneas inclinadas de un mismo color.
        [queen] La dama de { $square } se mueve por una sola línea, recta o diagonal. No puede girar por el camino.
        [knight] El caballo de { $square } salta en forma de L: dos casillas en una dirección y luego una hacia un lado.
        [pawn] El peón de { $square } avanza recto una casilla, o dos desde su casilla inicial. Captura avanzando una casilla en diagonal.
       *[king] El rey de { $square } se mueve una sola casilla, en cualquier dirección.
    }
    .title = { CAPITAL(el-role) } no se mueve así
path-blocked = { CAPITAL($blocker) } está en el camino. { CAPITAL(un-role) } no puede saltar sobre otras piezas.
    .title = El camino está bloqueado
own-piece = En { $square } ya está tu { role }. Dos piezas no pueden compartir casilla, y nunca capturas las tuyas.
    .title = Esa casilla está ocupada
pawn-backward = El peón de { $square } solo puede ir hacia delante, hacia el lado de tu rival.
    .title = Los peones nunca retroceden
pawn-blocked = { CAPITAL($blocker) } está en el camino. Un peón no puede saltar ni capturar de frente.
    .title = El peón está bloqueado
pawn-double-step = Un peón solo puede dar dos pasos desde su casilla inicial. El peón de { $square } ya salió de ella, así que va de paso en paso.
    .title = Ahora, solo un paso
pawn-nothing-to-capture = Un peón solo va en diagonal cuando captura, y en { $square } no hay nada que capturar.
    .title = Ahí no hay nada que capturar
en-passant-only-pawns = En { $square } no hay nada que capturar. Solo a un peón se le puede capturar mientras pasa («al paso»), así que { $piece } no corre ese peligro.
    .title = { pawn-nothing-to-capture.title }
en-passant-too-late = { CAPITAL($pawn) } dio sus dos pasos antes. Capturarlo mientras pasa («al paso») solo se permite justo en la jugada siguiente.
    .title = Ya es tarde para capturar al paso
en-passant-wrong-rank = En { $square } no hay nada, y { $pawn } está a tu lado. Solo puedes capturar un peón que está a tu lado («al paso») si acaba de llegar con dos pasos desde su casilla inicial.
    .title = { pawn-nothing-to-capture.title }
en-passant-single-step = { CAPITAL($pawn) } vino de { $from }, con un solo paso. Capturar un peón mientras pasa («al paso») solo vale justo después de que dé dos pasos de una vez.
    .title = Tras un solo paso, no hay captura al paso
en-passant-no-double-step = { CAPITAL($pawn) } está a tu lado, pero no acaba de dar dos pasos de una vez. Solo entonces podrías capturarlo mientras pasa («al paso»).
    .title = { pawn-nothing-to-capture.title }
en-passant-uncovers = La captura al paso quitaría los dos peones de sus casillas, y entonces { $attacker } atacaría a tu rey en { $king }.
    .title = { pinned.title }
promotion-needed = Un peón que llega a { $square } debe convertirse en dama, torre, alfil o caballo. Elige una de esas piezas.
    .title = Elige una pieza nueva
promotion-invalid = El peón que llega a { $square } no puede { $role ->
        [pawn] seguir siendo peón
       *[other] convertirse en { role }
    }. Elige dama, torre, alfil o caballo.
    .title = Elige otra pieza
nothing-to-promote = Solo un peón que llega al otro extremo se convierte en otra pieza, y eso no pasa en esta jugada a { $square }.
    .title = Esta vez no hay pieza nueva
king-into-check = { CAPITAL($attacker) } ataca { $square }. El rey nunca puede ir a una casilla atacada.
    .title = Esa casilla no es segura para tu rey
king-still-attacked = Si tu rey fuera a { $square }, { $attacker } seguiría atacándolo. Tu rey necesita una casilla que nadie ataque.
    .title = { still-in-check.title }
king-into-pinned-attacker = { CAPITAL($attacker) } ataca { $square }. Eso cuenta aunque tenga que quedarse delante de su propio rey.
    .title = { king-into-check.title }
king-next-to-king = En { $square }, tu rey quedaría junto { a-attacker }. Siempre debe haber una casilla entre los dos reyes.
    .title = Los reyes no pueden estar juntos
king-takes-protected = { CAPITAL($victim) } está { FIRST($victim) ->
        [la] protegida
       *[el] protegido
    }: { $attacker } atacaría allí a tu rey. El rey nunca puede ponerse en peligro.
    .title = Esa pieza está protegida
pinned = Tu { role } de { $square } está clavad{ o }: hace de escudo a tu rey de { $king }. Tras esa jugada, { $attacker } atacaría al rey.
    .title = Eso dejaría a tu rey al descubierto
still-in-check = { CAPITAL($attacker) } seguiría atacando a tu rey en { $king }. Primero tienes que sacarlo del jaque.
    .title = Tu rey seguiría en jaque
still-in-double-check = Dos piezas atacan a tu rey en { $king }. Tras esa jugada, { $attacker } seguiría atacándolo. De un jaque doble solo se sale moviendo el rey.
    .title = { still-in-check.title }
castle-too-far = El rey de { $king } se mueve una sola casilla. Incluso en la jugada especial llamada enroque se mueve solo dos, hasta { $to }.
    .title = Demasiado lejos para un rey
castle-king-moved = Tu rey ya se movió, a { $to }. El enroque, su jugada especial de dos casillas, es solo para un rey que nunca se ha movido. Desde { $king } solo puede dar un paso.
    .title = Tu rey ya se movió
castle-king-away = Tu rey está en { $king }, fuera de su casilla inicial. Solo puede enrocar un rey que nunca se ha movido.
    .title = { castle-king-moved.title }
castle-rook-moved = Tu torre de { $corner } ya se movió, a { $to }. Solo puedes enrocar con una torre que nunca se ha movido: no basta con que vuelva a su sitio.
    .title = Esa torre ya se movió
castle-rook-captured = Tu torre de { $corner } fue capturada, así que no puedes enrocar por ese lado.
    .title = Esa torre ya no está
castle-no-rook = El rey se mueve de casilla en casilla. Solo se mueve dos en una jugada especial llamada enroque, y para eso necesita a tu torre en { $corner }.
    .title = Aquí, dos casillas son demasiadas
castle-right-lost = Tu rey de { $king } o tu torre de { $corner } ya se movió en esta partida, así que ya no puedes enrocar por ese lado.
    .title = No puedes enrocar por ese lado
castle-blocked = { CAPITAL($blocker) } está en el camino. Para el enroque, la jugada especial en la que el rey se mueve dos casillas, todas las casillas entre él y la torre deben estar vacías.
    .title = No puedes enrocar con una pieza en medio
castle-out-of-check = { CAPITAL($attacker) } está atacando a tu rey en { $square }. El enroque nunca sirve para salir de un jaque.
    .title = No puedes enrocar estando en jaque
castle-through-check = Tu rey pasaría por { $square }, y { $attacker } ataca esa casilla.
    .title = No puedes enrocar pasando por un jaque
castle-into-check = Tu rey quedaría en { $square }, y { $attacker } ataca esa casilla.
    .title = No puedes enrocar y quedar en jaque
ambiguous = Tus { roles } de { $squares } pueden ir a { $to }. Indica la casilla de salida, por ejemplo { $example }.
    .title = ¿Qué { role }?
unreadable = «{ $text }» no parece una jugada. Escribe de dónde sale la pieza y adónde llega, como e2e4, o una jugada como Cf3 u O-O. Las letras de las piezas son R, D, T, A y C.
    .title = No entiendo esa jugada

## How the game stands

attack-verb = { $count ->
    [one] ataca
   *[other] atacan
}
status-playing = Les toca a las { side }, y la partida sigue.
    .title = La partida sigue
status-check = { CAPITAL($checkers) } { attack-verb } al rey { color }. Las { side } deben salir del jaque.
    .title = Jaque
status-checkmate = { CAPITAL($checkers) } { attack-verb } al rey { color }, y no hay salida. Las { other-side } ganan por jaque mate.
    .title = Jaque mate
status-stalemate = Las { side } no están en jaque, pero no tienen ninguna jugada legal. Eso es rey ahogado: son tablas, así que nadie gana.
    .title = Rey ahogado
status-dead = A ningún bando le quedan piezas suficientes para dar jaque mate, así que la partida termina en tablas.
    .title = No hay mate posible
status-locked = Los peones están bloqueados, y ninguna pieza podrá pasar nunca para dar jaque mate. Por eso, la partida termina en tablas.
    .title = { status-dead.title }
status-forced-draw = Aquí, toda jugada legal acaba en rey ahogado o no deja piezas suficientes para dar jaque mate. Por eso, la partida termina en tablas.
    .title = { status-dead.title }
status-fivefold = La misma posición ha aparecido cinco veces, así que la partida termina en tablas.
    .title = Quíntuple repetición
status-seventy-five = Cada bando ha hecho 75 jugadas sin capturar ni mover un peón, así que la partida termina en tablas.
    .title = Setenta y cinco jugadas
claim-threefold = Esta posición ha aparecido tres veces, así que las { side } pueden reclamar tablas.
claim-fifty = Cada bando ha hecho 50 jugadas sin capturar ni mover un peón, así que las { side } pueden reclamar tablas.

## Positions that cannot be read or cannot occur

fen-ranks = Un FEN empieza con 8 filas separadas por «/», pero este tiene { $count }. Un ejemplo: 4k3/8/8/8/8/8/8/4K2R w K - 0 1
fen-rank-width = La fila { $rank } del FEN tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }. Necesita 8: cada pieza cuenta como una, y cada cifra, tantas como indica.
fen-letter = «{ $text }» no es una pieza. Usa las letras inglesas K, Q, R, B, N y P para las blancas, minúsculas para las negras y del 1 al 8 para las casillas vacías.
fen-turn = El turno dice «{ $text }». Escribe w (blancas) o b (negras).
fen-castling = Los derechos de enroque dicen «{ $text }». Escribe letras de KQkq, o - si no hay ninguno.
fen-en-passant = La casilla de captura al paso dice «{ $text }». Escribe una casilla como e3, o - si no hay ninguna.
fen-counter = El contador de jugadas «{ $text }» no es un número válido. Un FEN termina con dos, como 0 1, o los omite.
fen-extra = El FEN sigue con «{ $text }» después de sus seis campos. Quita eso.
dropped-castling = Se quitó el derecho a enrocar con la torre de { $square }: el rey o la torre no está en su casilla inicial.
dropped-en-passant = Se quitó la casilla de captura al paso { $square }: ningún peón pudo pasar por ella en la última jugada.
impossible-kings = Las { side } tienen más de un rey. Quita los que sobran.
impossible-pawns = Las { side } tienen más de 8 peones. Quita los que sobran.
impossible-pieces = Las { side } tienen más de 16 piezas. Quita las que sobran.
impossible-pawn-on-edge = { CAPITAL($pawn) } no puede estar ahí: nunca hay peones en la fila 1 ni en la 8. Muévelo o quítalo.
impossible-kings-touch = Los reyes de { $white } y { $black } están juntos, y eso nunca se permite. Sepáralos.
impossible-waiting-check = Les toca a las { side }, pero { $checker } ya ataca al otro rey. Dales el turno a las { other-side } o quita el jaque.
impossible-check = Ninguna jugada podría dar jaque desde { $squares } a la vez. Quita uno de esos jaques.

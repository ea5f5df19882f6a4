### Drills. A prompt reads the same whatever its answer is.

## Topics, each with its name as the title

shelf-winning-pieces = Ganar piezas
shelf-board-vision = Visión del tablero
topic-castling = Enroca, y aprende cuándo no se puede.
    .title = Enroque
topic-en-passant = Captura un peón al pasar, si se puede.
    .title = Captura al paso
topic-promotion = Consigue una pieza nueva, y elígela bien.
    .title = Coronación
topic-check = Da jaque, sal del jaque y cuida a tu rey.
    .title = Jaque
topic-mate-or-stalemate = ¿Es jaque, mate, ahogado o nada de eso?
    .title = ¿Mate o ahogado?
topic-mate-in-one = Encuentra la jugada que termina la partida.
    .title = Mate en una
topic-mate-in-two = Fuerza el mate, sea cual sea la respuesta.
    .title = Mate en dos
topic-free-pieces = Captura la pieza que nadie protege.
    .title = Piezas gratis
topic-save-your-piece = Descubre la amenaza y no pierdas nada.
    .title = Salva tu pieza
topic-forks = Ataca dos piezas a la vez.
    .title = Horquillas
topic-pins-and-skewers = Ataca dos piezas en una misma línea.
    .title = Clavadas y enfiladas
topic-discovered-attacks = Mueve una pieza y ataca con otra.
    .title = Ataques a la descubierta
topic-remove-the-defender = Quita la pieza que protege y gana la protegida.
    .title = Elimina al defensor
topic-trapped-pieces = Ataca una pieza que no tiene adónde ir.
    .title = Piezas atrapadas
topic-mating-patterns = Da mate a un rey encerrado por sus propias piezas.
    .title = Mates típicos
topic-pieces = Cómo se mueve cada pieza y dónde empieza.
    .title = Las piezas
topic-find-the-square = Ves un nombre y marcas su casilla.
    .title = Busca la casilla
topic-name-the-square = Ves una casilla y eliges su nombre.
    .title = Nombra la casilla
topic-knight-routes = Llega a la estrella con el mínimo de saltos.
    .title = Rutas del caballo
topic-read-and-write = Haz una jugada escrita y anota una ya hecha.
    .title = Lee y anota jugadas
difficulty-easy = Fácil
difficulty-medium = Media
difficulty-hard = Difícil

## Castling

drill-castle = Haz el enroque { wing }.
drill-which-wing-is-which = El enroque corto va hacia la esquina más cercana, y el largo, hacia la más lejana.
drill-castle-where-allowed = Enroca por el lado en que está permitido.
drill-other-wing-refused = El enroque { wing } no estaba permitido. { $why }.
drill-may-castle = ¿Pueden las { side } hacer ahora el enroque { wing }?
drill-which-wing = ¿Por qué lado pueden enrocar ahora las { side }?
drill-why-not = Las { side } no pueden hacer el enroque { wing }. ¿Por qué?
drill-unmoved = El rey y las torres no se habían movido antes de las jugadas que ves.
because-king-moved = El rey ya se movió
because-rook-moved = Esa torre ya se movió
because-blocked = Hay una pieza en medio
because-in-check = El rey está en jaque
because-through-check = Pasaría por una casilla atacada
because-into-check = Quedaría en una casilla atacada
allowed-rook-attacked = { CAPITAL($attacker) } atacaba a la torre, pero solo el rey tiene que estar a salvo.
allowed-rook-crosses = { CAPITAL($attacker) } ataca { $square }, pero por esa casilla solo pasa la torre.
allowed-checked-earlier = El jaque ya pasó y el rey nunca se movió, así que no cuenta.
allowed-other-rook = La que se movió fue la otra torre, así que eso no afecta a este lado.
allowed-plainly = Ni el rey ni la torre se habían movido, el camino estaba libre y las casillas { $squares } no están atacadas.

## En passant

drill-en-passant = Captura al paso.
drill-may-capture-en-passant = ¿Pueden las { side } capturar al paso ahora?
drill-idea-en-passant = ¿Ese peón dio dos pasos justo en la última jugada? ¿Tu rey quedaría a salvo después?
allowed-en-passant = Ese peón acababa de ir de { $from } a { $to } en una sola jugada, y tu rey sigue a salvo.

## Promotion

drill-promote = Corona un peón.
drill-may-promote = ¿Puede el peón coronar en { $square }?
allowed-step = No había nada en { $square }, así que el peón podía avanzar hasta ahí.
allowed-capture = Un peón también puede coronar capturando.
drill-promote-mate = Corona y elige una pieza que dé jaque mate.
drill-idea-promote-mate = Imagina cada una de las cuatro piezas en la última casilla. ¿Cuáles atacan al rey?
drill-promote-fork = Corona y elige una pieza que ataque al rey y a la dama a la vez.
drill-idea-promote-fork = ¿Qué forma tiene el camino desde la última casilla hasta el rey? ¿Y hasta la dama?
drill-promote-best = Corona y elige la pieza más fuerte que no ahogue al rey.
drill-idea-promote-best = Imagina una dama ahí. ¿Le quedaría alguna jugada al otro bando?
drill-rook-is-best = Una dama habría ahogado al rey. La torre le deja una jugada.
drill-queen-is-best = Al rey aún le queda una jugada, así que lo mejor es elegir la dama.

## Check and mate

drill-check = Da jaque.
drill-check-safely = Da jaque sin que puedan capturar tu pieza.
drill-escape = Sal del jaque.
drill-block = Sal del jaque tapándolo con una pieza.
drill-capture-checker = Sal del jaque capturando la pieza atacante.
drill-may-move = ¿Puede { el-role } ir a { $to }?
drill-status = Les toca a las { side }. ¿Es jaque, jaque mate o rey ahogado?
drill-mate-in-one = Da jaque mate en una jugada.
drill-mate-in-two = Da jaque mate en dos jugadas.
drill-idea-quiet-mate = Ningún jaque sirve todavía. ¿Qué jugada tranquila no dejaría defensa contra la siguiente?

## Winning pieces

drill-free-piece = Captura una pieza gratis.
drill-free-means = Es decir, sin que después puedan capturar la tuya.
drill-was-unprotected = Nadie podía capturar tu pieza a cambio { FIRST($victim) ->
    [el] del { REST($victim) }
   *[other] de { $victim }
}.
drill-save = Una de tus piezas está en peligro. Sálvala.
drill-lose-nothing = No pierdas otra cosa en su lugar. Un cambio igualado sí vale.
drill-saved = { CAPITAL($attacker) } estaba a punto de ganar tu { role } de { $square }. Ahora no pierdes nada.
drill-fork = En una horquilla, una pieza ataca a dos a la vez.
    .title = Encuentra la horquilla que gana una pieza.
drill-pin = Ataca una pieza que no puede huir, porque detrás hay otra más valiosa.
    .title = Encuentra la clavada que gana una pieza.
drill-skewer = Ataca una pieza que tenga que huir, y gana así la que está detrás.
    .title = Encuentra la enfilada que gana una pieza.
drill-discovered = Aparta una pieza del camino de otra.
    .title = Gana material con un ataque a la descubierta.
drill-defender = Captura la pieza que protege a otra.
    .title = Elimina al defensor y gana material.
drill-deflection = Obliga a una pieza a dejar la que protege.
    .title = Aleja al defensor y gana material.
drill-trapped = Ataca una pieza que no tiene casillas seguras.
    .title = Atrapa una pieza y gana material.

## Board vision

drill-reach-star = Lleva { el-role } a la estrella en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
drill-set-up = Pon las piezas que faltan en sus casillas iniciales.
drill-may-move-now = ¿Puede { el-role } { color-stem }{ o } ir ahora a { $to }?
drill-find-square = Marca { $square }.
drill-name-square = ¿Cómo se llama la casilla del círculo?
drill-seen-from = El tablero empieza con el lado de las { side } hacia ti.
drill-square-is = { $square } está donde se cruzan la columna { $file } y la fila { $rank }.
drill-other-rank = Esa es la columna correcta, pero otra fila.
drill-other-file = Esa casilla está en otra columna.
drill-read-move = Juega { $san }.
drill-write-move = ¿Cómo se escribe esa jugada?
drill-letters = R es el rey, D la dama, T una torre, A un alfil y C un caballo. El peón no lleva letra.
drill-that-would-be = Esa significa:
spelling-piece = { $letter } es { el-role }, y va a { $to }.
spelling-pawn = Sin letra de pieza, es un peón, y va a { $to }.
spelling-pawn-capture = Es el peón de la columna { $file }, y va a { $to }.
spelling-castle = { $wing ->
    [queenside] O-O-O es el enroque largo.
   *[kingside] O-O es el enroque corto.
}
spelling-origin = Dos piezas podían ir ahí, así que la letra o el número extra indica que es la de { $from }.
spelling-capture = La x indica captura.
spelling-promotion = El signo = indica que se convierte en { role }.
spelling-check = El signo + es jaque.
spelling-mate = El signo # es jaque mate.

## Trades, openings and draws

shelf-whole-games = Empezar y terminar una partida
topic-trades = ¿Vale la pena esa captura?
    .title = Cambios
topic-openings = Saca tus piezas sin peligro.
    .title = Aperturas
topic-enough-to-mate = ¿Ya son tablas?
    .title = ¿Basta para dar mate?
drill-trade = Tu { role } puede capturar en { $square }. ¿Qué tipo de cambio sería?
drill-points = { un-role } ({ $points })
drill-trade-sum = Capturas { $taken } y entregas { $given }.
answer-good-trade = Un buen cambio
answer-even-trade = Un cambio igualado
answer-bad-trade = Un mal cambio
drill-develop = Saca un caballo o un alfil, sin perder nada.
drill-enough-to-mate = ¿Alguien podría dar jaque mate todavía?
drill-pawn-can-mate = El peón podría convertirse en dama.
drill-knights-can-mate = Dos caballos no pueden forzar el mate, pero sí darlo tras un error.
drill-same-bishops = Los dos alfiles están en casillas del mismo color.
drill-can-mate = Estas piezas bastan para dar jaque mate.
topic-pawn-endings = Lleva el último peón a coronar, o páralo.
    .title = Rey y peón
drill-keep-the-win = Tras cualquier otra jugada, el rey solo puede parar tu peón.
    .title = Encuentra la única jugada que gana.
drill-hold-the-draw = Tras cualquier otra jugada, el peón corona.
    .title = Encuentra la única jugada que para el peón.

## With no theme named

shelf-mixed = Como en una partida
topic-mixed = De todo lo que has visto, sin que nadie te diga qué.
    .title = Un poco de todo
topic-special-moves = Enroque, captura al paso y coronación, mezclados.
    .title = Las tres juntas
drill-is-it-allowed = ¿Está permitida la jugada que marca la flecha?
drill-nothing-to-win = Aquí no hay nada que ganar. Haz una jugada que no regale nada.
drill-nothing-won = Aquí no había nada que ganar, y no has regalado nada.
drill-best-move = Da jaque mate si puedes. Si no, gana algo. Si no hay nada que ganar, haz una jugada segura.
    .title = Encuentra la mejor jugada.

### Model-made. Corrections are welcome: docs/translating.md says how.
### For a child who cannot read, and for their grown-up. What a child hears is one short sentence.

welcome = ¡Te damos la bienvenida a Chess Tutor!
who-child = Aún no leo
who-reader = Sé leer
who-teacher = Docente
young-prompt = { $cue ->
    [stars] ¡Recoge las estrellas!
    [maze] ¡Busca un camino seguro para el rey hasta la estrella!
    [capture] ¡Captura las piezas marcadas!
    [en_passant] ¡Captura el peón al paso!
    [check] ¡Ataca al rey: da jaque!
    [escape] ¡Tu rey está en jaque, sálvalo!
    [checkmate] ¡Atrapa al rey: da jaque mate!
    [stalemate] ¡Deja al rey sin jugadas, sin darle jaque!
    [promote] ¡Lleva tu peón a la corona!
    [castle] ¡Lleva tu rey a su castillo!
    [place] ¡Pon esta pieza en su casa!
    [is_it_legal] ¿Puede ir ahí?
    [status] ¿Qué le ha pasado al rey?
    [which_piece] ¿Qué pieza se mueve así?
   *[which_board] ¿Qué tablero pequeño es igual?
}
young-missed = { $cue ->
    [stars] Desde ahí no llegas a todas las estrellas.
    [capture] Así se escapa una pieza marcada.
    [en_passant] El peón que pasaba sigue ahí.
    [check] Así todavía no atacas al rey.
    [checkmate] El rey todavía no está atrapado.
    [stalemate] Eso todavía no es ahogado.
    [promote] Así tu peón no consigue su corona.
    [castle] Mueve tu rey dos casillas, hasta el castillo.
    [place] Esa no es su casa.
    [is_it_legal] ¡Mira, sí puede ir ahí!
    [which_piece] Esa pieza tiene otros puntos.
    [which_board] Ahí hay piezas en otro sitio.
   *[other] Mira al rey otra vez.
}
young-refused = { $reason ->
    [no_piece] Primero toma una de tus piezas.
    [not_your_turn] Esa pieza no es tuya.
    [wrong_shape] Esa pieza solo puede ir a los puntos.
    [path_blocked] ¡Pum, no puede saltar por encima!
    [own_piece] ¡Pum, ahí está una pieza tuya!
    [pawn_backward] El peón solo va hacia delante.
    [pawn_blocked] ¡Pum, el peón no captura de frente!
    [pawn_double_step] El peón solo da dos pasos en su primera jugada.
    [pawn_nothing_to_capture] El peón solo va en diagonal para capturar.
    [en_passant_too_late] Ya es tarde para capturar ese peón al paso.
    [en_passant_not_allowed] Ese peón no acaba de pasar junto al tuyo.
    [king_into_check] ¡Tu rey estaría en peligro ahí!
    [pinned] Esa pieza tiene que quedarse a proteger a tu rey.
    [still_in_check] ¡Tu rey seguiría en jaque!
    [castle_king_moved] Tu rey ya se ha movido y no puede enrocar.
    [castle_rook_moved] Esa torre ya se ha movido y no puede enrocar.
    [castle_no_rook] Tu rey necesita una torre en esa esquina.
    [castle_blocked] ¡Pum, hay una pieza en medio!
    [castle_out_of_check] Un rey en jaque no puede enrocar.
    [castle_through_check] ¡Atacarían a tu rey por el camino!
    [castle_into_check] ¡Atacarían a tu rey en su castillo!
   *[other] Esa jugada no se puede hacer aquí.
}
young-stalemate = Sin jaque y sin jugadas es ahogado, y nadie gana.
young-drew = ¡Buena partida, son tablas: un empate!
young-lost = ¡Buena partida, esta vez gana { $name }!
young-take-back = ¡Mira esto y prueba otra jugada!
young-finished = ¡Lo has conseguido!
young-diploma = ¡Bravo, esta medalla es tuya!
young-not-yet = ¡Buen intento, la medalla te espera!
young-who = ¡Busca tu dibujo!
young-this-board = Tablero { $number }
young-no-voice = Para la persona adulta: este dispositivo no tiene voz en este idioma. Todo se puede hacer con los dibujos. Normalmente se puede añadir una voz en los ajustes de voz del dispositivo; en Linux, instala espeak-ng.
hidden-piece = Así se mueve { el-role }.
hint-slot = Ponla en la casilla marcada, { $square }.
offer-a-hint = ¿Te ayudaría una pista? Está ahí cuando la quieras.
ending-hopeless = La partida ya casi no se podía ganar, y se detuvo.
    .title = Partida detenida
ending-endless = La partida no avanzaba, y quedó en tablas.
    .title = Una partida larga
board-ghost = (En { $square } se ve una silueta: { $piece }.)
board-hand = (Una mano señala { $square }.)
sign-name = { $sign ->
    [star] estrella
    [target] para capturar
    [bolt] rayo, de jaque
    [cage] jaula, de jaque mate
    [sleep] luna, de ahogado
    [lifebuoy] salvavidas, de rey a salvo
    [crown] corona, para coronar
    [castle] castillo, para enrocar
    [slot] sitio para una pieza
    [question] interrogación
    [footprints] ya se ha movido
   *[hourglass] demasiado tarde
}
grown-ups-about = Esta página trata de { $name }. Se cierra de nuevo al volver al camino.
grown-ups = Para adultos
grown-ups-can = Ahora ya sabe…
grown-ups-nothing-yet = Todavía nada: la primera parada dura unos tres minutos.
grown-ups-tonight = Para jugar juntos esta noche, en un tablero de verdad
gate-ask = Para seguir, pulsa { $digits }.
digit-word = { $digit ->
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
   *[9] nueve
}
settings-audience = Quien aún no lee tiene dibujos y voz en vez de texto. Lo aprendido cuenta de las dos formas.
    .title = Quién aprende
settings-avatar = Tu dibujo
avatar = { $name ->
    [apple] Manzana
    [balloon] Globo
    [boat] Barco
    [butterfly] Mariposa
    [cake] Pastel
    [car] Coche
    [cat] Gato
    [cherry] Cereza
    [drum] Tambor
    [duck] Pato
    [fish] Pez
    [flower] Flor
    [heart] Corazón
    [house] Casa
    [ice_cream] Helado
    [kite] Cometa
    [ladybird] Mariquita
    [leaf] Hoja
    [moon] Luna
    [mushroom] Seta
    [pig] Cerdito
    [rainbow] Arcoíris
    [rocket] Cohete
    [snail] Caracol
    [snowman] Muñeco de nieve
    [sun] Sol
    [train] Tren
    [turtle] Tortuga
    [umbrella] Paraguas
   *[whale] Ballena
}
board-wish = (El objetivo en { $square }: { $sign }.)

### The coach. It speaks to whoever made the move.


## Mistakes

kind-missed-mate = Había un jaque mate
kind-allows-mate = Tu rey está en peligro
kind-stalemate = Eso es rey ahogado
kind-loses-material = Una jugada que sale cara
kind-missed-material = Había algo que ganar
kind-habit = Un consejo
kind-praise = Buena jugada
coach-missed-mate = Podías dar jaque mate{ $moves ->
        [one] {""}
       *[other] {" "}en { $moves } jugadas
    }.
coach-still-mates = Así también llegas al mate, y había uno inmediato.
coach-stalemate = Tenías mucha ventaja, pero ahora las { side } no están en jaque y no pueden mover. Son tablas. Déjale una casilla al rey hasta que puedas dar jaque mate.
coach-missed = Podías ganar { $prize }.
coach-wrong-capture = Era mejor capturar con tu { role } de { $square }. Así devuelves { $prize }.
points = { $points ->
    [one] punto
   *[other] puntos
}

## Habits and praise

habit-early-queen = Tu dama salió pronto, y las piezas de menos valor pueden perseguirla. A tus piezas de { $squares } les gustaría salir primero.
habit-same-piece = { $role ->
    [rook] Esa
    [queen] Esa
   *[other] Ese
} { role } ya se movió { $count } veces, y tus piezas de { $squares } siguen en casa. Dale un turno a cada una.
habit-pieces-at-home = Tus piezas de { $squares } siguen en casa. Solo podrán ayudar cuando salgan.
habit-king-in-middle = Tu rey sigue en el centro, y podías enrocar. Suele estar más seguro cerca de una esquina.
tip-queen-box = Solo con jaques, el rey se escapa. Pon tu dama a un salto de caballo para encerrarlo en una caja, y luego acerca tu rey.
tip-rook-box = Solo con jaques, el rey se escapa. Enciérralo en una caja con tu torre, y acerca tu rey para hacerla más pequeña.
tip-ladder = Con una sola pieza, el rey se escapa. Usa dos por turnos: una hace de muro y la otra da jaque.
tip-passed-pawn = Ningún peón puede frenar tu peón de { $square }. Hazlo avanzar, y se convertirá en dama.
tip-trade = Llevas { $points } puntos de ventaja, y podías cambiar piezas. Cada cambio igualado deja al otro bando con menos para luchar.
praise-mate = Encontraste el jaque mate.
praise-stopped-mate = Había una amenaza de mate, y la paraste.
praise-tactic = Encontraste { $motif }.
praise-capture = Viste que podías ganar { el-role }, y l{ o } capturaste.
praise-saved = Tu { role } estaba en peligro, y l{ o } salvaste.
praise-traded = Llevas ventaja, así que un cambio igualado te acerca a la victoria.
praise-castled = El enroque resguarda a tu rey y pone una torre en juego.

## Threats

threat-none = No veo que las { side } puedan ganar nada en las próximas dos jugadas.
threat-mate = Las { side } amenazan con dar jaque mate{ $moves ->
        [one] {""}
       *[other] {" "}en { $moves } jugadas
    }.
threat-material = Las { side } amenazan con ganar { $prize }.

## A mistake, played again

puzzle-mate = Da jaque mate.
puzzle-long-mate = Encuentra la primera jugada de un mate en { $moves }.
puzzle-stop-mate = Protege a tu rey del jaque mate, sin regalar nada.
puzzle-stop-mate-hint = Mira todos los jaques que el otro bando podría dar después.
puzzle-win = Gana todo lo que puedas.
puzzle-no-stalemate = Sigue jugando sin ahogar al rey y sin regalar nada.
puzzle-keep = Encuentra una jugada que no regale ninguna pieza.
puzzle-limit-loss = Algo se va a perder. Pierde lo menos posible.
puzzle-keep-hint = Antes de mover, pregúntate qué podría capturar después el otro bando.
puzzle-in-the-game = En la partida, tu { role } fue a { $to }.
puzzle-no-mate = Después de eso, ya no hay un mate rápido.
puzzle-too-little = Otra jugada gana más.
puzzle-done = Eso es mejor que la jugada de la partida.

## The reason for a hint, before its move

reason-take-back = Acaban de capturarte una pieza. ¿Puedes recapturar?
reason-stop-mate = Las { side } amenazan con dar jaque mate. Ocúpate de eso primero.
reason-save = Tu { role } de { $square } está en peligro. Ocúpate de eso primero.
reason-castle = Es un buen momento para resguardar a tu rey.
reason-trade = Llevas ventaja, así que busca cambios igualados.
reason-capture = Una de tus capturas vale la pena. Cuenta lo que ganas y lo que entregas.
reason-develop = Saca un caballo o un alfil que siga en casa.
reason-centre = Gana espacio en el centro con un peón.
reason-open-file = Una torre rinde más en una columna sin peones.
reason-passed-pawn = Tienes un peón al que ningún peón puede frenar. Hazlo avanzar.
reason-pawn = Una jugada de peón te daría más espacio.
reason-king = Quedan tan pocas piezas que tu rey puede salir a ayudar.
reason-improve = Hay una casilla mejor para tu { role }.

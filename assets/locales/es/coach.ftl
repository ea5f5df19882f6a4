### The coach. It speaks to whoever made the move.

some-pieces = { $count ->
    [one] { un-role }
   *[other] { $count } { roles }
}
imagined-move = moviendo { $piece } a { $to }
imagined-capture = capturando { $victim } con { $piece }

## Mistakes

kind-missed-mate = Había un jaque mate
kind-allows-mate = Tu rey está en peligro
kind-stalemate = Eso es rey ahogado
kind-loses-material = Una jugada que sale cara
kind-missed-material = Había algo que ganar
kind-habit = Un consejo
kind-praise = Buena jugada
coach-missed-mate = Podías dar jaque mate { $how }.
coach-missed-mate-in-two = Podías forzar el mate en dos jugadas. Había que empezar { $how }.
coach-allows-mate = Ahora las { side } pueden dar jaque mate { $how }.
coach-allows-mate-in-two = Ahora las { side } pueden forzar el mate en dos jugadas. Empezarían { $how }.
coach-stalemate = Tenías mucha ventaja, pero ahora las { side } no están en jaque y no pueden mover. Son tablas. Déjale una casilla al rey hasta que puedas dar jaque mate.
coach-hangs = Pueden capturar gratis tu { role } de { $square }.
coach-bad-trade = Es un mal cambio: pueden capturar tu { role } en { $square }.
coach-answer = Las { side } pueden responder { $how }.
coach-missed-free = Con tu { role } podías capturar gratis { $victim }.
coach-missed = Podías empezar { $how }.
coach-fork = En { $square }, { el-role } ataca varias piezas a la vez: { $targets }. Es una horquilla.
coach-win = Ganarías { $won }.
coach-win-for = Ganarías { $won }, y solo entregarías { $lost }.
coach-win-by-promotion = Con un peón que corona por el camino, ganarías { $points } { points }.
coach-lose = Perderías { $lost }.
coach-lose-for = Perderías { $lost }, y solo ganarías { $won }.
coach-lose-by-promotion = Con un peón que corona por el camino, perderías { $points } { points }.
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
praise-mate = Encontraste el jaque mate.
praise-stopped-mate = Había una amenaza de mate, y la paraste.
praise-capture = Viste que podías ganar { el-role }, y l{ o } capturaste.
praise-saved = Tu { role } estaba en peligro, y l{ o } salvaste.
praise-castled = El enroque resguarda a tu rey y pone una torre en juego.

## Threats

threat-none = No veo que las { side } puedan ganar nada en las próximas dos jugadas.
threat-mate = Las { side } amenazan con dar jaque mate { $moves ->
        [one] { $how }
       *[other] en { $moves } jugadas. Empezarían { $how }
    }.
threat-material = Las { side } amenazan con ganar algo { $how }.

## A mistake, played again

puzzle-mate = Da jaque mate.
puzzle-mate-in-two = Encuentra la primera jugada de un mate en dos.
puzzle-stop-mate = Protege a tu rey del jaque mate, sin regalar nada.
puzzle-stop-mate-hint = Mira todos los jaques que el otro bando podría dar después.
puzzle-win = Gana todo lo que puedas.
puzzle-no-stalemate = Sigue jugando sin ahogar al rey y sin regalar nada.
puzzle-keep = Encuentra una jugada que no regale ninguna pieza.
puzzle-limit-loss = Algo se va a perder. Pierde lo menos posible.
puzzle-keep-hint = Antes de mover, pregúntate qué podría capturar después el otro bando.
puzzle-in-the-game = En la partida, tu { role } fue a { $to }.
puzzle-no-mate = Después de eso, no hay mate en dos.
puzzle-too-little = Otra jugada gana más.
puzzle-done = Eso es mejor que la jugada de la partida.

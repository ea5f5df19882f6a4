### Why a line of play wins. No "a" or "de" may stand before a piece's name, since it may begin with "el".

your-piece = tu { role }
their-piece = { el-role }
named-piece-on = { $name } de { $square }
some-pieces = { $count ->
    [one] { un-role }
    [2] dos { roles }
   *[other] { $count } { roles }
}
new-piece = { un-role } nuev{ o }
spoils-for = { $won } a cambio de { $lost }

## An idea is what it wins, and one sentence made of a start and a clause

idea-wins = Puedes ganar { $prize }.
idea-mates = Puedes dar jaque mate{ $moves ->
        [one] {""}
       *[other] {" "}en { $moves } jugadas
    }.
idea-none = Aquí no se puede ganar nada ni dar mate.
idea-at-once = { CAPITAL($clause) }.
idea-after = Si { $start }, { $clause }.
start-capture = { $piece } captura en { $square }
start-check = { $piece } da jaque en { $square }
start-move = { $piece } va a { $square }
finish-capture = { $piece } capturaría { $victim }
finish-doomed = no hay una buena forma de salvar { $victim }
finish-mate = { $piece } daría jaque en { $square }, y no habría salida
clause-hanging = nada protege { $target }, y para { $attacker } sería una captura gratis
clause-fork = { $attacker } iría a { $square } y atacaría a la vez { $targets }: una horquilla
clause-pin-run = { $front } no podría huir, porque detrás está { $behind }: una clavada
clause-pin-capture = { $front } no podría capturar ahí, porque detrás está { $behind }: una clavada
clause-skewer = { $by } iría a { $square }, haría que { $front } se apartara y capturaría { $behind }: una enfilada
clause-discovered = { $mover } iría a { $square } y dejaría que { $by } atacara { $target }: un ataque a la descubierta
clause-double-check = { $mover } iría a { $square } y daría jaque junto con { $attacker }: un jaque doble
clause-trapped = { $target } no tendría ninguna casilla segura: una pieza atrapada
clause-defender = { $attacker } capturaría primero { $guard }, que protege { $ward }
clause-deflection = { $guard } tendría que dejar de vigilar { $square }
clause-back-rank = { $attacker } daría jaque en { $square }, y { $king } está encerrado por sus propias piezas: el mate del pasillo
clause-smothered = { $attacker } daría jaque en { $square }, y { $king } está rodeado por sus propias piezas: el mate de la coz
clause-promotion = { $pawn } llegaría a { $square } y coronaría

## What to look for

nudge-hanging = Una pieza del otro bando no está protegida. ¿Puedes capturarla?
nudge-fork = Busca una horquilla: una pieza que ataca dos a la vez.
nudge-pin = Busca una clavada: una pieza que no puede moverse por lo que tiene detrás.
nudge-skewer = Busca una enfilada: haz que una pieza se aparte y captura la de detrás.
nudge-discovered = Una de tus piezas está en el camino de otra. ¿Qué ataque destaparías al moverla?
nudge-double-check = ¿Puedes dar jaque con dos piezas a la vez?
nudge-trapped = Una pieza del otro bando no tiene ninguna casilla segura. ¿Puedes atacarla?
nudge-defender = Atacas una pieza que está protegida. ¿Puedes capturar la que la protege?
nudge-deflection = Una pieza rival tiene una tarea importante. ¿Puedes alejarla de ahí?
nudge-back-rank = El otro rey está encerrado detrás de sus propias piezas. Mira su última fila.
nudge-smothered = El otro rey está rodeado por sus propias piezas. ¿Qué pieza puede alcanzarlo aun así?
nudge-promotion = Uno de tus peones puede llegar al otro extremo.
nudge-mate = Puedes dar jaque mate{ $moves ->
        [one] {""}
       *[other] {" "}en { $moves } jugadas
    }. Mira primero tus jaques.
nudge-capture = Puedes ganar { $prize }. Mira tus capturas y cuenta.
nudge-threat = Puedes ganar { $prize }. Busca una jugada que ataque algo.

## A move that loses something

blunder-mate = Ahora las { side } pueden dar jaque mate{ $moves ->
        [one] {""}
       *[other] {" "}en { $moves } jugadas
    }.
blunder-promotion = Así dejas pasar un peón.
blunder-loses = Así pierdes { $piece }.
blunder-loses-for = Así pierdes { $piece }, y solo ganas { $won }.
blunder-tally = Perderías { $lost }, y solo ganarías { $won }.
blunder-bad-trade = Es un mal cambio: { $taker } puede capturar tu { role }.
blunder-unsafe-square = Tu { role } no está a salvo en { $square }: { $taker } puede capturarl{ o }.
blunder-uncovers = Eso destapa un ataque: ahora { $taker } puede capturar { $piece }.
blunder-unguards = { CAPITAL($guard) } protegía tu { role } de { $square }. Ahora { $taker } puede capturarl{ o }.
blunder-still-in-danger = Tu { role } de { $square } sigue en peligro: { $taker } puede capturarl{ o }.
blunder-leaves = Eso deja en peligro tu { role } de { $square }: { $taker } puede capturarl{ o }.

## The motifs by name

name-hanging = una pieza gratis
name-fork = una horquilla
name-pin = una clavada
name-skewer = una enfilada
name-discovered = un ataque a la descubierta
name-double-check = un jaque doble
name-trapped = una forma de atrapar una pieza
name-defender = una forma de eliminar al defensor
name-deflection = una forma de alejar al defensor
name-back-rank = el mate del pasillo
name-smothered = el mate de la coz
name-promotion = una forma de coronar

## The next step in mating a lone king

method-mate = Llegó el momento: hay un jaque que lo deja sin casillas.
method-save = El rey ataca tu { role }. Ponl{ o } a salvo, sin dejarlo salir de la caja.
method-check = Te quedan pocas jugadas: hazlo retroceder con un jaque.
method-walk = Ya está encerrado en el borde. Deja la dama donde está y acerca tu rey.
method-follow = Ya está encerrado en el borde. Síguelo con tu rey hasta que los reyes queden frente a frente.
method-king-helps = La caja aún no puede hacerse más pequeña sin peligro. Mueve tu rey para que ayude.
method-leave-room = Cuidado: casi no tiene jugadas. Déjale dos casillas para no ahogarlo.
method-wait = Haz una jugada de espera con tu { role }: mantenlo encerrado y deja que mueva.
method-shrink-queen = Haz la caja más pequeña: pon tu dama a un salto de caballo del rey.
method-shrink = Haz la caja más pequeña con tu { role }, desde una casilla donde no pueda capturarl{ o }.
method-climb = Deja el muro donde está y da jaque con tu otra pieza.
method-clear-the-line = Una de tus piezas estorba a la escalera. Apártala.
method-wall = Primero haz un muro: ocupa la fila o la columna que está junto al rey.
method-far-away = El rey está demasiado cerca. Lleva tu { role } lejos, sin deshacer el muro.
method-own-lines = Prepara el próximo jaque: tus dos piezas no deben estorbarse.

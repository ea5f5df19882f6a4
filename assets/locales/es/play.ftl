### Games: their terms, the table and the endings.

player-you = Tú
game-for-two = Partida para dos
time-control = Cada bando tiene { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minutos
    } para toda la partida{ $increment ->
        [0] {""}
        [one] {" "}y gana 1 segundo con cada jugada
       *[other] {" "}y gana { $increment } segundos con cada jugada
    }.
    .title = { $minutes } min{ $increment ->
        [0] {""}
       *[other] {" "}+ { $increment } s
    }
coaching-guided = Como Completo, y antes de cada jugada el entrenador te pide que busques una amenaza.
    .title = Guiado
coaching-full = El entrenador te detiene después de un error, te da consejos y te felicita.
    .title = Completo
coaching-quiet = El entrenador solo habla cuando pierdes una pieza o se trata de un jaque mate.
    .title = Discreto
coaching-off = El entrenador no dice nada hasta que termina la partida.
    .title = Apagado

## Endings

verdict-won = ¡Ganaste!
verdict-side = Ganan las { side }
verdict-draw = Tablas
ending-resigned = Las { side } se rinden, es decir, abandonan la partida. Ganan las { other-side }.
    .title = Rendición
ending-resigned-draw = Las { side } se rinden. Pero las { other-side } nunca podrían dar jaque mate, así que son tablas.
    .title = { ending-resigned.title }
ending-time = Las { side } se quedaron sin tiempo, así que ganan las { other-side }.
    .title = Tiempo agotado
ending-time-draw = Las { side } se quedaron sin tiempo. Pero las { other-side } nunca podrían dar jaque mate, así que son tablas.
    .title = { ending-time.title }
ending-agreed = Los dos bandos acuerdan parar, así que nadie gana.
    .title = Acuerdo
ending-threefold = La misma posición ha aparecido tres veces, con el turno del mismo bando. Se reclamaron tablas, así que nadie gana.
    .title = Triple repetición
ending-fifty = Cada bando ha hecho 50 jugadas sin capturar ni mover un peón. Se reclamaron tablas, así que nadie gana.
    .title = Cincuenta jugadas
ending-promoted = Un peón { color } llegó a la última fila.
    .title = Un peón llegó al final
ending-captured-all = Las { side } lo han capturado todo.
    .title = Todo capturado
ending-blocked = A las { side } no les queda ninguna jugada.
    .title = Todo bloqueado
ending-goal = Con esa jugada, las { side } ganan la partida.
    .title = Objetivo cumplido
ending-no-move = Las { side } no tienen ninguna jugada, así que nadie gana.
    .title = Sin jugadas
ending-ahead = Se acabaron las jugadas, y las { side } llevan { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de ventaja.
    .title = Por puntos
ending-level = Se acabaron las jugadas, y los dos bandos tienen los mismos puntos.
    .title = { ending-ahead.title }

## At the board

turn-yours = Te toca
turn-paused = Espera un momento
claim-with-move = Puedes reclamar tablas moviendo { el-role } a { $to }.
touch-move = Tocaste { $piece }, y tiene una jugada legal. Así que debes { FIRST($piece) ->
        [la] moverla
       *[el] moverlo
    }.
    .title = Pieza tocada
touch-capture = Tocaste { $piece }, y puedes { FIRST($piece) ->
        [la] capturarla
       *[el] capturarlo
    }. Así que debes hacerlo.
    .title = { touch-move.title }
quiz-threat = ¿Amenazan algo las { side }?
quiz-answer-first = Responde primero y después haz tu jugada.
quiz-right = Bien visto
quiz-overlooked = Hay una amenaza
quiz-all-clear = Esta vez no hay peligro
button-a-threat = Sí, hay amenaza
button-no-threat = No hay amenaza
threat-title = La amenaza
coach-setting = Entrenador: { $setting }
coach-press-again = Pídelo otra vez para cambiarlo.
draw-declined = La computadora prefiere seguir jugando.
ask-draw = { CAPITAL(other-side) }, ¿quieren parar aquí, sin que gane nadie?
    .title = Las { side } ofrecen tablas
ask-really-draw = Con tablas, la partida termina y nadie gana.{ $points ->
        [0] {""}
        [one] {" "}Llevas un punto de ventaja.
       *[other] {" "}Llevas { $points } puntos de ventaja, así que podrías seguir y ganar.
    }
    .title = ¿De verdad quieres tablas?
ask-claim-threefold = Con esa jugada, la misma posición ha aparecido tres veces. Puedes reclamar tablas o seguir jugando.
    .title = ¿Reclamas tablas?
ask-claim-fifty = Ya van 50 jugadas de cada bando sin capturar ni mover un peón. Puedes reclamar tablas o seguir jugando.
    .title = { ask-claim-threefold.title }
draw-too-soon = Solo se pueden acordar tablas cuando los dos bandos han hecho una jugada.
button-really-draw = Sí, tablas
win-is-kept = La partida terminada se guarda entre tus partidas. Sigues jugando en una copia.
hint-ask-again = Pide otra pista para ver qué pieza.
game-deleted = Eliminada
button-bring-back = Recuperar
ask-resign = Rendirse es abandonar, y entonces ganan las { other-side }. Muchas partidas se salvan si se sigue jugando.
    .title = ¿Rendirse de verdad?
button-take-back = Deshacer la jugada
button-accept-draw = Aceptar
button-resign = Rendirse
button-play-on = Seguir jugando
game-unfinished = Sin terminar

## Going over a game

moment-again = Reintentar
count-move = Jugada { $number }
    .title = Jugada { $number }
game-unreadable = No se puede leer la partida { $number }. { $fault }
bad-games = Eso no se puede leer como una partida
bad-position = Esa posición no se puede jugar
needs-both-kings = Una partida necesita un rey blanco y un rey negro.
already-over = La partida ya terminó.
study-no-mistakes = El entrenador no encontró ningún error grave de las { side } en { $moves ->
        [one] su única jugada
       *[other] sus { $moves } jugadas
    }.
study-no-moves = Las { side } no hicieron ninguna jugada, así que aún no hay nada que repasar.
study-went-well = Lo que salió bien
study-sound-moves = Jugadas sin errores graves: { $sound } de { $moves }.
study-best-move = Tu mejor jugada fue { $played }. { $praise }
study-to-work-on = Algo que mejorar: { $skill }
study-taken-back = Esta jugada la deshiciste.
button-work-on-it = Practicarlo
button-verdict = Resumen
game-doubtful = Partida { $number }: { $fault }
some-games-unreadable = No se { $bad ->
    [one] puede
   *[other] pueden
} leer { $bad } de las { $count } partidas. Cada página explica por qué, debajo de sus partidas.
study-working = El entrenador piensa…
study-moments = { $count ->
    [one] El momento más importante para las { side }
   *[other] Los momentos más importantes para las { side }
}
button-the-lesson = Lección: { $title }
button-play-from-here = Jugar desde aquí
button-other-side = Jugadas de las { side }
button-back = Volver
button-copy = Copiar PGN

## The window

tab-play = Jugar
play-whole-game = Una partida entera
play-carry-on = Seguir jugando
play-mini-games = Minijuegos
play-bring = Analiza una partida (PGN) con el entrenador o juega desde cualquier posición (FEN).
    .title = Trae una partida o posición
play-your-games = Tus partidas
brought-title = Elige una partida para analizar
reading-games = Leyendo las partidas…
page-of = { $page } de { $pages }
button-last = Última
button-cancel = Cancelar
button-open-file = Abrir archivo
button-paste = Pegar
button-save = Guardar PGN
button-save-all = Guardar todas en PGN
button-mini-game = Jugar: { $title }
button-start-game = Empezar la partida
setup-from-start = Elige cómo jugar, o empieza sin más.
setup-from-position = Desde esta posición; juegan las { side }.
setup-opponent = Rival
setup-computer = Computadora
setup-person = Alguien aquí
setup-side = Juegas con
setup-coach = Entrenador
setup-clock = Reloj
setup-none = Sin reloj
setup-off = No
setup-on = Sí
setup-touch-move = Como en un torneo: si tocas una pieza, debes moverla o capturarla.
    .title = Pieza tocada
points-ahead = +{ $points }
moves-none-yet = Aquí aparecerán las jugadas.
looking-back = Estás viendo una posición anterior.
button-move-back = Una jugada atrás
button-move-on = Una jugada adelante
button-back-to-game = Volver a la partida
button-threat = ¿Amenaza?
button-offer-draw = ¿Tablas?
button-claim-draw = Reclamar tablas
button-coach = Entrenador

button-study = Analizar partida
button-play-again = Jugar otra vez

## The opponents

character = { $who ->
        [chick] Se deja piezas
        [rabbit] Corre con los peones
        [frog] Se lo come todo
        [fox] Tiende trampitas
        [bear] Lento y sólido
       *[owl] Casi nunca falla
    }
    .title = { $who ->
        [chick] Pollito
        [rabbit] Coneja
        [frog] Rana
        [fox] Zorro
        [bear] Oso
       *[owl] Búho
    }
character-greets = { $who ->
        [chick] ¡Pío! Yo también estoy aprendiendo.
        [rabbit] ¿Empezamos? Me encanta correr.
        [frog] Espero que traigas algo de picar.
        [fox] Mira dos veces mis jugadas. ¡O no!
        [bear] Tómate tu tiempo. Yo siempre lo hago.
       *[owl] Pensemos bien los dos.
    }
character-captures = { $who ->
        [chick] ¡Oh! ¿He sido yo?
        [rabbit] ¡Hop! Ya tengo una.
        [frog] ¡Ñam! Qué rica.
        [fox] Justo como lo planeé.
        [bear] Yo te la cuido.
       *[owl] Le tenía echado el ojo.
    }
character-loses-a-piece = { $who ->
        [chick] ¡Ah, ahí la había dejado!
        [rabbit] Uy. Otra vez con prisas.
        [frog] ¡Oye, tú también tienes hambre!
        [fox] ¡Qué buena vista!
        [bear] Mmm. Allá va.
       *[owl] Tomo nota.
    }
character-wins = { $who ->
        [chick] ¿He ganado? ¡Juguemos otra!
        [rabbit] ¡Qué carrera! ¿Otra?
        [frog] Qué divertido. Y aún tengo hambre.
        [fox] Esta vez funcionó mi truco. La próxima lo verás.
        [bear] Buena partida. Gracias.
       *[owl] Me has hecho pensar. Gracias por la partida.
    }
character-loses = { $who ->
        [chick] ¡Pío, pío! ¡Bien jugado!
        [rabbit] ¡Me has alcanzado! Bien jugado.
        [frog] Me he empachado. ¡Bien jugado!
        [fox] ¡Me has ganado en astucia! Bien jugado.
        [bear] Has podido conmigo. Bien jugado.
       *[owl] Eso ha sido ajedrez de verdad. Bien jugado.
    }
character-draws = Nadie gana y nadie pierde. ¡Gracias por la partida!
odds-queen = ¡Buena partida! ¿Juego la siguiente sin mi dama?
    .title = Sí, juega sin dama
odds-queen-and-rooks = ¡Buena partida! ¿Juego la siguiente sin mi dama y sin mis torres?
    .title = Sí, sin dama ni torres
game-against = Contra { $name }
verdict-lost = Gana { $name }
turn-computer = { $name } está pensando…
play-who = ¿Con quién juegas?
play-two = Dos jugadores
setup-level = Quién
no-clock = sin reloj
button-play-character = Jugar con { $name }
button-change-terms = { side-name } · entrenador: { $coach } · { $clock }
button-all-mini-games = Todos los minijuegos
game-moves-left = { $moves ->
    [one] Queda 1 jugada
   *[other] Quedan { $moves } jugadas
}

## Short games that steer into a skill

chances = Una partida corta. ¿Verás lo que surja?
    .title = Ojos abiertos
chances-castle = Enroca en cuanto puedas.
chance-mate = { CAPITAL(el-role) } podía dar jaque mate en { $to }.
chance-no-castling = La casilla { $to } estaba atacada, y el rey no puede cruzarla al enrocar.
chance-en-passant = El paso doble dejaba a tu peón de { $from } capturar al paso, en { $to }.
chance-free-piece = Podías ganar una pieza en { $to } con tu { role }.
chance-threat = { CAPITAL(el-role) } de { $from } iba a ganar tu pieza de { $to }.
chance-fork = Tu { role } tenía una horquilla en { $to }, atacando dos cosas a la vez.
ending-noticed = Surgió algo, y lo viste sin que nadie te avisara.
    .title = ¡Lo has visto!
ending-overlooked = Antes de cada jugada, pregúntate qué ha cambiado la última.
    .title = Esa se te escapó
ending-no-chance = Esta vez no le diste a tu rival ocasión de ponerte a prueba.
    .title = No surgió nada
chances-rules = Esta partida ya ha empezado. Sigue hasta { $moves } jugadas, sin pistas. En una de ellas habrá una ocasión o un peligro: ¿lo verás?
whole-game-rules = ¡Una partida entera! Para ganar, da jaque mate al otro rey. Puedes pedir una pista o deshacer una jugada.
play-stars = Gana una partida entera para tener una estrella.

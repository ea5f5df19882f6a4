### The window, the terminal and the commands.

my-lessons = Mis lecciones
count-steps = Paso { $step } de { $steps }
    .title = { $step }/{ $steps }
count-drills = Práctica { $step } de { $steps }
    .title = { count-steps.title }
count-endless = Aciertos: { $score } de { $count }
    .title = { $score }/{ $count }
count-streak = Racha: { $score } · Récord: { $best }
    .title = Racha: { $score }
count-timed = { $seconds ->
        [one] Queda
       *[other] Quedan
    } { $seconds } s · { interface-score }
    .title = { $seconds } s · { $score }
solved-of = { $solved } de { $exercises } { $exercises ->
    [one] resuelto
   *[other] resueltos
}
interface-score = { $score ->
    [one] 1 acierto
   *[other] { $score } aciertos
}

## The window

app-name = Chess Tutor

step-number = Paso { $step }
you-play = Juegas con { side }
to-move = Juegan las { side }
role-name = { CAPITAL(role) }
tab-learn = Aprender
tab-practise = Practicar
tab-progress = Progreso
button-all-lessons = Lecciones
button-continue = Continuar
button-hint = Pista
button-show-me = Muéstrame
button-undo = Deshacer
button-restart = Reiniciar
button-previous = Anterior
button-flip = Girar
button-skip = Saltar
button-next = Siguiente
button-replay = Ver otra vez
button-ok = Aceptar
button-next-lesson = Siguiente: { $title }
button-more-stars = Ganar más estrellas
button-skipped = Probar un paso saltado
home-next = Tu próxima lección
home-carry-on = Sigue donde lo dejaste
home-finished-lead = Terminaste todas las lecciones
home-finished = ¡Ya sabes las reglas!
home-finished-more = Abre cualquier lección para repetirla.
home-progress = Tu progreso
home-stars = { $stars } de { $most } estrellas
home-solved = { $solved } de { $exercises } { $exercises ->
    [one] ejercicio resuelto
   *[other] ejercicios resueltos
}
home-chapter = { $number } · { $title }
home-done = { $done } de { $lessons } { $lessons ->
    [one] hecha
   *[other] hechas
}
summary-complete = Lección completada
summary-incomplete = Fin de la lección

## Other ways through the course

lessons-extra = Además
quick-route = De cero a una partida, en unos 30 minutos.
    .title = La ruta rápida
shortcuts = ¿Tienes prisa o ya sabes algo de ajedrez?
button-quick-route = Ruta rápida: 30 min
quoted = «{ $text }»
test-score = { $right } de { $count } bien al primer intento
advice-start = Te conviene empezar por «{ $title }». Las demás lecciones también están abiertas.
advice-all-right = Acertaste todo. No hay nada que repetir.
advice-repeat = Te ayudaría volver a ver { $titles }.
button-start-at = Empezar por: { $title }

button-test-again = Repetir la prueba
button-look-up = Reglas
glossary-search = Busca una palabra
glossary-nothing = Ninguna palabra coincide.

## The user's own lessons

paragraphs =
    { $first }
    { $second }
own-lessons-about = Las lecciones son archivos de texto que cualquiera puede escribir. Añade una o arrástrala a esta ventana.
button-add-lesson = Añadir una lección
button-new-lesson = Escribir una lección
lesson-broken = Hay que corregir { $file }
lesson-fault = { CAPITAL($text) }. Qué hacer: { $remedy }
lesson-fault-at =
    Línea { $line }: { $excerpt }
    { lesson-fault }
lesson-more-faults = Hay { $count } más. «chess-tutor check» muestra la lista completa.
lesson-last-good = Mientras tanto, se usa la última versión que se pudo leer.
lesson-id-taken = { $file } también tiene el id «{ $id }». Dale a cada lección uno distinto.
not-saved = No se pudo guardar en { $path } ({ $cause }).
lesson-created = Abre { $path } en un editor de texto. Cada vez que guardes, verás aquí el cambio.
    .title = Tu nueva lección

## Practice

mode-round = Diez prácticas, y luego ves cómo te fue.
    .title = Ronda de diez
mode-endless = Sigue todo el tiempo que quieras.
    .title = Sin fin
mode-streak = ¿Cuántas seguidas puedes acertar sin pistas?
    .title = Racha
mode-timed = ¿Cuántas puedes acertar en un minuto?
    .title = Contra el reloj
level = ¿Qué dificultad?
level-adaptive = Automática
level-adaptive-note = Se adapta a cómo te va. Tu próxima ronda empieza en «{ $difficulty }».
level-fixed-note = Las rondas y la práctica sin fin se quedan en «{ $difficulty }».
personal-best = Tu récord: { $best }
reminder = Recuerda: { $rule }
result-round = { $score } de { $count } bien al primer intento.
    .title = { $fifths ->
        [5] ¡Todas bien!
        [4] ¡Muy bien!
        [3] Vas por buen camino
       *[other] Buena práctica
    }
result-score = { $mode ->
    [streak] Racha de { interface-score }.
   *[timed] { interface-score } en un minuto.
}
result-new-best = { result-score }
    .title = ¡Nuevo récord!
result-contest = { result-score } Tu récord es { $best }.
    .title = { $mode ->
        [streak] Fin de la racha
       *[timed] Se acabó el tiempo
    }
results-to-remember = Para recordar
button-finish = Terminar
button-again = Otra vez
button-all-topics = Todos los temas
button-practise-lesson = Practicar esto
button-lesson = Lección

## Review and skills

review-title = El repaso de hoy
review-count = { $count ->
    [one] 1 cosa para practicar
   *[other] { $count } cosas para practicar
}
review-skills = { $skills }
review-nothing = Por ahora no hay nada que repasar.
button-review = Empezar el repaso
button-more-review = Repasar más
skills-about = Elige una habilidad para practicarla. Lo que falles volverá en tu repaso, con posiciones nuevas, hasta que lo domines.
skills-none-yet = Tus habilidades aparecerán aquí cuando hayas probado algunos ejercicios.
grip-shaky = Falta práctica
grip-mending = Mejorando
grip-untried = Sin probar
grip-steady = Va bien
grip-strong = Dominada
record = { $rights } de { $count } bien
record-and-review = { record } · repaso { $days ->
    [0] hoy
    [one] mañana
   *[other] en { $days } días
}

## Saved progress

progress-set-aside = { $rescued ->
        [0] No se pudo leer nada, así que empiezas de nuevo.
       *[other] Se conservó todo lo que aún se podía leer.
    } El archivo dañado es ahora { $copy }, sin cambios.
    .title = Tu archivo de progreso estaba dañado
progress-newer = { $file } se guardó con un Chess Tutor más reciente y se deja como está. Puedes seguir aprendiendo, pero no se guardará nada hasta que actualices este programa.
    .title = Tu progreso es de una versión más reciente
progress-cannot-save = No se pudo guardar en { $place } ({ $cause }). Puedes seguir aprendiendo: se intentará guardar de nuevo después de cada paso.
    .title = Tu progreso no se está guardando
progress-no-folder = Esta computadora no indica dónde guardarlo. Puedes seguir aprendiendo; para guardar, inicia el programa con --data-dir y una carpeta.
    .title = { progress-cannot-save.title }

## When there is no window

no-display = No se puede abrir la ventana porque no se encontró ninguna pantalla.
no-graphics = No se puede abrir la ventana porque no se encontró ningún controlador gráfico (Vulkan u OpenGL). En Debian o Ubuntu, el paquete mesa-vulkan-drivers trae uno.
no-window = No se puede abrir la ventana: { $cause }
no-window-built = Esta copia se compiló sin la ventana.
terminal-instead = Las mismas lecciones funcionan aquí, en la terminal.

## The terminal

titled = { $title } · { $body }
terminal-welcome =
    Chess Tutor. Las mayúsculas son las piezas blancas, las minúsculas son las negras y * es una estrella.
    Si una lección dice «marca» o «arrastra», escribe las casillas. El nombre de una casilla es la letra
    de abajo y el número de al lado, como d2. Escribe help cuando quieras.
    ¿Tienes prisa? Escribe «open quick-route». ¿Sabes algo de ajedrez? Escribe «open placement».
terminal-help =
    Piezas: K rey, Q dama, R torre, B alfil, N caballo, P peón. Las mayúsculas son las blancas.
    Casillas: . clara, : oscura, * una estrella, o una casilla adonde ir, x una casilla cerrada,
    ( ) marcada, [ ] encontrada. Se nombran con la letra de abajo y el número de al lado, como e4.
    Comandos:
      hint      una pista; pide otra para saber más
      show      ver la respuesta
      undo      deshacer una jugada
      restart   reiniciar este paso
      again     repetir las últimas jugadas
      skip      ir al paso siguiente
      back      ir al paso anterior
      board     dibujar el tablero
      flip      girar el tablero
      lessons   ver las lecciones; «open rook» abre una
      practise  ver las prácticas; «practise castling» empieza diez
      finish    terminar una ronda de prácticas
      review    practicar lo que fallaste
      play      ver las partidas
      progress  ver tus habilidades
      rules     resumir las reglas; «glossary» explica las palabras
      quit      dejarlo por ahora
terminal-goodbye = Adiós, y vuelve pronto.
terminal-unknown = Eso no lo conozco. Pulsa Enter para seguir o escribe help.
terminal-enter = Pulsa Enter para seguir.
terminal-choose-lesson = Pulsa Enter para seguir o escribe el nombre de una lección de la columna izquierda.
terminal-choose-topic = Escribe un tema de la columna izquierda para una ronda de diez. Detrás puedes añadir endless (sin fin), streak (racha) o, para la visión del tablero, timed (contra el reloj); y también easy (fácil), medium (media) o hard (difícil).
terminal-unknown-topic = Eso no lo conozco. Escribe practise para ver los temas.
terminal-review = Escribe review para practicar: { $skills }.
terminal-type-move = Juegas con { side }. Escribe la casilla donde está una pieza y luego la casilla adonde va, sin nada en medio.
terminal-type-promotion = Escribe dama, torre, alfil o caballo.
terminal-type-squares = Escribe una casilla, como e4, o varias separadas por espacios.
# $piece has no article here: "torre blanca".
terminal-type-place = Escribe la casilla para { FIRST($piece) ->
    [torre] la
    [dama] la
   *[other] el
} { $piece }, como e4.
terminal-type-choice = Escribe la letra de tu respuesta.
terminal-choose-game = Escribe play y luego un nivel del 1 al 6, white (blancas) o black (negras), o two para dos personas. Para un minijuego, añade su nombre de la columna izquierda.
terminal-choose-kept = Escribe el número de una partida para abrirla{ $more ->
        [0] .
       *[other] , o «more games» para ver la página siguiente.
    }
terminal-in-game = Escribe una jugada, como e2e4, o bien hint (pista), threat (amenaza), undo (deshacer), draw (tablas), resign (rendirse) o, para el entrenador, coach full, quiet u off.
terminal-yes-or-no = Escribe yes ({ $yes }) o no ({ $no }).
terminal-game-over = Escribe review para analizar la partida o play para jugar otra.
terminal-choose-moment = Escribe un número para reintentar esa jugada.
terminal-mini-game = Para jugar a «{ $title }», escribe: play { $id }
terminal-needs-window = Para eso hace falta la ventana. Escribe lessons para volver.
terminal-arrow = (Una flecha va de { $from } a { $to }.)
terminal-stars = Estrellas: { $stars } de 3.
terminal-summary = Fin de «{ $title }»: { solved-of }. { terminal-stars }

## explain

explain-bad-move = La jugada { $number } de la lista, «{ $text }», no se puede hacer.
explain-legal = { $san } es legal. { $text }
explain-illegal = { $title }. { $text }
explain-moves = Jugadas legales: { $moves }

## drill

drill-just-played = Se acaba de jugar: { $moves }
drill-answer = Respuesta: { $answer }

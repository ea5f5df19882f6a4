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
button-repeat = Repasar: { $title }
button-look-up = Reglas
glossary-search = Busca una palabra
glossary-nothing = Ninguna palabra coincide.

## The user's own lessons

paragraphs =
    { $first }
    { $second }
own-lessons-about = Las lecciones son archivos de texto que cualquiera puede escribir.
button-add-lesson = Añadir una lección
button-new-lesson = Escribir una lección
button-blank-lesson = Descargar una plantilla
lesson-broken = Hay que corregir { $file }
lesson-fault = { CAPITAL($text) }. Qué hacer: { $remedy }
lesson-fault-at =
    Línea { $line }: { $excerpt }
    { lesson-fault }
lesson-more-faults = Hay { $count } más. «chess-tutor check» muestra la lista completa.
lesson-last-good = Mientras tanto, se usa la última versión sin errores.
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
button-your-progress = Tu progreso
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
button-review = Repasar
button-more-review = Repasar más
skills-about = Elige una habilidad para practicarla. Lo que falles volverá en tu repaso, con posiciones nuevas, hasta que lo domines.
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
progress-unsaved = { $count ->
        [one] Lo último que has hecho no está guardado, y se perderá
       *[other] Las últimas { $count } cosas que has hecho no están guardadas, y se perderán
    } si sales. Haz sitio en el disco, o comprueba que se puede escribir en la carpeta. Al salir se intenta guardar una vez más.
    .title = No está todo guardado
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
    de abajo y el número de al lado, como d2. Escribe ayuda cuando quieras.
    ¿Tienes prisa? Escribe «abrir quick-route». ¿Sabes algo de ajedrez? Escribe «abrir placement».
terminal-help =
    Piezas: R rey, D dama, T torre, A alfil, C caballo, P peón. Las mayúsculas son las blancas.
    Casillas: . clara, : oscura, * una estrella, o una casilla adonde ir, x una casilla cerrada,
    ( ) marcada, [ ] encontrada. Se nombran con la letra de abajo y el número de al lado, como e4.
    Comandos:
      pista      una pista; pide otra para saber más
      ver        ver la respuesta
      deshacer   deshacer una jugada
      reiniciar  reiniciar este paso
      repetir    repetir las últimas jugadas
      saltar     ir al paso siguiente
      volver     ir al paso anterior
      tablero    dibujar el tablero
      describir  contar el tablero con frases, o volver a dibujarlo
      girar      girar el tablero
      hoy        diez minutos: calentar, la siguiente parada y una partida
      camino     ver las paradas del camino
      lecciones  ver las lecciones; «abrir rook» abre una
      practicar  ver las prácticas; «practicar castling» empieza diez
      terminar   terminar una ronda de prácticas
      repasar    practicar lo que fallaste
      jugar      ver las partidas
      progreso   ver tus habilidades
      reglas     resumir las reglas; «glosario» explica las palabras
      salir      dejarlo por ahora
terminal-words =
    ayuda = help
    pista = hint
    ver = show
    deshacer = undo
    reiniciar = restart
    repetir = again
    saltar = skip
    volver = back
    tablero = board
    describir = describe
    girar = flip
    hoy = today
    camino = path
    lecciones = lessons
    abrir = open
    practicar = practise
    terminar = finish
    repasar = review
    jugar = play
    progreso = progress
    reglas = rules
    glosario = glossary
    salir = quit
    siguiente = next
    infinito = endless
    racha = streak
    reloj = timed
    fácil = easy
    media = medium
    difícil = hard
    blancas = white
    negras = black
    dos = two
    amenaza = threat
    tablas = draw
    rendirse = resign
    entrenador = coach
    completo = full
    discreto = quiet
    apagado = off
    sí = yes
    si = yes
    facil = easy
    dificil = hard
    analizar = review
    más partidas = more games
    mas partidas = more games
terminal-goodbye = Adiós, y vuelve pronto.
terminal-unknown = Eso no lo conozco. Pulsa Enter para seguir o escribe ayuda.
terminal-enter = Pulsa Enter para seguir.
terminal-choose-lesson = Pulsa Enter para seguir o escribe el nombre de una lección de la columna izquierda.
terminal-choose-topic = Escribe un tema de la columna izquierda para una ronda de diez. Detrás puedes añadir infinito, racha o, para la visión del tablero, reloj; y también fácil, media o difícil.
terminal-unknown-topic = Eso no lo conozco. Escribe practicar para ver los temas.
terminal-review = Escribe repasar para practicar: { $skills }.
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
terminal-choose-game = Escribe jugar y luego un nivel del 1 al 6, blancas o negras, o dos para dos personas. Para un minijuego, añade su nombre de la columna izquierda.
terminal-choose-kept = Escribe el número de una partida para abrirla{ $more ->
        [0] .
       *[other] , o «más partidas» para ver la página siguiente.
    }
terminal-in-game = Escribe una jugada, como e2e4, o bien pista, amenaza, deshacer, tablas, rendirse o, para el entrenador, entrenador completo, discreto o apagado.
terminal-yes-or-no = Escribe sí ({ $yes }) o no ({ $no }).
terminal-game-over = Escribe analizar para ver la partida o jugar para jugar otra.
terminal-moment = { "  " }{ $number }) { $played } · { $text }
terminal-whose = Varios estudiantes usan esta computadora. Esto se guarda para { $name }. Para otra persona, empieza de nuevo con --profile y su nombre.
terminal-choose-moment = Escribe un número para reintentar esa jugada.
terminal-mini-game = Para jugar a «{ $title }», escribe: jugar { $id }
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
language-partial = { $name }: traducido al { $percent } %. El resto está en inglés.
    .title = { $name } ({ $percent } %)
language-fetching = Descargando { $name }. Si no llega, conéctate a internet y recarga la página.
listed-exercises = { $count ->
        [one] 1 ejercicio
       *[other] { $count } ejercicios
    }
listed-steps = { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
listed-kind = { $kind ->
        [drill] práctica
        [mini_game] minijuego
        [game] partida
        [exam] examen
       *[lesson] lección
    }
listed-game = partida { $number }
left-out = omitido
file-written = Se guardó { $path }
lesson-written = Se guardó { $path }. Edítalo con cualquier editor de texto y pruébalo con: chess-tutor open "{ $path }"
sheet-only = nota: solo tiene { listed-exercises }

### The classroom: worksheets, presenting, the editor, pupils and the report.

## Worksheets

sheet-no-exercises = Esa lección no tiene ejercicios para imprimir.
sheet-failed = No se pudo crear el PDF.
sheet-about = Chess Tutor · Ficha { $seed } · Página { $page } de { $pages }.
sheet-how-click = Donde dice «marca», dibuja un círculo.
sheet-how-dashed = La flecha discontinua es la última jugada.
sheet-how-pictures = Dibuja la jugada con una flecha, o rodea el dibujo correcto. Una persona adulta puede leer el texto.
sheet-no-pictures = Para esto hay que leer, así que no tiene versión con dibujos.
sheet-in-words = Con palabras
sheet-in-pictures = Con dibujos
sheet-making = Eligiendo los ejercicios…
sheet-rule = La regla
sheet-example = Ejemplo: { $prompt }
sheet-choice = «{ $label }».
button-another-sheet = Otra parecida
button-print-sheet = Guardar con soluciones
sheet-name = Nombre:
sheet-key = Soluciones
sheet-prompt = { $number }. { $prompt }
sheet-just-played = { $count ->
        [one] Última jugada:
       *[other] Últimas jugadas:
    } { $moves }
sheet-one-arrow = Dibuja tu jugada con una flecha.
sheet-arrows = Dibuja tus jugadas con flechas y numéralas.
sheet-circle-one = Rodea una casilla.
sheet-circle-all = Rodea tu respuesta. Puede ser más de una casilla.
sheet-any-circled = Vale cualquiera de las casillas rodeadas.
sheet-letters = Escribe una letra por pieza: R rey, D dama, T torre, A alfil, C caballo, P peón.
sheet-also = También vale: { $moves }
sheet-any-way = Vale cualquier camino de { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas como máximo
    }.
sheet-also-first = También puede empezar con: { $moves }
sheet-other-ways = También hay otras soluciones.

## Pupils

pupil-name-taken = Ya hay alguien que se llama { $name }.
pupil-bad-name = «{ $text }» no sirve como nombre. Un nombre tiene hasta 60 letras.
pupil-list-size = Pon entre 1 y { $most } nombres, uno en cada línea.
pupil-file-damaged = Una parte está dañada, así que no se añadió nada. Pide a tu estudiante que lo exporte otra vez.
pupil-file-in-part = Una parte está dañada. El resto sí se cuenta.
pupil-file-headless = El principio del archivo falta o está dañado, así que el nombre puede no ser exacto. Lo que se puede leer se conserva.
pupil-file-encoding = Se volvió a guardar con otra codificación. Guárdalo como UTF-8, o pide al estudiante que lo exporte otra vez.
pupil-file-troubles = Hay que revisar el progreso de algunos estudiantes
pupil-unsaved = Aún no se ha podido guardar todo el progreso de { $name }, así que no se ha cambiado nada. Inténtalo otra vez cuando se pueda guardar.
pupil-file-newer = Es de un Chess Tutor más reciente. Actualiza este.
pupil-file-unknown = No es un archivo de progreso. Cada estudiante crea el suyo con «Exportar mi progreso».
pupil-number = Estudiante { $number }

## The report

report-title = Informe de la clase
report-nobody = Aquí aún no hay progreso de ningún estudiante.
report-misconceptions = En qué falla la clase
report-headline = { $count } de { $pupils } { $pupils ->
        [one] estudiante
       *[other] estudiantes
    }: { $skill }
report-who = { $names }.
report-others = { $count } más
report-tried = Se intentó jugar { $moves }.
report-move = { $squares } ({ $count })
report-pupil = Estudiante
report-solved = Ejercicios resueltos
report-needs-help = Necesita ayuda con
report-colours = El verde indica que salió bien y el rojo, que no. En una lección, el color muestra cuánto salió bien a la primera, de lo que se intentó.
report-latest = Lo último
report-lessons = Lecciones
report-games = Partidas
report-exams = Exámenes
report-exam = Examen
report-other-drills = Prácticas del camino
report-whole-games = Partidas completas
report-mini-games = Minijuegos
report-games-in-pairs = Partidas en parejas
report-nothing-yet = Aún no se ha hecho nada.
report-mark = { $score } de { $of } { $measure } · { $date }
report-wrong-moves = Jugadas incorrectas: { $moves }.
report-total = { $what }: total
report-column = { $title } ({ $measure })
report-out-of = { $title }: de un total de
measure-solved = resueltos
measure-right = a la primera
measure-won = victorias
measure-stars = estrellas
button-paste-hand-ins = Pegar entregas

## Homework

homework = Tarea
homework-site = Las tareas se hacen en el sitio web de Chess Tutor. Escribe la dirección donde lo encuentran tus estudiantes.
    .title = La dirección del sitio web
homework-needs-site = Escribe primero la dirección del sitio web, en Enseñar, Enlaces para tareas.
homework-too-long = Esa lección es demasiado larga para un enlace. Elige una más corta o envía su archivo.
homework-damaged = El enlace de esa tarea está cortado o dañado. Pídeselo otra vez a tu profe.
homework-who = ¿Quién va a hacerla? Elige tu nombre.
homework-name = Escribe tu nombre como lo conoce tu profe.
homework-done = ¡Buen trabajo, { $name }!
homework-score = Resolviste { $solved } de { $count } y acertaste { $right } a la primera.
homework-hand-in = Para entregar la tarea, envía este enlace a tu profe o muéstrale el código QR.
homework-left = { $count ->
        [one] Queda un ejercicio
       *[other] Quedan { $count } ejercicios
    } por resolver. Puedes terminar ahora u otro día, y entregar la tarea entonces.
hand-in-none = Ahí no hay ningún enlace de entrega. Copia los enlaces que enviaron tus estudiantes, con o sin el texto que los acompaña.
hand-in-too-many = Pega como máximo { $most } enlaces cada vez.
hand-in-taken = { $count ->
        [0] Ninguna entrega nueva
        [one] Se añadió 1 entrega al informe de este dispositivo
       *[other] Se añadieron { $count } entregas al informe de este dispositivo
    }
hand-in-repeats = { $count } ya { $count ->
        [one] estaba
       *[other] estaban
    } aquí.
hand-in-newcomers = Se añadió a la lista a { $names }.
hand-in-damaged = { $count ->
        [one] Un enlace está cortado o dañado, o es de un Chess Tutor más reciente. Pídelo otra vez.
       *[other] { $count } enlaces están cortados o dañados, o son de un Chess Tutor más reciente. Pídelos otra vez.
    }
button-begin-homework = Empezar
button-copy-hand-in = Copiar el enlace
button-hand-in-anyway = Entregar como está
button-somebody-else = Le toca a otra persona
button-practise-again = Practicar otra vez

## Presenting

no-such-material = No hay ninguna lección ni tema «{ $name }». «chess-tutor lessons» y «chess-tutor drill --help» muestran los que hay.
show-answer = La respuesta
show-position = Una posición
overlay-pick-a-piece = Marca una pieza para ver adónde puede ir.
overlay-check-first = Las { side } están en jaque y primero tienen que salir de él.
overlay-reach = { CAPITAL($piece) } { $count ->
        [0] no puede moverse.
        [one] puede ir a una casilla.
       *[other] puede ir a { $count } casillas.
    }
overlay-attacks = Las { side } atacan o protegen las casillas marcadas.
overlay-no-king = No hay rey { color } en el tablero.
overlay-own-pieces = El rey { color } tiene piezas propias en { $squares }.
overlay-attacked = { CAPITAL($piece) } le cierra el paso a { $squares }.
overlay-open = { $count ->
        [0] El rey { color } no tiene adónde ir.
       *[other] El rey { color } puede ir a { $squares }.
    }

## The editor

objective-mate = Da jaque mate en { $moves ->
        [one] una jugada.
       *[other] { $moves } jugadas.
    }
    .title = Mate en { $moves }
objective-check = Da jaque.
    .title = Jaque
objective-escape = Sal del jaque.
    .title = Salir del jaque
objective-stalemate = Ahoga al rey.
    .title = Ahogado
objective-castle = Enroca.
    .title = Enrocar
objective-en-passant = Captura al paso.
    .title = Al paso
objective-promote = Corona un peón.
    .title = Coronar
objective-win = Gana al menos dos puntos.
    .title = Ganar material
objective-keep = Encuentra una jugada que no pierda nada.
    .title = No perder nada
objective-capture-all = Captura todas las piezas del otro bando.
    .title = Capturar todo
editor-castling = ¿Quién puede enrocar todavía?
editor-wing = { CAPITAL(side) }: { wing }
editor-en-passant = Al paso en { $square }
editor-goal = ¿Qué debe hacer tu estudiante?
editor-proved = Comprobado. { $count ->
        [one] Hay una sola primera jugada correcta.
       *[other] Hay { $count } primeras jugadas correctas, y se aceptan todas.
    }
editor-prompt = El texto que verá tu estudiante, si quieres escribirlo tú:
editor-lesson = La lección a la que se añade, nueva o existente:
editor-usual-lesson = Mis ejercicios
editor-saved = Es el paso { $number } de «{ $title }», en Aprender.
    .title = Guardado
button-preview = Vista previa
editor-no-move = Las { side } no tienen ninguna jugada. Vuelve y cambia la posición o el turno.
editor-no-king = Un mate en varias jugadas necesita los dos reyes. Vuelve y añade el que falta.
editor-cannot = Las { side } no pueden hacer eso aquí. Elige otro objetivo, o vuelve y revisa las piezas y el turno.
editor-sooner = Hay un mate más rápido. Elige «Mate en { $moves }» o cambia la posición.
editor-too-hard = Aquí hay demasiadas jugadas para comprobar todas las respuestas. Quita algunas piezas o elige un objetivo más corto.
own-exercise = { $number }. Ejercicio
own-to-watch = { $number }. Para mirar
own-step = Paso { $number }
own-place = Lección { $number } de { $count }. Pulsa un paso para cambiarlo.
own-deleted = Puedes recuperarla en la lista del final de esta página.
    .title = La lección se ha eliminado
own-bring-back = Eliminadas: pulsa una para recuperarla
own-corrected = El paso { $number } está corregido.
    .title = Guardado
button-try-lesson = Probarla
button-reword = Guardar el texto
button-correct = Abrir en el editor
button-delete-step = Eliminar el paso
button-earlier = Antes
button-later = Después
button-hand = Mover
button-eraser = Borrar
button-clear-board = Vaciar
button-start-position = Posición inicial
button-copy-fen = Copiar FEN
button-paste-fen = Pegar FEN
button-make-exercise = Crear un ejercicio
button-save-exercise = Guardar el ejercicio

## The pages of Teach

tab-teach = Enseñar
teach-about = Aquí todo funciona sin cuenta y sin internet.
    .title = Para docentes
teach-present = Muestra una lección, unas prácticas o una partida en un proyector. No cambia el progreso de nadie.
    .title = Presentar
teach-editor = Coloca cualquier posición. Preséntala, juégala o conviértela en un ejercicio.
    .title = Editor de posiciones
teach-worksheets = Elige una lección o un tema, mira la ficha e imprímela con sus soluciones.
    .title = Fichas
teach-pupils = Añade tu clase y lleva el progreso de cada estudiante de una computadora a otra.
    .title = Estudiantes
teach-report = Mira quién necesita ayuda y en qué falla la clase.
    .title = { report-title }
teach-import = Convierte en lecciones tus partidas, estudios, posiciones y problemas.
    .title = Importar
teach-own-lessons = Prueba, renombra, ordena, corrige y elimina tus propias lecciones.
    .title = { my-lessons }
profile-teacher = Docente
shelf-young-path = Para peques
shelf-drills = Prácticas
slides-own-game = Para usar tu propia partida (PGN) o posición (FEN):
paper-a4 = A4
paper-letter = Carta
paper-pages = { $pages ->
    [one] 1 página
   *[other] { $pages } páginas
}
show-pasted = Partida pegada
show-end = Fin
show-no-notes = Este paso no tiene notas.
show-keys =
    Espacio, derecha, Av Pág: avanzar
    Izquierda, Re Pág: retroceder
    Mover una pieza: probar una idea
    1 a 6: probar una respuesta
    O: otro parecido · E: mírenme
    Esc: volver a la lección
    Arrastre derecho o D: dibujar
    M: adónde puede ir una pieza
    A: casillas que ataca un bando
    K: las casillas del rey
    T: girar el tablero · R: repetir
    N: notas · B: ocultar todo · S: reloj
    F: pantalla completa · Q: salir
button-leave = Salir
button-keys = Teclas
button-notes = Notas
button-draw = Dibujar
button-reach = Jugadas
button-attacks = Ataques
button-king-squares = Rey
button-reveal = Revelar
button-back-to-slide = Volver a la lección (Esc)
import-kinds = Abre un archivo PGN o un estudio de Lichess, una lista de posiciones FEN o EPD, o el CSV de problemas de Lichess.
import-running = Importando…
import-done = Importado
import-where = Busca «{ $title }» en Mis lecciones.
import-more-remarks = Hay { $count ->
    [one] 1 aviso
   *[other] { $count } avisos
} más. «chess-tutor import» muestra los primeros 50.
import-which = ¿Qué problemas?
import-how-many = ¿Cuántos?
import-any-theme = Cualquier tema
import-any-rating = Cualquier Elo
import-rating = { $low ->
    [0] Hasta { $high }
    [1600] Desde { $low }
   *[other] { $low }–{ $high }
}
import-theme = { $theme ->
    [mateIn1] Mate en 1
    [mateIn2] Mate en 2
    [backRankMate] Mate del pasillo
    [hangingPiece] Pieza colgada
    [fork] Horquilla
    [pin] Clavada
    [skewer] Enfilada
    [discoveredAttack] Descubierta
    [promotion] Coronación
    [enPassant] Al paso
    [castling] Enroque
   *[other] { $theme }
}
button-import = Añadir a Mis lecciones
pupils-who = Elige tu nombre.
    .title = ¿Quién va a aprender?
pupils-manage = Elige a quién cambiar de nombre o eliminar. Si eliminas a alguien, puedes deshacerlo aquí.
    .title = Gestionar estudiantes
pupils-new = ¿No estás en la lista?
pupils-paste-how = Docentes: copien su lista de clase de una hoja de cálculo y péguenla aquí, o ábranla como archivo CSV.
pupils-list-kind = Guarda primero la lista como CSV, o copia sus celdas y pégalas aquí.
list-preview = Revisa los nombres. Pulsa uno para excluirlo.
    .title = Tu lista de clase
list-columns = ¿Qué columnas forman el nombre?
list-namesake = Mismo nombre.
list-known = Ya está en la lista. Pulsa si es otra persona.
list-left-out = No se añade.
list-no-name = No se añade: un nombre tiene de 1 a 60 letras.
button-open-class = Abrir lista de clase
button-swap-columns = Invertir el orden
button-add-pupils = { $count ->
        [0] Nadie que añadir
        [one] Añadir 1 nombre
       *[other] Añadir { $count } nombres
    }
pupils-name = Nombre
pupils-added = { $count ->
        [one] Se añadió 1 nombre
       *[other] Se añadieron { $count } nombres
    }{ $known ->
        [0] .
        [one] ; 1 ya estaba en la lista.
       *[other] ; { $known } ya estaban en la lista.
    }
    .title = Estudiantes añadidos
pupils-deleted = Eliminados. Elige un nombre para recuperarlo.
pupils-files = Al exportar, todo tu progreso se guarda en un archivo. Importar un archivo lo suma a lo que hay aquí, y hacerlo dos veces no cambia nada.
    .title = Otra computadora
pupil-merged = { $count ->
        [0] { $name } ya tenía aquí todo lo de ese archivo.
       *[other] El progreso de { $name } ya está al día con ese archivo.
    }
    .title = Importado
button-add = Añadir
button-add-namesake = Añadir a otra persona llamada { $name }
button-paste-class = Pegar lista de clase
button-export = Exportar mi progreso
button-merge = Importar progreso
button-rename = Renombrar
button-delete = Eliminar
button-done = Listo
pin-ask = PIN de docente
pin-choose = Elige un PIN
pin-wrong = Ese no es el PIN.
pin-set = Ahora el informe y esta página lo piden.
    .title = PIN activado
pin-about = Un PIN impide que los estudiantes entren en el informe y en esta página. Es solo una protección básica: cualquiera que pueda abrir los archivos de esta computadora puede saltársela.
    .title = PIN
pin-forgotten = ¿Lo olvidaste? El manual para docentes explica cómo quitarlo.
button-unlock = Desbloquear
button-set-pin = Poner el PIN
button-remove-pin = Quitar el PIN
report-no-misconceptions = Por ahora, en nada: ya se han corregido todos los errores.
button-hide-names = Ocultar nombres
button-add-folder = Añadir carpeta
button-leave-out = Excluir { $name }
button-this-folder = Usar esta carpeta ({ $count ->
    [one] 1 archivo
   *[other] { $count } archivos
} de progreso)
button-save-csv = Guardar como CSV
button-save-html = Guardar para imprimir
button-worksheet = Ficha

### Las clases del curso, las hojas para casa y el torneo del club.

labelled = { $label }: { $text }
print-running = Creando el PDF…

## Classes

term = Cada una dura 45 minutos y trae guion, diapositivas, un juego para tableros de verdad y material para imprimir. Síguelas en orden o empieza donde quieras.
    .title = Las 24 clases
term-next = Tu próxima clase
term-over = Ya has dado la última clase. Los diplomas están en «Para casa», y puedes repetir cualquier clase.
    .title = Curso terminado
term-ticks = Lo que anotes pasa al informe de la clase y a las hojas para casa.
    .title = Anotar lo hecho
term-who-did-it = ¿Quién hizo el trabajo en papel o en un tablero?
term-ticked = { $count } de { $pupils }
term-tick-earns = Esta clase cierra una parte, así que quien la hace gana también su diploma: { $diploma }.
term-no-pupils = Aún no hay estudiantes. Añade tu lista en Estudiantes.
class-heading = Clase { $number }: { $title }
class-aim = Aprenden a { $can }.
class-number = Clase { $number }
class-given = Clase { $number }: ya dada
class-bring = { $text }
    .title = Prepara
class-copies = Para cada estudiante, una de las fichas: varían en dificultad. Para cada pareja, media página de la tarjeta de reglas. El resto es para ti.
    .title = Copia
class-devices = Asigna «{ $stop }» en una clase en vivo, o pide que lo abran en Aprender. Quien no tenga dispositivo hace una ficha.
    .title = Dispositivos
class-work =
    En un dispositivo: «{ $stop }».
    En papel: la ficha de hoy.
    .title = Ahora, por tu cuenta
class-remember = Recuerda
class-mistakes = Errores que vigilar
class-slide-notes = Las diapositivas, con sus respuestas
class-rule-card = Tarjeta de reglas
class-private = El material empieza con este guion y la respuesta de cada diapositiva. Guarda solo esas páginas para leerlas en papel, en un teléfono o en tu pantalla mientras la clase ve las diapositivas.
    .title = Notas solo para ti
class-on-a-phone = Escanea esto para leer el plan en tu teléfono.
phase-warm-up = Calentamiento
phase-slides = Diapositivas
phase-boards = En tableros de verdad
phase-practice = Por tu cuenta
phase-wrap-up = Cierre
phase-timing = Minutos { $from } a { $to }
script-say = «{ $text }»
    .title = Di
script-do = { $text }
    .title = Haz
script-ask =
    «{ $question }»
    Respuesta: { $answer }
    .title = Pregunta
script-see = { $text }
    .title = Si ves esto
timer-up = ¡Tiempo!
button-class-plan = Leer el plan
button-print-pack = Imprimir todo
button-print-notes = Guardar las notas
button-start-slides = Proyectar
button-show-phase = Proyectar esta parte
button-tick-off = Anotar lo hecho
button-class-given = Ya dimos esta clase
button-tick-all = Toda la clase
button-tick-none = Nadie
button-set-on-devices = Enviar a los dispositivos
button-timer-start = Empezar
button-timer-pause = Pausa
button-timer-reset = Otra vez
button-timer-more = +1 minuto
show-notes-seen = La clase también las ve.
report-on-paper = En papel
measure-done = hecho

## For home

teach-home = Imprime una hoja para cada familia y los diplomas de la clase.
    .title = Para casa
home-pages = Cuenta con palabras sencillas qué sabe hacer, según su trabajo aquí y lo que has anotado, y propone un juego en familia. No nombra a nadie más.
    .title = Una hoja por estudiante
home-diplomas = Elige uno y tendrás un PDF con una página por cada estudiante que aprobó su examen o hizo la última clase de su parte.
    .title = Diplomas
home-no-diplomas = Nadie ha ganado aún ese diploma. Se gana al aprobar su examen, o cuando anotas que hizo la última clase de su parte.
home-by-hand = Estos nombres tienen letras que no se pueden imprimir, así que sus páginas dejan una línea para escribirlos: { $names }. Las páginas siguen el orden de la lista.
button-home-pages = { $count ->
        [one] Imprimir la hoja
       *[other] Imprimir { $count } hojas
    }
home-page-title = Noticias de ajedrez: { $name }
home-page-progress = Cómo va
home-page-both = { $name } sabe { $can }, y está aprendiendo a { $next }.
home-page-can = { $name } sabe { $can }.
home-page-learning = { $name } está aprendiendo a { $next }.
home-page-diploma = Su último premio: { $diploma }. ¡Muy bien!
home-page-earlier = También sabe…
home-page-play = No hace falta que sepas ajedrez: deja que te enseñe.
    .title = Para jugar en familia
home-page-puzzle = Un problema para compartir

## The club tournament

teach-tournament = Forma las parejas, anota resultados y muestra la clasificación.
    .title = Torneo del club
tournament-all-play-all = Todos contra todos, en { $rounds ->
        [one] una ronda.
       *[other] { $rounds } rondas.
    }
tournament-swiss = Suizo: se enfrentan quienes llevan puntos parecidos, y nadie queda fuera. Suelen bastar { $rounds } rondas.
tournament-here = ¿Quién está? ({ $count })
tournament-comings = Pulsa un nombre cuando alguien llegue o se vaya.
tournament-guest = Alguien que no está en la lista
tournament-round = Ronda { $number }
tournament-board =
    { $board }. Blancas: { $white }
    Negras: { $black }
tournament-still-playing = Faltan las mesas: { $boards }.
tournament-pair = { $board }. { $white } – { $black }
tournament-score = ({ $score })
tournament-bye = { $name } descansa: un punto.
tournament-sitting-out = Sin partida en esta ronda: { $names }.
tournament-standings = Clasificación
tournament-placing = { $place }. { $names } ({ $points })
tournament-points = { $points } { $halves ->
        [1] punto
        [2] punto
       *[other] puntos
    }
tournament-correct = Corregir un resultado
tournament-results-missing = Anota antes todos los resultados.
tournament-too-few = Hacen falta al menos dos personas. Elígelas abajo o escribe sus nombres.
tournament-full = En un torneo caben { $most } personas.
tournament-all-met = Nadie puede repetir rival ni llevar demasiado un color, así que no caben más rondas. La clasificación es definitiva.
tournament-no-devices = En ninguna partida pendiente tienen ambos su propio dispositivo.
tournament-damaged = El archivo del torneo está dañado. Restaura una copia o empieza otro torneo: el archivo se conserva como last-tournament.json.
tournament-newer = El torneo es de un Chess Tutor más nuevo. Actualiza este.
score-white-won = Blancas
    .title = 1–0
score-drawn = Tablas
    .title = ½–½
score-black-won = Negras
    .title = 0–1
column-board = Mesa
column-white = Blancas
column-black = Negras
column-result = Resultado
button-pair-round = Emparejar ronda { $number }
button-take-back-round = Deshacer la ronda
button-play-on-devices = Jugar en dispositivos
button-no-result = Borrar
tournament-who-won = Pulsa el color que ganó. El primer nombre lleva las blancas.
button-pairings = Parejas
button-results = Resultados
button-new-tournament = Empezar otro torneo
button-bring-back-tournament = Recuperar el anterior

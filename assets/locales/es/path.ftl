### The path, Today, exams and diplomas.

path-part = Parte { $number }{ $done ->
        [0] {""}
       *[other] {" "}· { $done } de { $stops }
    }
path-side-trip = Desvío: { $title }
button-the-path = El camino
button-next-stop = Siguiente: { $title }
button-carry-on = Continuar: { $title }
button-go-on = Seguir
settings-guide = El guía
terminal-choose-stop = Pulsa Intro para seguir, o escribe hoy, lecciones o el nombre de una parada de la columna izquierda.

## Today

today = Unos 10 minutos
    .title = Hoy
today-warm-up = Calentar
today-puzzles = { $count } problemas variados
today-play = Jugar
errand-done = (hecho)
button-start-today = Empezar
today-done = Eso es todo por hoy. Sigue jugando si quieres, o vuelve cuando te apetezca.
    .title = Todo hecho
today-better = Qué ha mejorado
today-nothing-yet = Aquí verás lo que mejores hoy.
today-new = Nuevo de hoy: { $skills }.
today-right = { $count ->
    [one] Has acertado 1 respuesta a la primera.
   *[other] Has acertado { $count } respuestas a la primera.
}
today-played = Has jugado una partida con { $name }.
days-this-week = { $count ->
    [0] Esta semana
    [one] 1 día esta semana
   *[other] { $count } días esta semana
}
days-in-all = { $count ->
    [one] 1 día de ajedrez en total
   *[other] { $count } días de ajedrez en total
}
# Monday is 0.
weekday = { $day ->
    [0] L
    [1] M
    [2] X
    [3] J
    [4] V
    [5] S
   *[6] D
}

## Exams and diplomas

exam-rules = Este es el examen: { $count } preguntas, sin pistas. Para aprobar, acierta { $pass } a la primera.
exam-no-hints = En un examen no hay pistas. Puedes saltarte una pregunta.
exam-passed = ¡Has aprobado!
exam-failed = Para aprobar hacen falta { $pass }. Repasa estas paradas y prueba con preguntas nuevas cuando quieras.
    .title = Todavía no
button-take-exam = Hacer el examen
button-exam-again = Repetir el examen
button-save-to-print = Guardar para imprimir
diplomas = Diplomas
diploma-not-yet = Aún por ganar
diploma-ahead = Aprueba su examen para demostrar que sabes { $can }.
diploma-name = El nombre para el diploma
diploma-by-hand = Algunas de esas letras no se pueden imprimir, así que el diploma deja una línea para escribir el nombre.
diploma-can = sabe { $can }.
date = { $day } de { month } de { $year }
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}

## Progress

you-can = Ya sabes { $can }.
you-can-title = Ya sabes…
feat-line = … { $feat }
opponents-beaten = Rivales a los que has ganado
stars-collected = { $stars ->
    [0] Aquí se juntarán tus estrellas
    [one] 1 estrella ganada
   *[other] { $stars } estrellas ganadas
}
trend = Aciertos a la primera
trend-week = { $ago ->
        [0] Últimos 7 días
        [1] La semana anterior
       *[other] { $ago } semanas antes
    }: { $right } de { $count }
grip-begun = Recién empezado
button-untried = { $count ->
    [one] 1 habilidad por probar
   *[other] { $count } habilidades por probar
}
skills-none-yet = Termina una parada del camino y aquí verás lo que sabes hacer.
today-won = Has ganado una partida a { $name }.
opponents-whole-games = En una partida entera
count-questions = Pregunta { $step } de { $steps }
    .title = { count-drills.title }

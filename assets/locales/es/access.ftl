### Settings, the keyboard, the board in words, and the browser.

## Settings

settings = Ajustes
settings-about = Se guardan para { $name }.
profile-usual = Aprendiz 1
settings-language = Idioma
settings-translation = Esta traducción la hizo un modelo de IA. Se agradecen las correcciones.
settings-text = Tamaño del texto
text-usual = Normal
text-large = Grande
text-largest = Enorme
settings-theme = Colores
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Alto contraste
settings-sound = Sonidos
settings-read-aloud = Leer en voz alta
settings-no-voice = Este dispositivo no tiene una voz para este idioma, así que aún no puede leer en voz alta. Suele poder añadirse en sus propios ajustes de voz. En Linux, instala espeak-ng.
settings-dots = Puntos de las jugadas
settings-motion = Menos movimiento
settings-keys =
    Tab lleva al tablero y de botón en botón, y Enter pulsa el botón.
    En el tablero, las flechas mueven el cursor. Enter levanta una pieza y la suelta.
    También puedes escribir una jugada, como e2e4 o Cf3, y pulsar Enter.
    Un número elige esa respuesta. Re Pág y Av Pág desplazan el texto.
    Escribe ?C, ?e o ?e4 para preguntar dónde están los caballos, qué hay en una línea o qué ataca una casilla.
    .title = Teclas
button-read-again = Leer otra vez

## The board in words

cursor-help = Flechas y Enter, o escribe una jugada
square-light = casilla clara
square-dark = casilla oscura
square-held = { $name }, en la mano
sign-check = en jaque
sign-star = estrella
sign-marked = marca
sign-dot = punto
sign-cross = cruz
sign-tick = acierto
board-empty = No hay piezas en el tablero.
board-side = { CAPITAL(side) }: { $pieces }
board-group = { $count ->
        [one] { CAPITAL(role) }
       *[other] { CAPITAL(roles) }
    } en { $squares }.
board-squares = { CAPITAL($sign) }: { $squares }.
board-last-move = Última jugada: { $piece } de { $from } a { $to }.
board-arrow = (Una flecha va de { $from } a { $to }.)

## The browser

this-browser = este navegador
upload-too-large = Un navegador admite archivos de hasta { $megabytes } MB. Usa una parte, o Chess Tutor para escritorio.
paste-here = Pégalo aquí:
file-downloaded = Busca { $names } en tus descargas.
    .title = Guardado
button-save-lessons = Descargar mis lecciones
teach-links = Copia un enlace a una lección o a diez prácticas. Al terminar, cada estudiante recibe un enlace para entregar.
    .title = Enlaces para tareas
button-copy-link = Copiar un enlace
button-copy-game-link = Copiar enlace para jugar desde aquí
link-copied = { $link }
    .title = Enlace copiado
link-failed = Ese enlace no funciona
link-unknown = No hay ninguna lección, práctica ni posición llamada «{ $name }». Pide el enlace otra vez o elige aquí una lección.

## The web page, before the program runs. Each is one line of plain text.

page-loading = Cargando. Después de esta primera vez, funciona sin internet.
page-no-webgl = Este navegador no puede mostrar Chess Tutor, que necesita WebGL 2. Prueba con un Chrome, Edge, Firefox o Safari actualizado, con la aceleración gráfica activada.
page-no-download = No se pudo descargar Chess Tutor. Revisa la conexión y vuelve a cargar la página.
page-stopped = Chess Tutor se ha detenido. Tu progreso está guardado. Vuelve a cargar la página para seguir.
board-name = Tablero de ajedrez
board-line = Una jugada, o ?C, ?e o ?e4 para preguntar
query-none = No hay ninguna pieza.
query-attackers = Estas piezas atacan { $square }.
query-no-attackers = Ninguna pieza ataca { $square }.
query-help = Escribe ?C para encontrar los caballos, ?e o ?4 para oír una línea, ?e4 para oír qué ataca esa casilla, o solo ? para todo el tablero.
word-click = haz clic en
word-tap = toca

### Games that people bring: PGN files, and the commands that read them.

versus = { $white } – { $black }
file-unreadable = No se puede leer ({ $cause }). Comprueba el nombre y que tengas permiso para abrirlo.
file-packed = Es un archivo comprimido o un documento de un procesador de textos. Descomprímelo o guárdalo como texto sin formato.
file-too-large = Ocupa más de { $megabytes } MB. Divídelo en archivos más pequeños.
file-not-text = No es texto sin formato. Guárdalo como texto sin formato o elige otro archivo.
pgn-no-games = No contiene ninguna partida. Una partida en PGN se escribe así: 1. e4 e5 2. Nf3
pgn-at-line = Línea { $line }: { $cause }
pgn-illegal = La jugada { $number } de las { side }, «{ $text }», no se puede hacer. { $why }
pgn-not-a-move = «{ $text }» no es una jugada. Corrígelo, o pon los comentarios entre { "{" } y { "}" }.
pgn-foreign-letter = «{ $text }» lleva la letra de pieza { $letter }, que no encaja con las demás letras de la partida. Usa siempre las inglesas: K, Q, R, B y N.
pgn-translated = Las letras de las piezas no son las inglesas. { $letters } se leyeron como rey, dama, torre, alfil y caballo.
pgn-null-in-check = Un bando que está en jaque no puede pasar su turno. Pon ahí una jugada de verdad.
pgn-variant = Esta partida es de { $name }, que tiene otras reglas. Solo se puede leer el ajedrez estándar.
pgn-in-variation = Se omitió una variante a partir de aquí. { $cause }
pgn-open-comment = Aquí empieza un comentario que nunca termina. Añade una «{ "}" }».
pgn-brace-in-comment = Este comentario tiene una «{ "{" }» dentro. Si falta una «{ "}" }», algunas jugadas se leyeron como parte del comentario.
pgn-stray-brace = Una «{ "}" }» cierra un comentario que nunca empezó. Quítala o añade una «{ "{" }».
pgn-open-variation = Aquí empieza una variante que nunca termina. Añade un «)».
pgn-stray-bracket = Un «)» cierra una variante que nunca empezó. Quítalo o añade un «(».
pgn-open-tag = La etiqueta { $text } no termina en su línea. Ciérrala con "].
pgn-too-long = La partida tiene más de { $most } jugadas. Divídela.
pgn-too-deep = Hay más de { $most } niveles de variantes, unas dentro de otras. Quita algunas.
pgn-too-many = El archivo tiene más de { $most } partidas y el resto no se leyó. Divídelo.
pgn-too-much = La partida tiene más de { $tokens } jugadas y paréntesis, o más de { $tags } etiquetas. Divídela.
pgn-length = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
review-all-well = El entrenador no encontró nada que comentar.

## Files and the clipboard, in the window

chooser-title = Elige un archivo
chooser-folder-title = Elige una carpeta
chooser-empty = Aquí no hay ningún archivo que Chess Tutor pueda leer.
chooser-more = Hay { $count } más sin mostrar.
button-folder-up = Carpeta superior
file-failed = No se puede abrir { $name }
errand-failed = Eso no funcionó
file-saved = Busca { $names } en { $folder }.
    .title = Guardado
no-games-to-save = Aún no hay ninguna partida de ajedrez que guardar. Los minijuegos no tienen PGN.
paste-empty = No hay nada que pegar. Primero cópialo en otro programa.
copied = Puedes pegarlo en otro programa.
    .title = Copiado

## Importing. Some of these are written into the lessons that are made.

import-tally = { $count ->
        [one] Se importó 1
       *[other] Se importaron { $count }
    }{ $faults ->
        [0] .
        [one] {" "}y se omitió 1.
       *[other] {" "}y se omitieron { $faults }.
    }
import-nothing = No se pudo importar nada. Se admiten PGN, listas de FEN o EPD y el archivo de problemas de Lichess.
import-no-match = Ningún problema encaja. Prueba otro Elo, o un tema tal como lo nombra el archivo, como fork o mateIn1.
import-filter-unused = El tema, el Elo y la cantidad sirven para elegir problemas, y esto no es un CSV de problemas.
import-too-large = Es demasiado para un solo archivo de lección. Indica una carpeta y se dividirá en varios.
import-part = { $title } ({ $number })
import-signs = Los signos como ! y ? no se muestran.
import-colours = Las flechas y los círculos se conservan, pero no sus colores.
import-commands = Los tiempos del reloj, las evaluaciones del motor y otros datos así no se conservan.
import-operation = La operación EPD «{ $name }» no se conserva.
import-mate-unproved = No se pudo comprobar su mate, así que no se plantea como mate.
import-stopped = Se detuvo al llegar a { $count ->
    [one] 1 problema
   *[other] { $count } problemas
}, en la línea { $line }. Pide una cantidad mayor para obtener más.
import-passed-over = { $count ->
    [one] 1 problema no tenía
   *[other] { $count } problemas no tenían
} ese tema o ese Elo.
import-no-column = No hay una columna «{ $name }» con la que elegir.
import-bad-rating = «{ $text }» no es un Elo.
import-puzzle-moves = Un problema necesita la jugada del rival y luego una línea que termine con la de quien lo resuelve.
import-puzzle-credit = De la base de datos de problemas de Lichess (CC0).
import-instead = En lugar de { $san }
import-another-line = Otra línea
import-mate = Las { side } dan jaque mate en { $moves ->
        [one] una jugada.
       *[other] { $moves } jugadas.
    }
import-best-move = Encuentra una buena jugada para las { side }.
import-best-moves = Encuentra { $moves ->
        [one] la mejor jugada
       *[other] las { $moves } mejores jugadas
    } para las { side }.
import-win = Gana material con las { side }.
import-stars = Pasa por todas las estrellas.
import-pinned = Haz clic en { $count ->
        [one] la pieza clavada.
       *[other] las { $count } piezas clavadas.
    }
import-in-notes = Los campos que podrían revelar una respuesta están en las notas para la clase, y tus estudiantes no los ven.
import-nothing-to-solve = Una partida sin «??» ni jaque mate no tiene nada que resolver, y queda como demostración.
import-step-too-large = Sus comentarios son demasiado largos para una lección.
import-known = Todo eso ya está en Mis lecciones, así que no se añadió nada.
import-contents = Ejercicios: { $exercises }. Pasos para mirar: { $others }.
import-form = { $form ->
        [exercises] Ejercicios
        [demonstrations] Demostraciones
        [both] Ambos
       *[auto] Elige por mí
    }
lesson-unchanged = Eso estropearía la lección, así que no se cambió nada.
lesson-full = Esa lección ya tiene el tamaño máximo. Empieza otra.
lesson-changed-since = Su archivo ha cambiado desde entonces, así que no se puede deshacer.
lesson-in-the-way = «{ $title }» ha ocupado su lugar. Elimina esa primero.

## Why a file could not be read or written. $text is the system's own, in English.

file-cause = { $kind ->
    [NotFound] no se encontró
    [PermissionDenied] no hay permiso
    [ReadOnlyFilesystem] el disco es solo de lectura
    [StorageFull] el disco está lleno
    [QuotaExceeded] no queda espacio
    [ConnectionRefused] no deja que esta página guarde nada
    [ResourceBusy] otra copia de Chess Tutor está usando el archivo
    [FileTooLarge] el archivo es demasiado grande
    [IsADirectory] es una carpeta
    [NotADirectory] hay un archivo donde debería haber una carpeta
    [AlreadyExists] ya existe algo con ese nombre
   *[other] { $text }
}
drop-hint = También puedes arrastrar un archivo a esta ventana.
button-open-saved = Abrir { $name }
file-not-opened = Ningún programa pudo abrir { $path }. El archivo sigue allí.

## Backups

teach-backup = Guarda todos los estudiantes, lecciones y ajustes en un archivo, o recupéralos.
    .title = Copia de seguridad
button-save-backup = Guardar una copia
button-restore = Restaurar una copia
backup-how = Una copia se puede restaurar en cualquier navegador o computadora. Se suma a lo que ya hay y no quita nada.
backup-lessons = Todas están en la copia. Para cambiar una en un editor de texto, descárgala aquí.
backup-restored = Estudiantes: { $pupils }. Lecciones: { $lessons }.
    .title = Copia restaurada
backup-partly = Cosas que no se pudieron restaurar: { $count }. Conserva el archivo e inténtalo de nuevo.
    .title = Solo se restauró una parte
backup-damaged = Esta copia está dañada o cortada en la línea { $line }. No se cambió nada. Usa otra copia.
storage-unsafe = Este navegador puede borrar lo que se guarda aquí. Safari lo hace tras siete días sin una visita. Guarda una copia de vez en cuando, o añade esta página a la pantalla de inicio y restaura allí una copia.
    .title = Este navegador puede borrar tu progreso. Una copia de seguridad lo protege.
pin-removed = Ahora cualquiera puede abrir el informe y gestionar estudiantes. Puedes poner otro PIN en Estudiantes.
    .title = Se quitó el PIN

### Model-made. Corrections are welcome: docs/translating.md says how.
### The live class.

## The teacher's pages

teach-live = Tus estudiantes entran desde sus dispositivos, y ves sus respuestas al momento.
    .title = Clase en vivo
live-is-on = Está en marcha. Vuelve a tu clase.
    .title = { teach-live.title }
live-needs-desktop = Para una clase en vivo, en la que cada estudiante responde desde su dispositivo, usa Chess Tutor para escritorio.
live-cannot-start = No se pudo empezar la clase ({ $cause }). Cierra lo que esté usando ese puerto, o elige otro.
live-already-on = Otra copia de Chess Tutor tiene la clase en marcha. Ve a esa copia, o ciérrala primero.
live-open-this = Escanea el QR o abre
live-code = Código de la clase
live-joined = { $count ->
        [0] Aún no ha entrado nadie
        [one] Ha entrado 1 estudiante
       *[other] Han entrado { $count } estudiantes
    }
live-how-to-join = { $address } · código { $code }
live-nobody-yet = Cada estudiante aparece aquí en cuanto elige su nombre.
live-door-closed = No puede entrar nadie más. Quienes están dentro siguen dentro, aunque recarguen la página.
    .title = La puerta está cerrada
live-no-network = Conéctate al mismo wifi que tus estudiantes, o activa el punto de acceso de esta computadora. No hace falta internet.
    .title = Esta computadora no está en ninguna red
live-silence = Si tus estudiantes lo están intentando, un firewall o el wifi lo impide, o esta no es la dirección correcta. Pulsa «{ live-help.title }».
    .title = Aún no se ha conectado ningún dispositivo
live-help = Las causas más probables, y qué hacer. Tus estudiantes deben estar en el mismo wifi que esta computadora.
    .title = ¿Nadie puede conectarse?
live-reached = Así que el firewall los deja pasar. Si un dispositivo falla, es probable que use otro wifi o datos móviles, o que tenga «https» en la dirección en vez de «http».
    .title = Algunos dispositivos sí se conectan
live-which-address = Solo una está en la red de tus estudiantes. Suele empezar por los mismos números que la dirección de una tableta, que aparece en sus ajustes de wifi. Elige otra e inténtalo de nuevo.
    .title = Esta computadora tiene varias direcciones
live-firewall = { $system ->
        [windows] En Seguridad de Windows, abre «Permitir una aplicación a través del firewall» y marca chess-tutor para las redes privadas y las públicas.
        [macos] En Ajustes del Sistema (o Configuración del Sistema), abre Red, Firewall y Opciones, y permite las conexiones entrantes para chess-tutor.
       *[other] Permite las conexiones entrantes en el puerto que aparece al final de la dirección, por ejemplo con «sudo ufw allow 8064/tcp».
    } Si la computadora es de la escuela, quizá tengas que pedírselo a quien la administra.
    .title = Un firewall en esta computadora
live-isolation = Suele pasar con el wifi de las escuelas y el de invitados. Pide que desactiven el «aislamiento de clientes» (client isolation) en tu aula. O conecta esta computadora y las tabletas a un punto de acceso o a un pequeño router tuyo. No hace falta internet.
    .title = Un wifi que aísla los dispositivos
live-together = Elige qué presentar. Cada dispositivo muestra la diapositiva, y tus estudiantes responden ahí a las preguntas.
    .title = En grupo
live-tasks = Elige para quién es y luego qué hay que hacer. Cada estudiante va a su ritmo.
    .title = Por tu cuenta
live-pairs = Elige un juego. Las parejas se forman al azar entre quienes están aquí, y quien quede sin pareja juega con la computadora.
    .title = En parejas
live-for-whom = ¿Para quién es?
live-everybody = Toda la clase
live-some = Una parte
live-choose-first = Elige primero al menos un nombre, o «{ live-everybody }».
live-own-path = Cada estudiante sigue desde donde está.
    .title = Su propio camino
live-whole-game = Una partida entera
live-waiting = Esperando
live-away = Sin conexión
live-stuck = Necesita ayuda
live-stuck-on = Necesita ayuda: { $rule }
live-done = Terminó
live-pair = { $white } contra { $black }
live-removed = Necesita el código de la clase para volver. Cierra la puerta para que no entre.
    .title = El dispositivo está fuera
live-really-end = ¿Terminar la clase? El progreso de cada estudiante está guardado. La próxima clase tendrá un código nuevo.
live-pupil-seated = { $name } está en la clase en vivo. Primero libera allí su nombre, o termina la clase.
button-start-class = Abrir la clase
button-teach-class = Ir a la clase
button-the-class = La clase
button-eyes = Mírenme
button-close-door = Cerrar la puerta
button-open-door = Abrir la puerta
button-show-code = Ver el código
button-end-class = Terminar clase
button-free-name = Liberar nombre
button-remove-device = Quitar dispositivo
button-one-more = Otro parecido

## A class's answers

poll-count = { $answered ->
        [one] Ha
       *[other] Han
    } respondido { $answered } de { $present }
poll-share = { $count } de { $of }.
poll-right-answers = Respuestas correctas
poll-other-answers = Otras respuestas
poll-see-each = Pulsa aquí para ver las { $count }.
poll-all-right = ¡Todas las respuestas eran correctas!
poll-some-right = { $right ->
        [0] Esta era difícil. Vamos a verla en grupo.
        [one] Acertó 1 de { $count }.
       *[other] Acertaron { $right } de { $count }.
    }
poll-good-start = Es una buena forma de empezar.
poll-not-all = Queda más por encontrar.
poll-squares = { $count } casillas
poll-something-else = Otra cosa
poll-move = { CAPITAL(role) } de { $from } a { $to }
poll-castling = Enroque { wing }
poll-promotion = { CAPITAL(role) } en { $to }

## A pupil's device

seat-connecting = Buscando la computadora de tu profe…
seat-elsewhere = La clase está abierta en otra pestaña. Pulsa aquí para usar esta.
seat-ended = La clase terminó. ¡Buen trabajo!
seat-code = Escribe los seis números de la pantalla de tu profe.
    .title = Entra en la clase
seat-wrong-code = Mira la pantalla de tu profe y prueba otra vez.
    .title = Ese no es el código
seat-too-many-guesses = Espera un minuto y prueba otra vez.
    .title = Demasiados intentos
seat-door-closed = Pide a tu profe que te deje entrar.
    .title = La puerta está cerrada
seat-removed = Este dispositivo ha salido de la clase. Todo tu trabajo está guardado.
    .title = Pregunta a tu profe
seat-name-taken = Si tu nombre se está usando en otro dispositivo, pide a tu profe que lo deje libre.
    .title = Ese nombre ya se está usando
seat-bad-name = { pupil-bad-name }
    .title = Escribe tu nombre
seat-class-full = Avisa a tu profe, por favor.
    .title = Ya no queda sitio
seat-not-saved = La computadora de tu profe no puede guardar ahora. Avisa a tu profe, por favor.
    .title = Aún no se ha guardado
seat-hello = ¡Hola, { $names }!
seat-find-name = Busca tu nombre
seat-type-name = ¿Cómo te llamas?
seat-who-else = ¿Quién está contigo?
seat-which-are-you = ¿Cuál eres tú? Pulsa ese dibujo.
seat-picture = Un dibujo para { $name }
seat-wait = Tu profe empezará pronto.
    .title = ¡Ya estás dentro!
seat-eyes = Mira a tu profe.
seat-one-move = Haz una jugada y entrégala.
seat-mark-squares = Marca tu respuesta en el tablero y entrégala.
seat-answer-is-in = Ya entregaste tu respuesta. Ahora mira la pantalla grande.
seat-was-right = { $answer }: ¡correcto!
seat-was-wrong = { $answer }: esta vez no
button-join = Entrar
button-share = Somos dos en este dispositivo
button-not-me = No soy yo
button-learn-meanwhile = Aprender mientras tanto
button-my-task = Mi trabajo
button-hand-in = Entregar
pair-draw-offered = Has ofrecido tablas. Espera la respuesta, o haz una jugada si ya no las quieres.
pair-draw-declined = Tu rival quiere seguir jugando.
pair-rematch-asked = La próxima partida empieza cuando tu rival y tú hayan pulsado «{ button-play-again }».
pair-rematch-offered = Tu rival quiere jugar otra vez.

## The class without a window

serve-join = Tus estudiantes abren { $address } y escriben el código de la clase { $code }
serve-other-address = Esta computadora también está en { $address }
serve-commands =
    Escribe un comando y pulsa Enter:
      who                        Quién está dónde
      present QUÉ                En grupo: una lección o un tema, en cada dispositivo
      next, back, another        Revelar o avanzar; retroceder; otro parecido
      leave                      Dejar de presentar
      set QUÉ [for NOMBRE, …]    Por tu cuenta: lección, parada, tema o «path» (el camino)
      pairs [MINIJUEGO]          En parejas
      eyes, door                 Mírenme; cerrar la puerta. Repítelo para deshacerlo.
      free NOMBRE                Liberar un nombre
      remove NOMBRE              Quitar un dispositivo
      pin PIN                    Desbloquear estos comandos, si hay un PIN
      end                        Terminar la clase
serve-no-pupil = No ha entrado nadie que se llame «{ $name }». «who» muestra quiénes han entrado.

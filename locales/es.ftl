# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Juega al tres en raya contra AiBot o tus amigos
command-score = Muestra la clasificación o el perfil de alguien
command-daily = Resuelve el acertijo diario
command-games = Muestra tus partidas y desafíos pendientes
command-help = Cómo se juega y qué se guarda sobre ti
command-forget-me = Elimina tus nombres y resultados en todos los servidores
command-score-reset = Borra los resultados de este servidor o los de una persona
command-score-export = Descarga los resultados de este servidor en una hoja de cálculo
command-settings = Cambia las opciones predeterminadas y el idioma de este servidor
command-moderate = Bloquea el nombre de una persona u ocúltala de la clasificación
command-arena = Inicia un torneo por tiempo en este canal
option-difficulty = Lo bien que juega AiBot
option-first = Quién empieza, con X
option-variant = Qué variante jugar
option-opponent = Desafía a esta persona
option-anyone = Desafía a quien acepte primero
option-pace = Cuánto tiempo hay para cada jugada en un duelo
option-against = Muestra el Elo contra personas o los resultados en un nivel
option-player = Muestra el perfil de esta persona
option-score-variant = Cuenta solo esta variante
option-period = Clasifica por los puntos de temporada de un mes
option-reset-player = Borra solo los resultados y el nombre elegido de esta persona
option-moderate-player = Elige a una persona
option-minutes = Cuántos minutos dura (20 si no lo indicas)
option-arena-variant = Qué variante jugar (Fugaz si no lo indicas)
first-me = Yo
first-bot = AiBot
first-opponent = Mi rival
first-random = Al azar
pace-live = Rápido: 2 minutos por jugada
pace-relaxed = Con calma: 24 horas por jugada
period-all-time = Histórico
period-month = Este mes
period-last-month = Mes pasado

language-name = Español
bot-name = AiBot
first-player = Jugador 1
second-player = Jugador 2
forgotten-player = Exparticipante
people = Personas
two-players = Dos jugadores
relaxed = Con calma
variant-classic = Clásico
variant-vanishing = Fugaz
variant-ultimate = Ultimate
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-unbeatable = Invencible
level-master = Maestro
level-top = Nivel máximo
cell-1 = arriba a la izquierda
cell-2 = arriba en el centro
cell-3 = arriba a la derecha
cell-4 = en medio a la izquierda
cell-5 = en el centro
cell-6 = en medio a la derecha
cell-7 = abajo a la izquierda
cell-8 = abajo en el centro
cell-9 = abajo a la derecha
square = { $cell } ({ $number })
square-ultimate = en el tablero { $board }, casilla { $number }

restart = Reiniciar
restart-as-loss = Reiniciar (cuenta como derrota)
new-game = Nueva partida
change-name = Cambiar nombre
hint-button = Pista
show-hint = Ver pista
review = Analizar
other-board = Ver tableros
level-menu = Nivel
accept = Aceptar
decline = Rechazar
withdraw = Retirar
resign = Rendirse
claim-win = Pedir victoria
rematch = Revancha
previous = Anterior
next = Siguiente
first = Inicio
last = Final
to-the-mistake = Ir al error
more = Más
challenge-anyone-button = Desafío abierto
challenge-friend = Desafiar a un amigo
daily-puzzle = Acertijo diario
try-again = Reintentar
solution = Solución
share = Compartir
export-first = Exportar antes
lock-name = Bloquear nombre
unlock-name = Desbloquear nombre
hide = Ocultar de clasificación
unhide = Mostrar en clasificación
reset-scores = Borrar resultados
play = Jugar
standings = Posiciones
end-arena = Terminar arena
next-opponent = Siguiente rival
leave = Salir
delete = Eliminar
reset = Borrar
cancel = Cancelar
resign-yes = Sí, me rindo
restart-yes = Sí, reiniciar
challenge-back = Devolver desafío
show-board = Ver tablero
pings-turn-off = Desactivar avisos
pings-turn-on = Activar avisos

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Ronda { $number }
rule-classic = Gana quien haga tres en raya.
rule-vanishing = Solo conservas tres fichas. La que está entre (paréntesis) es la próxima en desaparecer.
rule-ultimate = Gana tres tableros en raya. Tu casilla decide el tablero de tu rival.
running-score = Marcador: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
options-ignored = Esta partida sigue en curso. Termínala para jugar con otras opciones.
not-scored = Esta partida no cuenta.
hint-taken = Pista usada: ganar o empatar no cuenta.
next-game = Próxima partida: { $level }
last-move = { $name } jugó { $square }.
turn = Te toca, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Queda { $moves } jugada para el empate.
       *[other] Quedan { $moves } jugadas para el empate.
    }
pick-cell = Elige una casilla del tablero que está { $board }.
pick-board = Elección libre: juega en cualquier tablero abierto.
won = ¡Gana { $winner }!
won-by-resignation = { $loser } se rindió. ¡Gana { $winner }!
won-on-time = { $loser } se quedó sin tiempo. ¡Gana { $winner }!
draw = ¡Empate!
no-result = La partida terminó antes de tiempo, así que no tiene resultado.
best-possible = ¡Es el mejor resultado posible en el nivel Invencible!
winnable = Si quieres una partida que puedas ganar, prueba un nivel más fácil o el acertijo diario.
season-gains = Puntos de temporada: { $gains }
season-no-gain = Sin nuevos puntos de temporada: solo cuenta el mejor resultado del día contra cada rival.
more-title = ¿Y ahora qué?

challenge = { $guest }, ¡{ $host } te desafía al tres en raya!
challenge-anyone = { $host } quiere jugar al tres en raya. ¿Quién se anima?
host-moves-first = Empieza { $host }.
guest-moves-first = { $host } juega en segundo lugar.
challenge-expires = Vencimiento: { $when }
challenge-declined = El desafío de { $host } fue rechazado.
challenge-withdrawn = { $host } retiró el desafío.
challenge-expired = El desafío de { $host } expiró.
move-deadline = Límite para jugar: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } quiere la revancha.
uncounted = Este duelo no cuenta: ya se alcanzó el límite de { $most } al día con el mismo rival.
uncounted-hidden = Este duelo no cuenta: una de las dos personas no figura en la clasificación de aquí.
last-chance = { $name }, ¡última oportunidad para jugar! Límite: { $when }.
turn-ping = { $name }, te toca contra { $opponent }.
resign-question = { $name }, ¿quieres rendirte?
restart-question = ¿Reiniciar? Esta partida contará como derrota.
pings-stopped = Ya no recibirás avisos de turno en este servidor, salvo una última advertencia. Puedes reactivarlos con `/games`.

games-title = Tus partidas
games-none = No hay nada en curso. Empieza una partida con `/tictactoe`.
games-bring = Toca un número para traer esa partida aquí.
games-anyone = Cualquiera
games-your-turn = Te toca
games-their-turn = Le toca a tu rival
games-challenged = Te desafía
games-challenging = Aún sin aceptar
games-due = límite: { $when }

hint-warning = Con una pista, ganar o empatar esta partida no contará. Perder, sí.
hint-declined = Sigues sin pista.
hint = Mejor jugada: { $square }
reason-wins = Gana la partida.
reason-blocks = Bloquea un tres en raya.
reason-forks = Crea una doble amenaza: dos formas de ganar a la vez.
reason-forces-win = Lleva a una victoria imparable.
reason-stops-fork = Evita una doble amenaza: dos ataques a la vez.
reason-holds-draw = Mantiene el empate.
reason-delays-loss = Contra un juego perfecto ya pierdes, pero así resistes más.
reason-takes-board = Gana ese tablero.
reason-blocks-board = Bloquea un tres en raya en ese tablero.
reason-looks-best = Parece la más fuerte, hasta donde veo.
lesson = { $mark } perdió la partida en la jugada { $number }, { $played }. Se habría salvado jugando { $better }.
lesson-estimate = Parece que { $mark } perdió la partida en la jugada { $number }, { $played }. Era mejor jugar { $better }.
lesson-from-the-start = Ninguna jugada habría salvado a { $mark }: esa apertura gana con un juego perfecto.
lesson-gradual = No hubo una jugada decisiva: a { $mark } se le escapó la partida poco a poco.
review-move = Jugada { $number } de { $moves }
review-better = Era mejor jugar { $square }.
review-estimate = En Ultimate, las valoraciones son aproximadas.
verdict-wins = Con esto gana la partida.
verdict-keeps-win = Bien: conserva una victoria segura.
verdict-holds-draw = Bien: mantiene el empate.
verdict-already-lost = Contra un juego perfecto, la partida ya estaba perdida.
verdict-misses-win = Un descuido: deja escapar una victoria segura.
verdict-loses = Un error: pierde contra un juego perfecto.
verdict-looks-good = Parece buena.
verdict-looks-doubtful = Parece dudosa.
verdict-looks-bad = Parece un error.

alt-start = Tres en raya Ultimate. Tableros y casillas van del 1 al 9, fila por fila.
alt-last-move = Última jugada: { $square }.
alt-playable = Se puede jugar en: { $boards }.
alt-won = Tablero { $board }: ganó { $mark }.
alt-board = Tablero { $board }: { $marks }.

leaderboard = Clasificación
tally = { $wins }V { $draws }E { $losses }D
ranked-by-wins = Orden: más victorias (V), luego más empates (E) y luego menos derrotas (D).
ranked-by-rating = Orden según el Elo de los duelos. Todo el mundo empieza con 1000.
season = Temporada { $month }
champion = 🏆 Título del mes pasado: { $names }
season-was-empty = Nadie sumó puntos ese mes.
season-rule = Cada día suma puntos tu mejor resultado por variante y rival. Un empate da la mitad.
season-points-rule = Una victoria: Fácil { $easy } · Medio { $medium } · Difícil { $hard } · Nivel máximo { $top } · Persona { $person } · Acertijo { $puzzle }
no-games-yet = Aún no hay nadie. ¡Juega con `/tictactoe` y estrena la lista!
no-duels-yet = Aún no hay duelos. Desafía a alguien con `/tictactoe opponent`.
card-empty = Aún no hay partidas terminadas.
card-rank = Puesto { $rank } · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: aún sin duelos
card-streak = Racha de victorias: { $streak } · Récord: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Cara a cara con { $name }: { $tally }
card-season = Puntos de temporada este mes: { $points }
card-titles = 🏆 Títulos de temporada: { $titles }
card-arena-titles = 🏆 Títulos de arena: { $titles }
card-hidden = No figura en la clasificación de este servidor.

puzzle-task =
    { $moves ->
        [one] X juega y gana en { $moves } jugada
       *[other] X juega y gana en { $moves } jugadas
    }
puzzle-ages = De más antigua a más nueva: X en { $x } · O en { $o }
puzzle-tries = Intentos restantes: { $left } de { $tries }
puzzle-right = ¡Correcto! AiBot respondió { $square }.
puzzle-solved = ¡Resuelto!
puzzle-failed = No te quedan intentos por hoy.
puzzle-streak = Racha de acertijos diarios: { $days }
puzzle-next = Próximo acertijo { $when }
puzzle-ended = Ese acertijo ya terminó. Aquí tienes el de hoy.
miss-too-slow = No es { $played }: AiBot responde { $answer } y ya no ganas a tiempo.
miss-loses = No es { $played }: AiBot responde { $answer } y gana.
miss-draws = No es { $played }: así termina en empate.
solution-move = Solución: paso { $number } de { $moves }
share-solved = ¡{ $name } lo resolvió en el intento { $number } de { $tries }!
share-failed = Hoy el acertijo le ganó a { $name }.
share-solvers = Ya lo resolvieron aquí: { $count } · { $names }
share-no-solvers = Aquí nadie lo ha resuelto todavía.

name-label = Tu nombre (máx. { $most } caracteres)
name-placeholder = Si lo dejas vacío, se usa tu nombre para mostrar
name-saved = Nombre guardado. Aparecerá en tus tableros desde la próxima jugada.
name-too-long =
    { $most ->
        [one] Ese nombre es demasiado largo. Usa hasta { $most } carácter.
       *[other] Ese nombre es demasiado largo. Usa hasta { $most } caracteres.
    }
name-control = Ese nombre tiene un salto de línea o un carácter de control. Quítalo, por favor.
name-invisible = Ese nombre sería invisible. Usa al menos una letra, un número o un símbolo.
name-piled-up = Ese nombre acumula demasiados acentos en una letra. Usa menos, por favor.

help-vanishing = Tu cuarta ficha quita la más antigua, que aparece entre (paréntesis). Gana quien haga tres en raya. Tras 50 jugadas, hay empate.
help-ultimate = Nueve tableros pequeños. La casilla que juegas manda a tu rival al tablero correspondiente; si ya está ganado o lleno, puede elegir cualquiera. Gana tres tableros en raya.
help-commands =
    `/tictactoe` inicia una partida contra AiBot. Añade `opponent` para jugar con un amigo.
    `/daily` es el acertijo de hoy.
    `/games` encuentra tus partidas pendientes.
    `/score` muestra la clasificación, la temporada o el perfil de alguien.
    `/forget-me` elimina tus datos.
help-duels =
    `/tictactoe opponent` desafía a una persona, y `anyone`, a quien acepte primero.
    Hay 2 minutos por jugada, o 24 horas con `pace`.
    Si a tu rival se le acaba el tiempo, «Pedir victoria» le envía primero una advertencia.
    Para compartir un dispositivo, elige «Dos jugadores» debajo de un tablero.
help-managers =
    `/settings` define las opciones predeterminadas y el idioma de este servidor.
    `/moderate` bloquea un nombre u oculta a una persona.
    `/arena` inicia un torneo por tiempo.
    `/score-export` descarga los resultados.
    `/score-reset` los borra.
help-stored = Guardo tu ID de Discord y tus nombres, tus partidas, resultados y racha de acertijos, y dónde jugaste. Nunca leo tus mensajes. `/forget-me` elimina tus datos.
topic-commands = Comandos
topic-rules = Reglas
topic-duels = Duelos
topic-managers = Admins
topic-privacy = Privacidad
privacy-policy = Política de privacidad
contact = Contacto: { $contact }
forget-question = ¿Eliminar tus nombres, resultados y partidas en todos los servidores? Los duelos en curso cuentan como rendición y tus rivales conservan sus resultados. No se puede deshacer.
forget-done = Listo. Se eliminaron tu ID y tus nombres.
forget-done-but-restricted = Listo. Solo se conserva tu ID donde un admin haya bloqueado tu nombre o te haya ocultado de la clasificación.
reset-question = ¿Borrar todos los resultados y el Elo de este servidor? No se puede deshacer.
reset-player-question = ¿Borrar los resultados, el Elo y el nombre elegido de { $name } en este servidor? No se puede deshacer.
reset-done = Listo. Se borraron los resultados.
cancelled = Cancelado. Todo sigue igual.

settings-title = Ajustes de este servidor
settings-note = Toca para cambiar; se guarda al instante. El nivel de cada persona y las opciones de un comando tienen prioridad.
settings-option = { $subject }: { $value }
settings-level = Nivel predeterminado
settings-variant = Variante predeterminada
settings-language = Idioma
settings-own-language = el de cada persona
settings-names-on = Nombres elegidos: sí
settings-names-off = Nombres elegidos: no
settings-games-public = Partidas con AiBot: públicas
settings-games-private = Partidas con AiBot: privadas
moderate-title = Nombres elegidos y restricciones
moderate-none = Aquí nadie tiene un nombre elegido ni restricciones.
moderate-chosen = Nombre elegido: { $name }
moderate-no-chosen = Sin nombre elegido.
is-locked = 🔒 Nombre bloqueado
is-hidden = 🙈 No figura en la clasificación
export-done = Aquí tienes los resultados de este servidor. Personas: { $rows }
export-cut = La tabla completa supera el límite de archivos de Discord, así que van solo las primeras filas: { $rows }. Quien aloja el bot puede obtenerlas todas con `tictactoe export`.
export-no-files = No puedo enviar archivos aquí. Dame el permiso «Adjuntar archivos» o prueba en otro canal.

arena = Arena
arena-ends = Cierre: { $when }. ¡Entra y sal cuando quieras!
arena-over = La arena terminó.
arena-running = Este canal ya tiene esta arena. Termínala para empezar otra.
arena-no-games = Aún no hay partidas terminadas.
arena-unfinished = Las partidas en curso también contarán, así que esto puede cambiar.
arena-score = { $points ->
        [one] { $points } pto.
       *[other] { $points } ptos.
    } · { $wins }V
arena-rule =
    { $most ->
        [one] Una victoria da 2 puntos y un empate, 1. Cada pareja cuenta { $most } vez como máximo.
       *[other] Una victoria da 2 puntos y un empate, 1. Cada pareja cuenta { $most } veces como máximo.
    }
arena-tie-break = A igualdad de puntos, gana quien tenga más victorias y luego quien los haya logrado antes.
arena-waiting = Estás esperando rival. Te avisaré cuando el tablero esté listo.
arena-wait-ends = Fin de tu espera: { $when }.
arena-same-opponent = Solo está libre tu último rival. Toca «Jugar» para repetir el duelo.
arena-left = Ya no estás en espera.
arena-not-waiting = Ya no estabas en espera. Si tienes una partida, encuéntrala con `/games`.
arena-paired = { $name }, ¡tu partida de arena está lista!
arena-no-show = ¿No llega la primera jugada? La otra persona puede pasar al siguiente rival { $when }.
arena-uncounted =
    { $most ->
        [one] Sin puntos de arena: ya se alcanzó el límite de { $most } partida con el mismo rival.
       *[other] Sin puntos de arena: ya se alcanzó el límite de { $most } partidas con el mismo rival.
    }
arena-gains = Puntos de arena: { $gains }

busy = Tengo mucho trabajo ahora. Inténtalo de nuevo en un momento.
fault = Perdón, tuve un problema. Tu partida está a salvo, así que inténtalo de nuevo.
answer-follows = ⏳ Un momento. Si no llega ninguna respuesta, inténtalo de nuevo.
thread-closed = Este hilo está bloqueado o archivado, así que no puedo mostrarlo aquí. No se perdió nada: reabre el hilo para seguir.
illegal-game-over = La partida ya terminó.
illegal-taken = Esa casilla está ocupada.
illegal-closed-board = Ese tablero ya está ganado o lleno.
illegal-off-board = Las jugadas van del 0 al { $last }.
illegal-wrong-board = Esta jugada debe ir en el tablero que está { $board }.
refusal-game-gone = Esa partida ya no existe. Empieza otra con `/tictactoe`.
refusal-not-your-game = Esa partida es de otra persona. Empieza la tuya con `/tictactoe`.
refusal-not-your-duel = Ese duelo es entre otras dos personas. Empieza el tuyo con `/tictactoe`.
refusal-not-your-turn = Aún no te toca.
refusal-own-turn = Te toca a ti, así que no puedes pedir la victoria.
refusal-too-early =
    { $seconds ->
        [one] Aún no: a tu rival le queda { $seconds } segundo.
       *[other] Aún no: a tu rival le quedan { $seconds } segundos.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Aún no: a tu rival le queda { $minutes } minuto.
       *[other] Aún no: a tu rival le quedan { $minutes } minutos.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Aún no: a tu rival le queda { $hours } hora.
       *[other] Aún no: a tu rival le quedan { $hours } horas.
    }
refusal-claim-elsewhere = Pide la victoria en { $channel }, donde tu rival verá la advertencia. `/games` lleva el tablero allí.
refusal-still-warning = Aún no: la advertencia va en camino. Si no aparece, inténtalo de nuevo en un momento.
refusal-not-your-question = Esa pregunta es para otra persona.
refusal-pace-without-duel = `pace` es para duelos. Añade `opponent` o `anyone`.
refusal-period-with-filter = La temporada tiene una sola clasificación para todas las partidas y personas. Usa `period` sin otras opciones.
refusal-opponent-not-here = Esa persona no está en este servidor, así que no puedes desafiarla aquí.
refusal-no-hint = Las pistas son para partidas en curso contra AiBot.
refusal-no-review = Podrás analizar la partida cuando termine.
refusal-opponent-gone = Tu rival se fue. Empieza otra partida con `/tictactoe`.
refusal-not-your-challenge = Eso es para quienes participan en este desafío. Lanza el tuyo con `/tictactoe`.
refusal-own-challenge = Ese desafío es tuyo. Tiene que aceptarlo otra persona.
refusal-challenge-closed = Alguien se te adelantó. Lanza tu desafío con `/tictactoe`.
refusal-already-duelling = Ya tienes un duelo aquí con esa persona. Recupera el tablero con `/tictactoe opponent`.
refusal-challenged-self = No puedes ser tu propio rival. Para jugar con X y con O, elige «Dos jugadores» debajo de un tablero.
refusal-challenged-bot = Otros bots no pueden jugar. Elige a una persona o quita `opponent` para jugar contra mí.
refusal-opponent-and-anyone = Usa `opponent` o `anyone`, no ambos.
refusal-level-in-duel = `difficulty` es para partidas contra AiBot. Quítalo para jugar contra una persona.
refusal-bot-first-in-duel = AiBot no juega en los duelos. En `first`, elige «Yo», «Mi rival» o «Al azar».
refusal-nobody-here = Solo tú y yo vemos este chat. Empieza un duelo en un servidor o un grupo.
refusal-hidden-board = Aquí Discord solo te mostraría el tablero a ti. Pide a un admin que me añada al servidor o juega por mensaje directo.
refusal-opponent-cannot-see = Esa persona no puede ver este canal. Desafíala en uno que sí vea.
refusal-not-a-manager = Para eso necesitas el permiso «Gestionar servidor» en un servidor.
refusal-name-locked = Un admin de este servidor bloqueó tu nombre, así que no puedes elegir uno aquí.
refusal-names-off = Los nombres elegidos están desactivados en este servidor.
refusal-arena-gone = Esa arena ya no existe.
refusal-unknown = Perdón, no reconozco eso. Empieza de nuevo con `/tictactoe`.

terminal-your-name = ¿Cómo te llamas?
terminal-name-of = Nombre para { $player }:
terminal-quit = Salir
terminal-type-cell = Escribe el número de una casilla libre, del 1 al 9, o una de las letras de arriba.
terminal-type-board-and-cell = Escribe un tablero y una casilla, del 1 al 9 fila por fila, por ejemplo: 5 3
terminal-game-over = La partida ya terminó. Escribe una de las letras de arriba.
terminal-confirm-hint = Escribe h otra vez para ver la pista o pulsa Enter para seguir:
terminal-review-keys = Enter Siguiente · b Anterior · q Listo >
terminal-solution-keys = Solución: Enter Siguiente · q Listo >
terminal-no-games-yet = Aún no hay partidas terminadas. Empieza una con: tictactoe play
analysis =
    Juega { $mark }.
    Jugadas válidas: { $legal }
    Mejor jugada: { $best }
analysis-illegal = La jugada { $number } ({ $typed }) no es válida. { $why }
